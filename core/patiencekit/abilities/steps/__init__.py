"""The entries of a list of steps."""
