"""Keeps the import paths that a release had, for modules that have since moved."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType


class _Finder:
    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != self._old and not name.startswith(f"{self._old}."):
            return None
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import returns whatever is in `sys.modules` afterwards.
        sys.modules[module.__name__] = import_module(self._new + module.__name__.removeprefix(self._old))


def keep_paths(package: str, **moved: str) -> None:
    """Makes each old name in a package, and whatever lies under it, import the module that it has become."""
    sys.meta_path[:0] = [_Finder(f"{package}.{old}", f"{package}.{new}") for old, new in moved.items()]
