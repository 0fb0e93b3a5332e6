"""data.html."""
