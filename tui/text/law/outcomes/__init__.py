"""How things turn out, in words: a move's preview, a big moment, a round and the whole game."""
