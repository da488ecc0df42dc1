"""The rules of craps, in plain Python. Read `states`, then `context`."""
