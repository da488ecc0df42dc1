"""Calls, conditions and routines as values, and the computers that play them."""
