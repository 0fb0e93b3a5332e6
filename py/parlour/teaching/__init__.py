"""Lessons, the work that pupils hand in, and marking it. Nothing here needs a browser."""
