"""From a terminal's bytes to the screen that each key was meant for, at one keyboard and over SSH alike."""
