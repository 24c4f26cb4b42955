"""Help for a person who plays, and programs that play in their place. Both rest on the solver."""
