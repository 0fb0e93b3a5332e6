"""The lab: write a strategy, and see the case that beats it."""
