"""A game's record and transcript, and the checks that `craps verify` runs on a record."""
