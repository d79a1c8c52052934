"""The rules of every game, as pure functions: no I/O, clock, ambient randomness or cryptography."""
