"""The house rules, and the states, spots and limits that they give a table."""
