"""Screens. They reach a game only through a `Table`, and see it as a `Viewer`."""
