"""The wording of Palace of the Doges."""
