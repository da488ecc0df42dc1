"""The JSON in which games are saved."""
