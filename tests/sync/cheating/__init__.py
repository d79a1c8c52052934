"""A modified client, with its own key and every file, tries each way to cheat."""
