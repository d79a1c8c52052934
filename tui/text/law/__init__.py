"""Imperial Law in words."""
