"""What the games need of a terminal: single keys, typed paths and score files."""
