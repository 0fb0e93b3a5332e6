"""What the two scored games, Higher/Lower and Odd Ball, share."""
