"""What leaves the server about a game: its record and its transcript, and how to verify one."""
