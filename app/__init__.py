"""Craps: a match against the computer, and a casino table, built on the State pattern."""
