"""Keeping a seat's secret choices from the others at the keyboard."""
