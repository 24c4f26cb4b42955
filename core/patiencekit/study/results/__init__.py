"""The figures that a study gives, and the statistics behind them."""
