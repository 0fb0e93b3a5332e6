"""The Magic Eight Ball's page."""
