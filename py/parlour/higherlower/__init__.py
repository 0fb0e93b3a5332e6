"""Higher/Lower. Start reading at cards.py, then rules.py, then terminal.py."""
