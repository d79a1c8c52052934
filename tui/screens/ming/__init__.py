"""The board of Ming Court."""
