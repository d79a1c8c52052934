"""The board of Palace of the Doges, and its bluff screen."""
