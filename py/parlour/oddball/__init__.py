"""Odd Ball. oddball.py is the whole classic game; the other files build on it."""
