"""What the judges of the three games to make have in common."""
