"""Ming Court, in words."""
