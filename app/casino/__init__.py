"""The casino table, in plain Python. Read `spots`, `line_bets`, `seat`, then `table`."""
