"""Each page has a state, a view that reads it, and a function that binds them."""
