"""Verdicts on positions, and the help for players that rests on them."""
