"""Games that need Python, written against the public API like any other plugin."""
