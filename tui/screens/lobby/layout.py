"""Lays out the lobby: the games that wait for you, the four boxes, the menu, and your other games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sync.device.index import Summary
from tui.games import describe
from tui.screens.lobby import boxes
from tui.terminal import Look
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, fit, pad, paint, paragraph, rule, spread
from tui.widgets.logo import logo
from tui.widgets.menu import Choose, Press, option

_WIDEST = 103
_LOGO_ROWS, _ABOUT_ROWS, _FEWEST_LISTED = 3, 2, 3
_WHOLE_BOXES = boxes.EMBLEM_ROWS + boxes.LABEL_ROWS


class Row(NamedTuple):
    name: str
    detail: Span
    about: str
    open: Callable[[], None]
    summary: Summary | None = None


@dataclass(frozen=True)
class LobbyLayout:
    """The `cursor` counts through the games that are `due`, the `menu`, and the `other` games.

    `news` is the mailbox's latest, and `stirred` the progress of the chosen emblem's movement.
    """

    tr: Translator
    look: Look
    due: Sequence[Row]
    menu: Sequence[Row]
    other: Sequence[Row]
    cursor: int
    game: str
    stirred: float
    news: Span

    def draw(self, width: int, height: int) -> list[Line]:
        inner, start = min(width - 1, _WIDEST), len(self.due) + len(self.menu)
        menu = [self._entry(row, number, inner) for number, row in enumerate(self.menu, len(self.due))]
        about = self._about(inner)
        room = height - len(self._due(inner, ())) - len(menu) - len(about)
        # The list of other games takes the emblems' room only while the cursor is in it.
        listed = 0 if self.due or not self.other else min(len(self.other), _FEWEST_LISTED) + 1
        if self.cursor >= start:
            listed = min(len(self.other) + 1, room - 1)
        box_rows = boxes.LABEL_ROWS if room - listed >= boxes.LABEL_ROWS else 1
        if room - listed >= _WHOLE_BOXES and not self.look.is_flat:
            box_rows = _WHOLE_BOXES
        room -= box_rows
        top = logo(self.tr("Games of power in the terminal"), inner, self.look.ascii)
        top = top if room - listed >= _LOGO_ROWS else []
        room -= len(top)
        more = self.tr.plural("↓ {n} saved game", "↓ {n} saved games", len(self.other))
        hidden = [Span(more, "gold", Choose(start))] if self.other else []
        other = []
        # Below a game that waits, too few rows for the list are better spent on the gaps between the parts.
        if listed or (self.other and room > min(len(self.other), _FEWEST_LISTED) + 2):
            other, hidden = self._other(start, inner, max(listed, room - 2)), []
        games = boxes.draw(self.tr, self.game, inner, box_rows, self.stirred)
        parts = [top, self._due(inner, hidden), games, menu, other, about]
        spare, lines = height - sum(map(len, parts)), list[Line]()
        for part in filter(None, parts):
            if lines and spare > 0:
                lines.append(())
                spare -= 1
            lines += part
        return [*[()] * -(-spare // 3), *(fit(fit(line, inner), width, "centre") for line in lines)]

    def _entry(self, row: Row, number: int, width: int) -> Line:
        line = [Span(" "), *cell(row.name, 24, "bold"), Span(" "), *fit([row.detail], width - 27)]
        return option(line, number == self.cursor, Choose(number))

    def _due(self, width: int, hidden: Line) -> list[Line]:
        """A line for each game that waits for this player, and one more about the game under the cursor."""
        tr, lines = self.tr, list[Line]()
        for number, row in enumerate(self.due):
            name = row.name
            if row.summary and not row.summary.status.invited:
                name = tr("Continue “{name}”", name=name)
            title = f" · {tr(describe(row.summary.game).title)}" if row.summary else ""
            line = spread(
                [Span(f" {name}", "bold"), Span(title)], [Span(" "), row.detail, Span(" ")], width - 1
            )
            lines.append(paint(option(line, number == self.cursor, Choose(number)), "on_raised"))
        if self.due:
            summary = self.due[self.cursor if self.cursor < len(self.due) else 0].summary
            stands = (
                f"{tr('Round {n}', n=max(1, summary.round))} · {tr.commas(summary.seats)}" if summary else ""
            )
            lines.append(
                paint(
                    spread([Span(f"  {stands}", "dim")], [Span(" "), *hidden, Span(" ")], width), "on_panel"
                )
            )
        return lines

    def _other(self, start: int, width: int, rows: int) -> list[Line]:
        count, title = len(self.other), [Span(self.tr("Your games"), "gold bold")]
        room = max(1, min(count, rows - 1))
        top = max(0, self.cursor - start) // room * room
        pages = [Span("↑ ", "gold", Press("pageup"))] if top > 0 else []
        if top + room < count:
            pages.append(Span("↓", "gold", Press("pagedown")))
        entries = [self._entry(row, n, width) for n, row in enumerate(self.other[top:][:room], start + top)]
        return [rule(width, title, pages), *pad(entries, room)]

    def _about(self, width: int) -> list[Line]:
        """Explains the row under the cursor. What is about one saved game may take a line more."""
        row = [*self.due, *self.menu, *self.other][self.cursor]
        news = paragraph(self.news.text, width - 2, self.news.style, most=1 if row.summary else 2)
        said = paragraph(row.about, width - 2, "dim", most=_ABOUT_ROWS + 1 - len(news))
        lines = [[Span("  "), *line] for line in (*said, *news)]
        return pad(lines, max(_ABOUT_ROWS, len(lines)))
