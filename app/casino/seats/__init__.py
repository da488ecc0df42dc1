"""A seat: its money and bets, its name, what it remembers and what it may see."""
