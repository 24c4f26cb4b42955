"""Best-first search over a `PrunedGame`, and the shortening of the lines that it finds."""
