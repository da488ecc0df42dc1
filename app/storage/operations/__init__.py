"""What the operator's commands do to the data folder."""
