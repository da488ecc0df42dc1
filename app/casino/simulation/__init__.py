"""Plays strategies at many tables, for `craps compare` and the lab."""
