"""From files to documents: plain data that remembers its lines."""
