"""higherlower.html."""
