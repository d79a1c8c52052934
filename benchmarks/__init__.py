"""Speed and memory, measured on the real program through a pseudo-terminal. Needs Linux."""


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
