"""The hooks, and the loading of plugins that implement them."""
