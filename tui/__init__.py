"""The app, the command line and their wording."""
