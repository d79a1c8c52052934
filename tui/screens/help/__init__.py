"""The rulebook, and the lessons of a guided game."""
