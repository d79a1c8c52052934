"""The pictures that the stage shows: the palace, the Garden and other scenes, and the verdict on a card."""
