"""Games in play."""
