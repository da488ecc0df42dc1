"""The stored matches and tables, and each browser's list of them. Read `store`."""
