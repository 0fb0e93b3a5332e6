"""What each shipped catalogue says for `category_words.MESSAGES`. A tool writes this file."""

TRANSLATED: dict[str, list[str]] = {}
