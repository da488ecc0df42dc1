"""What the pages of a casino table say to one viewer. Read `page`."""
