"""The sequence of play. `round.py` has it whole."""
