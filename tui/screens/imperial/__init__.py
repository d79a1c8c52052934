"""The board of Imperial."""
