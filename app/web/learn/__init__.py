"""The pages that teach: the rules, the phrasebook, the drill and the card for a first night."""
