"""index.html."""
