"""The signed record of a game, and the encrypted files that hold it."""
