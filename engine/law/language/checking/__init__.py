"""The layers of the checker: names, then the phrases made of them, then effects."""
