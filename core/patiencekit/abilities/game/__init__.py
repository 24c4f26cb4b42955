"""The keys at the top of a rule file."""
