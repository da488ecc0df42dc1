"""The language of calls and routines: how it is typed, and how it is said back."""
