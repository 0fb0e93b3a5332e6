"""What every page shares: the base of its state, the parts of that, and its wiring."""
