"""Choosing a file: from a list, by a typed or dropped path, or as pasted text."""

import os
from collections.abc import Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from textual.app import ComposeResult

from tui.paths import LONGEST_PATHS, dropped, is_folder, meant, refusal, typed_path
from tui.screens.page import Command, Page, title_bar
from tui.text.problems import explain
from tui.text.translator import Translator, literal
from tui.widgets.fields import TextField
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, rule
from tui.widgets.menu import Choose, option
from tui.widgets.panel import Panel

_TURN_FILES = (".regalia", ".eml", ".emlx", ".mbox")
_LONGEST_NAME = 255

# Some files, or the text itself.
Found: TypeAlias = list[Path] | str


class Item(NamedTuple):
    name: str
    is_folder: bool


class FilePicker(Page[Found]):
    def __init__(
        self, tr: Translator, title: str, about: str, folder: Path, likely: tuple[str, ...] = _TURN_FILES
    ) -> None:
        super().__init__(tr)
        self._heading, self._about, self._likely = title, about, likely
        self._typed = TextField("", "", LONGEST_PATHS)
        self._cursor = 0
        self._enter_folder(folder)

    def compose(self) -> ComposeResult:
        yield title_bar(self._heading)
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return (
            Command("enter", self.tr("Open"), self._open),
            Command("escape", self.tr("Back"), self.close),
            *self.copy_commands(self._typed),
        )

    async def press(self, key: str, text: str | None) -> None:
        last = len(self._shown()) - 1
        if self._typed.press(key, text):
            self._cursor, self._complaint = 0, ""
        elif step := {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -last, "end": last}.get(
            key
        ):
            self._cursor = max(0, min(last, self._cursor + step))

    async def paste(self, text: str) -> None:
        if paths := dropped(text):
            self._choose(paths)
        elif paths := meant(text):
            is_whole = not self._typed.text
            await super().paste(text)
            self._complaint = self._why_not(paths[0]) if is_whole else ""
        elif len(text) > _LONGEST_NAME or "regalia1-" in text.lower() or len(text.strip().splitlines()) > 1:
            self._choose(text)
        else:
            # Part of a name, as an input method or a quick typist sends it.
            await super().paste(text)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose):
            self._cursor = pick.number
            if clicked:
                self._open()

    def _open(self) -> None:
        if shown := self._shown():
            self._choose([self.folder / shown[self._cursor].name])
        elif paths := dropped(self._typed.text) or dropped(str(self.folder / self._typed.text)):
            self._choose(paths)
        else:
            self._complaint = self._why_not(self.folder / typed_path(self._typed.text))

    def _why_not(self, path: Path) -> str:
        if problem := refusal(path):
            # The path is in the field already, and could push the cause off the screen.
            return literal(str(problem.facts.get("reason", ""))) or explain(self.tr, problem)
        return self.tr("There is no such file.")

    def _choose(self, picked: Found) -> None:
        if isinstance(picked, list) and is_folder(picked[0]):
            self._enter_folder(picked[0])
        else:
            self.close(picked)

    def _enter_folder(self, folder: Path) -> None:
        """Lists a folder, with the files of a likely suffix first and the newest of them at the top."""
        self.folder, self._cursor, self._complaint, self._typed.text = folder, 0, "", ""
        ranked = []
        try:
            self.folder = Path(os.path.realpath(folder))
            for path in self.folder.iterdir():
                with suppress(OSError):
                    likely, opens = path.suffix.lower() in self._likely, path.is_dir()
                    modified = path.stat().st_mtime
                    rank = (not likely, not opens, -modified if likely else 0, path.name.casefold())
                    ranked.append((rank, Item(path.name, opens)))
        except OSError as error:
            self._complaint = literal(error.strerror or "")
        ranked.append(((True, False, 0, ""), Item("..", True)))
        self._items = [item for _, item in sorted(ranked) if item.name == ".." or item.name[0] != "."]

    def _shown(self) -> list[Item]:
        return [item for item in self._items if self._typed.text.casefold() in item.name.casefold()]

    def _draw(self, width: int, height: int) -> list[Line]:
        inner, room = min(width - 4, 96), max(1, height - 7)
        rows = [
            option(
                fit([Span(f" {literal(name)}{'/' if opens else ''}", self._style(name, opens))], inner - 1),
                number == self._cursor,
                Choose(number),
            )
            for number, (name, opens) in enumerate(self._shown())
        ]
        top = self._cursor // room * room
        label = self.tr("Name or path")
        lines: list[Line] = [
            (),
            [*cell(label, 14), *self._typed.draw(inner - 14, focused=True)],
            (),
            rule(
                inner,
                [Span(literal(_short(self.folder))[10 - inner :], "gold bold")],
                [Span("↓")] if top + room < len(rows) else [],
            ),
            *pad(rows[top:], room),
            rule(inner),
            *paragraph(
                self._complaint or self._about, inner, "bad bold" if self._complaint else "dim", most=2
            ),
        ]
        return [fit(fit(line, inner), width, "centre") for line in lines]

    def _style(self, name: str, opens: bool) -> str:
        return "water" if opens else "bold" if name.lower().endswith(self._likely) else "dim"


def _short(folder: Path) -> str:
    home = typed_path("~")
    return str("~" / folder.relative_to(home) if folder.is_relative_to(home) else folder)
