"""Checking the Python, the scripts, the HTML and the CSS against each other, without a browser.

Each reader lists the names that its files supply, and those that they need. check.py compares them.
"""
