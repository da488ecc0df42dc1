"""What the dealer and the help say at the casino table."""
