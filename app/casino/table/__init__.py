"""The casino's context of the State pattern, and the people who share it."""
