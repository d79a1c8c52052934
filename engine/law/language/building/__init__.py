"""Turns each rule of the grammar into nodes of the tree, as the parser completes it."""
