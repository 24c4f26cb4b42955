"""Cards, moves, positions and the shuffle: plain values that know no rules."""
