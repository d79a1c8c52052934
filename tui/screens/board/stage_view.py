"""What a viewer sees of the stage, and the keys that move it on. The game screen and the replay share it."""

from collections.abc import Hashable, Sequence
from typing import Any

from tui.screens.board import summary
from tui.screens.board.board_view import BoardFrame
from tui.screens.board.display import GameDisplay
from tui.screens.board.stage import Stage
from tui.screens.dialogs.pager import sections_pager
from tui.screens.page import Page
from tui.text.beats import Beat, RoundEnded
from tui.text.chronicle import remarks_on
from tui.text.rulebook import Section
from tui.text.summary import RoundSummary
from tui.widgets.chronicle import remark_lines
from tui.widgets.lines import Line, Span, indent, pad, paragraph, rule
from tui.widgets.menu import Press, button


class StageView:
    def __init__(self, page: Page[Any], display: GameDisplay, stage: Stage) -> None:
        self._page, self._display, self._stage = page, display, stage
        self._row: int | None = None

    def press(self, key: str) -> None:
        """Handles a key for the stage. Space and Esc skip everything, and any other goes on."""
        shown = self._summary
        if shown and key in ("up", "down"):
            self._row = (self._selected(shown) + (1 if key == "down" else -1)) % len(shown.rows)
        elif shown and key == "tab":
            self._list_gains(shown)
        elif shown and key == "backspace":
            self._stage.play_round_again()
        elif key in ("space", "escape"):
            self._stage.skip()
        else:
            self._stage.go_on()

    def point(self, pick: Hashable) -> None:
        if isinstance(pick, summary.SeatRow):
            self._row = pick.number

    def draw_board(self, frame: BoardFrame[Any], width: int, height: int) -> Sequence[Line]:
        if shown := self._summary:
            row = self._selected(shown)
            return summary.draw(self._display.wording, shown, row, frame.progress, width, height)
        if frame.answers:
            return self._display.board_view.roll_call(frame, width, height)
        return self._display.board_view.board(frame, width, height)

    def draw_caption(self, width: int, height: int, notice: str = "", with_keys: bool = True) -> list[Line]:
        """Draws the words under the board while a beat plays. `with_keys` names the game screen's keys."""
        tr, beat = self._page.tr, self._stage.beat
        assert beat
        # A big moment's words would give away what the board is still turning over.
        is_turning = self._stage.is_holding and self._stage.progress < 1 and not self._summary
        if is_turning or not self._stage.is_holding:
            played = self._stage.played[:-1] if is_turning else self._stage.played
            skip = [Span(notice or tr("Space: skip ahead"), "gold", Press("space"))] if with_keys else []
            return [
                rule(width, [Span(tr("Meanwhile…"), "bold")], skip),
                *self._latest(played, width, height - 1),
            ]
        if isinstance(beat.event, RoundEnded) and (shown := self._summary):
            keys = self._summary_keys(shown) if with_keys else []
            outlook = paragraph(" ".join(shown.outlook), width - 2, most=max(1, height - 1 - len(keys)))
            title = tr("Round {n} is over", n=beat.event.round)
            lines = [*pad(outlook, height - 1 - len(keys)), *keys]
        else:
            title, lines = self._big_caption(beat, width, height - 1)
        go_on = [Span(notice, "good")] if notice else [button(tr("Enter: go on"), "enter")]
        return [rule(width, [Span(title, "bold")], go_on, "gold"), *indent(lines, 1)]

    @property
    def _summary(self) -> RoundSummary | None:
        beat = self._stage.beat
        return (
            self._display.summary(self._stage.view, beat)
            if beat and isinstance(beat.event, RoundEnded)
            else None
        )

    def _selected(self, shown: RoundSummary) -> int:
        """The row under the cursor, which starts on the viewer's own."""
        if self._row is None:
            return next((n for n, row in enumerate(shown.rows) if row.seat in self._display.people), 0)
        return min(self._row, len(shown.rows) - 1)

    def _latest(self, played: Sequence[Beat[Any]], width: int, height: int) -> list[Line]:
        """The last sentences that have been played, of which only the newest is bright."""
        lines: list[Line] = []
        for beat in reversed(played):
            if len(lines) >= height:
                break
            if not isinstance(beat.event, RoundEnded):
                said = remarks_on(self._display.wording, beat.step, beat.board, beat.event)
                is_new = beat is self._stage.beat
                lines[:0] = [line for remark in said for line in remark_lines(remark, width - 2, is_new)]
        return indent(lines[max(0, len(lines) - height) :], 1)

    def _big_caption(self, beat: Beat[Any], width: int, height: int) -> tuple[str, list[Line]]:
        title, text, then = self._display.wording.caption(beat)
        lines = paragraph(text, width - 2, most=height)
        if then and len(lines) < height:
            after = paragraph(then, width - 2, "dim", most=height - len(lines))
            lines = [*pad(lines, min(len(lines) + 1, height - len(after))), *after]
        return title or self._page.tr("Meanwhile…"), lines

    def _summary_keys(self, shown: RoundSummary) -> list[Line]:
        tr, name = self._page.tr, self._display.wording.names[shown.rows[self._selected(shown)].seat]
        steps = Span(tr("Tab: every step for {name}", name=name), "gold", Press("tab"))
        return [
            [steps, Span("   "), Span(tr("↑↓ another seat"), "dim", Press("down"))],
            [Span(tr("Backspace: watch the round again"), "gold", Press("backspace"))],
        ]

    def _list_gains(self, shown: RoundSummary) -> None:
        tr, row = self._page.tr, shown.rows[self._selected(shown)]
        steps = [
            f"{tr.remarked(tr.number(gain.amount, signed=True), gain.column)} {gain.sentence}"
            for gain in shown.gains
            if gain.seat == row.seat
        ]
        sections = [
            Section(tr("In short"), [row.why or tr("Nothing was gained or lost.")]),
            *([Section(tr("Step by step"), steps)] if steps else []),
        ]
        title = tr("{name}'s round", name=self._display.wording.names[row.seat])
        self._page.app.push_screen(sections_pager(tr, title, sections))
