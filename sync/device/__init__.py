"""What this device keeps beside its games: its key, contacts, preferences and index."""
