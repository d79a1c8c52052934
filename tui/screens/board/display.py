"""A game's wording, board and chronicle, in the language of whoever is reading."""

from collections.abc import Callable
from typing import Any

from sync.any_table import AnyTable
from sync.table.view import View
from tui.games import talkers, wording_for
from tui.screens.board.board_view import BoardFrame, BoardView, board_view_for
from tui.screens.dialogs.pager import sections_pager
from tui.screens.help.rulebook import rulebook
from tui.screens.page import Page
from tui.text import own_data
from tui.text.beats import Beat, round_until
from tui.text.rule_finder import RuleFinder
from tui.text.summary import RoundSummary
from tui.text.wording import Wording
from tui.widgets.chronicle import Tail
from tui.widgets.panel import Panel


class GameDisplay:
    """What the game screen and the replay both draw with. `frame` gives the position to show."""

    def __init__(self, page: Page[Any], table: AnyTable, frame: Callable[[], BoardFrame[Any]]) -> None:
        self._page, self._table, self._frame = page, table, frame
        self.reset()

    def reset(self) -> None:
        """Starts afresh, as it must when a bot has taken a seat."""
        # A board view holds drafts and a place on the map, which must outlast a turn in another language.
        self._by_language: dict[str, tuple[Wording[Any], BoardView[Any], Tail]] = {}
        self._summary: tuple[object, RoundSummary | None] = None, None
        self.follow_language()

    def follow_language(self) -> None:
        """Changes to the page's language, and gives the page this game's own translations."""
        page, table = self._page, self._table
        if page.tr.language not in self._by_language:
            wording = wording_for(table.game.id, page.tr, table.names)
            wording.own_sections = own_data.sections(
                wording.tr, table.game, table.view.ledger.chain.header.setup
            )
            self._by_language[page.tr.language] = wording, board_view_for(wording, table), Tail(wording)
        self.wording, self.board_view, self.tail = self._by_language[page.tr.language]
        page.tr = self.wording.tr
        self.follow_settings()
        page.rule_finder = RuleFinder(self.wording, lambda: table.view.state.board)

    def follow_settings(self) -> None:
        if (heard := talkers(self._table.seats, self._page.app.preferences)) != self.wording.talkers:
            self.wording.talkers = heard
            self.tail.forget()

    @property
    def people(self) -> tuple[int, ...]:
        return self._table.people

    def summary(self, view: View, end: Beat[Any]) -> RoundSummary | None:
        """The summary of the round that a beat ends, if it has anything to say."""
        key = self.wording, view.history[end.step].position.tip.head, end.told
        if key != self._summary[0]:
            beats = round_until(view, end)
            summary = self.wording.round_summary(beats) if beats else None
            self._summary = key, summary if summary and summary.rows else None
        return self._summary[1]

    def heading(self) -> Panel:
        return Panel(lambda width, _: [self.board_view.heading(self._frame(), width)], "title", "on_panel")

    def read_rules(self) -> None:
        self._page.app.push_screen(rulebook(self.wording, self._frame().board))

    def inspect(self) -> None:
        tr, sections = self.wording.tr, self.wording.components(self._frame().board)
        self._page.app.push_screen(sections_pager(tr, tr("On the table"), sections))
