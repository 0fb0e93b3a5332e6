"""plan.html."""
