"""A Spec lowered to tables, and the pure functions that play by them."""
