"""The read-back: clauses as the program understood them, in the reader's language.

Each English message here is itself in the clause language, so the English reading parses to the tree that it
was made from. Its translations are free to be plain French or Chinese.
"""
