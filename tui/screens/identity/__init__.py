"""The player's key, its backup, and contact cards."""
