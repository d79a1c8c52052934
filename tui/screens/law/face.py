"""Lays out the board: the court and the matter at hand, and then as much of the clans and the Law as fits."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from engine.drafts import Draft
from engine.law.state import Board
from engine.law.statutes import Rule
from engine.values import Move
from sync import outgoing
from tui.screens.base import Command
from tui.screens.browser import Browser
from tui.screens.errand import Errand
from tui.screens.face import Face, Sight, Stage
from tui.screens.law import court, docket, shelves
from tui.screens.law.drafting import KINDS, Drafting, Drawer
from tui.screens.reader import Reader
from tui.text.catalogue import BOXES
from tui.text.law import names as n
from tui.text.law.gazette import gazette
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, spread
from tui.widgets.menu import Press

# What the matter at hand needs to be worth showing.
_DOCKET_ROWS = 10


class LawFace(Face[Board]):
    least_height = 13
    composer_rows = 7

    def __init__(self, wording: Wording[Board], bots: Sequence[bool]) -> None:
        super().__init__(wording, bots)
        self._wording = wording
        self._drawer: Drawer = {}

    def commands(self, stage: Stage) -> Sequence[Command]:
        def start(step: Callable[[Errand, Stage], Awaitable[None]]) -> None:
            errand = Errand(stage.page)
            errand.start(partial(step, errand, stage))

        steps = {"l": self._read_law, "d": self._read_docket}
        steps |= {"w": self._write} if stage.seats else {}
        steps |= {"e": self._export} if stage.home else {}
        return [Command(key, "", partial(start, step)) for key, step in steps.items()]

    def has_desk(self, draft: Draft) -> bool:
        return draft.kind in KINDS and draft.asking != "clan"

    async def desk(self, errand: Errand, stage: Stage, board: Board, seat: int, draft: Draft) -> Move | None:
        return await Drafting(errand, stage.table, board, seat, draft, self._drawer).finish(stage.suggested)

    def heading(self, sight: Sight[Board], width: int) -> Line:
        tr, board = self.tr, sight.board
        title = [
            Span(f" {tr(BOXES['law'].title)}", "gold bold"),
            Span(f" · {tr('Round {n}', n=board.round)} · "),
        ]
        phase = Span(f" {tr(n.PHASES[board.phase])} ", "ink bold on_gold", Press("question_mark"))
        keys = {"l": tr("the Law")}
        keys |= {"w": tr("draft")} if sight.own else {}
        keys |= {"e": tr("gazette")} if sight.files else {}
        return spread(
            [*title, phase],
            [Span(f" {key}: {label} ", "gold", Press(key)) for key, label in keys.items()],
            width,
        )

    def board(self, sight: Sight[Board], width: int, height: int) -> Sequence[Line]:
        tr, names, board = self.tr, self.names, sight.board
        lines = court.table(tr, names, sight, width)
        if docket.is_open(board):
            whole = docket.draw(tr, names, board, sight.due, width, docket.UNLIMITED)
            if len(lines) + min(len(whole), 2 * _DOCKET_ROWS) > height:
                lines = court.strip(tr, names, sight, width)
            lines += docket.draw(tr, names, board, sight.due, width, height - len(lines))
        spare = height - len(lines)
        if (clans := court.clans(tr, names, sight, width)) and spare >= 2:
            rows = max(1, spare - 4) if spare > 4 else spare - 1
            lines += [court.caption(tr("The clans"), width, "i", tr("charters")), *clans[:rows]]
        if (spare := height - len(lines)) >= 2:
            lines += [
                court.caption(tr("The Law"), width, "l", tr("search")),
                *court.latest(tr, names, board, width, spare - 1),
            ]
        return lines

    def exhibit(self, sight: Sight[Board], width: int, height: int) -> Sequence[Line]:
        """Without the board's keys, which work only on the board."""
        if poll := sight.board.poll:
            lines = docket.draw(self.tr, self.names, sight.board, poll.voters, width, height + 1)[:-1]
        else:
            lines = list(self.board(sight, width, height))
        return [court.without_key(line) for line in lines]

    async def _read_law(self, errand: Errand, stage: Stage) -> None:
        """It opens at the rule that changed last."""
        board: Board = stage.view().state.board
        cards = [
            card
            for book in board.statutes.books
            for card in shelves.rules(self.tr, self.names, board, book.clan)
        ]
        law = board.statutes.book().rules
        newest = max(
            law, key=lambda rule: (rule.versions[-1].round, rule.number * (rule.versions[-1].round > 0))
        )
        await errand.show(Browser[Rule](self.tr, self.tr("The Law"), cards, start=newest.number - 1))

    async def _read_docket(self, errand: Errand, stage: Stage) -> None:
        tr, view = self.tr, stage.view()

        def layout(width: int) -> tuple[list[Line], int]:
            return docket.draw(tr, self.names, view.state.board, view.waiting_for, width, docket.UNLIMITED), 0

        if docket.is_open(view.state.board):
            await errand.show(Reader(tr, tr("The matter at hand"), layout))
        else:
            await errand.ask(tr("The matter at hand"), tr("Nothing waits for a ruling or a vote."))

    async def _write(self, errand: Errand, stage: Stage) -> None:
        tr, seats = self.tr, [(self.names[seat], seat) for seat in stage.seats]
        seat = (
            await errand.pick(tr("A draft"), tr("Who are you?"), seats) if len(seats) > 1 else stage.seats[0]
        )
        if seat is not None:
            await Drafting(
                errand, stage.table, stage.table.view.state.board, seat, None, self._drawer
            ).finish()

    async def _export(self, errand: Errand, stage: Stage) -> None:
        from tui.screens.courier import ask_where

        assert stage.home
        tr, table = self.tr, stage.table
        write = partial(outgoing.write_markdown, table, "gazette", gazette(self._wording, table))
        if path := await ask_where(errand, stage.home, tr("Export the gazette"), write):
            await errand.ask(
                tr("Saved"), tr("The Law and the chronicle are in {path}, as Markdown.", path=path)
            )


FACE = LawFace
