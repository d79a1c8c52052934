"""Compiles the translations whenever Regalia is built or installed, so that only the .po files are kept."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(root: Path) -> None:
    for source in (root / "tui" / "text" / "locales").rglob("*.po"):
        # Replaced whole, since a program that runs from this checkout may be reading it.
        draft = source.with_suffix(".new")
        with source.open("rb") as po, draft.open("wb") as mo:
            write_mo(mo, read_po(po))
        draft.replace(source.with_suffix(".mo"))


class CatalogueHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues(Path(self.root))


if __name__ == "__main__":
    compile_catalogues(Path(__file__).parent)
