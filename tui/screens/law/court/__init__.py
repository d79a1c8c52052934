"""The court as the board draws it: the ladder, the banners, the throne, the scroll, the urn and the code."""
