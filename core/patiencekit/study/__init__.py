"""Many deals at once: players, statistics, the result store and reports."""
