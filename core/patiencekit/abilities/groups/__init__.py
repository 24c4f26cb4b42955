"""The keys of a group of piles."""
