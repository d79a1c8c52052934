"""The table: the one writer of a game, whichever way it is played."""
