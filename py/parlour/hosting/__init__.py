"""Serving the built site, and exporting it."""
