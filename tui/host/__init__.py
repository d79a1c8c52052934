"""The SSH host: one process, with an app for each player."""
