"""The questions asked of each deal, and the store that keeps their answers."""
