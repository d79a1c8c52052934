"""The subject and the text of a turn's mail."""
