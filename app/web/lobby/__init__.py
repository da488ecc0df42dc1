"""The pages away from play: the start page, and this browser's games."""
