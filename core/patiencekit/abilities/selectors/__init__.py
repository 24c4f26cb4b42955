"""Ways to name piles other than by their group or id."""
