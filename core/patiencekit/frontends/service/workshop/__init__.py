"""What a designer asks about a rule file."""
