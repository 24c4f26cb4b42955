"""Front ends, written against the public API like any other."""
