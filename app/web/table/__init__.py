"""The pages of a casino table."""
