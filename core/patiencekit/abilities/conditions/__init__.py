"""The keys of `when`, `win`, `lose` and their like."""
