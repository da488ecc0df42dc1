"""The pages that teach the casino table: the drill, and the card for a first night."""
