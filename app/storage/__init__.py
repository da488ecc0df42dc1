"""Where games are kept: the data folder, the database and the saved formats. Read `store`."""
