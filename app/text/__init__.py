"""What the game says, and how it reads what people type."""
