"""The pages. This is the only package that may touch the browser, and no state object does."""
