"""The lobby at one's own keyboard, and setting up a game."""
