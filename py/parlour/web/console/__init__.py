"""The console, in which a program is run and typed at."""
