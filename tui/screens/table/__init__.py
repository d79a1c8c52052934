"""The screen on which a game is played, and the menus and pages that it opens."""
