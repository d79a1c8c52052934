"""Widgets that all games share. They draw whole lines, which is far cheaper than many small widgets."""
