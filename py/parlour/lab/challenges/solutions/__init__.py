"""What "Show a solution" opens. Each comment in these programs is a message to translate."""
