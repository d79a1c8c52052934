"""What a draft would do, found by running it, and what it could ever do, found by reading it."""

from importlib import import_module

# These could be imported from here when it was one module.
_RELEASED = ("EVERY_ROUND", "Conflict", "Forecast", "Revaluation", "Trial")


def __getattr__(name: str) -> object:
    if name not in _RELEASED:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.forecast"), name)
