"""Parlour: three small games of chance and reasoning. docs/design.md says what is public."""

__version__ = "1.0.0"
