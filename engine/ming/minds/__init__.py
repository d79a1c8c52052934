"""How the bots think: what they remember, and what each move is worth to them."""
