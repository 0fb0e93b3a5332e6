"""oddball.html."""
