"""A short form: some labelled fields, and one button."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from rich.cells import cell_len
from textual.app import ComposeResult

from engine.errors import Problem
from tui.screens.page import Command, Page
from tui.text.problems import explain
from tui.text.translator import Translator
from tui.widgets.fields import Button, Field, Switch, TextField, Touch
from tui.widgets.lines import Line, Span, box, cell, centred, indent, pad, paragraph
from tui.widgets.panel import Panel

R = TypeVar("R")

_LABEL = 17


class Form(Page[R], Generic[R]):
    """A form that closes with what `submit` returns. If that raises, it stays and shows the reason."""

    TAKES_DOUBLE_CLICKS = True

    def __init__(
        self,
        tr: Translator,
        title: str,
        rows: Sequence[tuple[str, Field]],
        action: str,
        submit: Callable[[], R],
        start_on_button: bool = False,
    ) -> None:
        super().__init__(tr)
        self._submit = submit
        self.reword(title, rows, action)
        self._place = len(rows) if start_on_button else 0
        self._complaint = ""

    def reword(self, title: str, rows: Sequence[tuple[str, Field]], action: str) -> None:
        self._heading, self._action, self._rows = title, action, [*rows, ("", Button("", action))]

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        does = self._action if self._is_last else self.tr("Next")
        return (
            Command("enter", self.tr("Open") if self._button_action else does, self._enter),
            Command("escape", self.tr("Back"), self.close),
            *self.copy_commands(self._rows[self._place][1]),
        )

    async def press(self, key: str, text: str | None) -> None:
        field = self._rows[self._place][1]
        if isinstance(field, TextField) and field.press(key, text):
            return
        if step := {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}.get(key):
            self._go((self._place + step) % len(self._rows))
        elif key in ("left", "right") and isinstance(field, Switch):
            field.press("plus" if key == "right" else "minus", None)
        elif isinstance(field, Switch):
            field.press(key, text)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Touch) and clicked:
            self._place, self._complaint = [field for _, field in self._rows].index(pick.field), ""
            await (self._enter() if isinstance(pick.field, Button) else self.press(pick.key, None))

    @property
    def _is_last(self) -> bool:
        return self._place >= len(self._rows) - 2

    @property
    def _button_action(self) -> Callable[[], object] | None:
        field = self._rows[self._place][1]
        return field.action if isinstance(field, Button) else None

    def _go(self, place: int) -> None:
        self._place, self._complaint = place, ""
        if isinstance(field := self._rows[place][1], TextField):
            field.select()

    async def _enter(self) -> None:
        if action := self._button_action:
            action()
            return
        if not self._is_last:
            self._go(self._place + 1)
            return
        self._complaint = ""
        try:
            self.close(await asyncio.to_thread(self._submit))
        except Problem as problem:
            self._complaint = explain(self.tr, problem)

    def _draw(self, width: int, height: int) -> list[Line]:
        inner = min(width, 78) - 6
        lines: list[Line] = [()]
        labels = max(_LABEL, *(cell_len(label) + 2 for label, _ in self._rows))
        for place, (label, field) in enumerate(self._rows):
            size = inner - labels if isinstance(field, TextField) else 26
            drawn = field.lines(size, place == self._place)
            lines += [[*cell(label if n == 0 else "", labels), *line] for n, line in enumerate(drawn)]
            if len(self._rows) < 7 or place >= len(self._rows) - 2:
                lines.append(())
        about = self._complaint or self._rows[self._place][1].about
        lines += pad(paragraph(about, inner, "bad bold" if self._complaint else "dim", most=5), 5)
        title = [Span(self._heading, "gold bold")]
        return centred(box(indent(lines, 2), inner + 6, title, style="gold"), width, height)
