"""The Magic Eight Ball. Start reading at main.py."""
