"""The wording of Imperial."""
