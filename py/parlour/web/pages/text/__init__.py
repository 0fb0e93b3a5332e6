"""text.html: the three text games, as they play in a terminal."""
