"""A player's own numbers and cards: the file to start from, and reading it back."""
