"""A study as tables, plots, a page and a CSV."""
