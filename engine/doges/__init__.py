"""Palace of the Doges."""
