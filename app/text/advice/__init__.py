"""Help for whoever writes a routine. Nothing here decides what is played."""
