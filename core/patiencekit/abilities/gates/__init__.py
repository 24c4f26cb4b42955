"""The keys of `takes` and `spaces`."""
