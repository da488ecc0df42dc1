"""What each page of a match says. A template only lays out the view that it is given."""
