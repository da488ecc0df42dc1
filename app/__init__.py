"""Craps: a match against the computer, built on the State pattern."""
