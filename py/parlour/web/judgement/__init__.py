"""A program, its verdict and its steps, for the lab and for marking a class."""
