"""The map of Europe, and what moves on it."""
