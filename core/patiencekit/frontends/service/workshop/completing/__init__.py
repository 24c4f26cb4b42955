"""Keys and values for the place where a designer is typing."""
