"""Which games a study plays, and which trials answer what was asked."""
