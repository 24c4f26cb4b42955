"""Where long tasks run."""
