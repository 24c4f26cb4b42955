"""The built-in abilities. Every one that a module below here defines is registered."""
