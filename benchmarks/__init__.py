"""Speed and memory, measured on the real program through a pseudo-terminal. Needs Linux."""
