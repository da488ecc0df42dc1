"""A seat: its money and bets, its name, and what it remembers."""
