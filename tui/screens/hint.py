"""The strong bot's advice, in the place of the question. The board, or the form, stays in view above it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult

from engine.requests import Choice
from engine.search import Advice
from engine.values import Decision
from tui.screens.flow import Flow
from tui.screens.page import Command, Page
from tui.text.hints import hint
from tui.text.translator import Translator
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, indent, pad, paragraph, rule
from tui.widgets.menu import COPY_KEY, Press
from tui.widgets.panel import Panel

# The rows that it may cover, with its heading, on a small screen and on one of `_TALL` rows or more.
_ROWS, _TALL_ROWS, _TALL = 6, 7, 29


async def offer_hint(
    flow: Flow,
    wording: Wording[Any],
    board: object,
    advise: Callable[[], tuple[Choice, Advice]],
    suggested: Decision | None,
    aim: Callable[[Decision], None],
) -> Decision | None:
    """Shows a hint over the flow's page. Returns its move, if the player takes it.

    `aim` lets the page show that move first, so that its preview agrees with the hint.
    """
    tr = flow.tr

    def think() -> tuple[Advice, list[str]]:
        choice, advice = advise()
        return advice, hint(wording, board, choice, advice)

    advice, said = await flow.work(tr("The strong bot is thinking…"), think, flow.page.still())
    aim(advice.best.decision)
    if suggested not in (None, advice.best.decision):
        said.append(tr("The guide suggests another move, since it plays to teach and not to win."))
    return advice.best.decision if await flow.show(Hint(tr, said, flow.page.still())) else None


class Hint(Page[bool]):
    def __init__(self, tr: Translator, said: Sequence[str], backdrop: Sequence[Line]) -> None:
        super().__init__(tr)
        self._said, self._backdrop = said, backdrop
        self._page = 0

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return (
            Command("enter", self.tr("Make this move"), partial(self.close, True)),
            Command("escape", self.tr("Back"), self.close),
            Command(COPY_KEY, self.tr("Copy"), partial(self.copy, "\n".join(self._said))),
        )

    async def press(self, key: str, text: str | None) -> None:
        self.scroll_by({"space": 1, "down": 1, "pagedown": 1, "up": -1, "pageup": -1}.get(key, 0))

    def scroll_by(self, notches: int) -> None:
        self._page += notches

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, rows = self.tr, (_TALL_ROWS if height >= _TALL else _ROWS) - 1
        (asked, move, *rest), inner = self._said, width - 2
        does, reasons = rest[: rest.index("")], rest[rest.index("") + 1 :]
        lines = [
            *paragraph(move, inner, "good bold"),
            *paragraph(" ".join(does), inner),
            *paragraph(" ".join(reasons), inner, "dim"),
        ]
        pages = -(-len(lines) // rows)
        self._page %= pages
        more = [Span(tr("Space: more"), "gold", Press("space"))] if pages > 1 else []
        title = [Span(tr("A hint"), "gold bold"), Span(f" · {asked}", "bold")]
        shown = indent(lines[self._page * rows :][:rows], 1)
        return [*pad(self._backdrop, height - rows - 1), rule(width, title, more, "gold"), *shown]
