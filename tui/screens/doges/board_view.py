"""The board of Palace of the Doges: its regions, what its stage shows, and the pace of each beat."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from textual.geometry import Region

from engine.doges import contest
from engine.doges import events as e
from engine.doges.moves import Discard, Propose, Refuse
from engine.doges.state import Board, Phase
from engine.drafts import Draft
from engine.values import Event
from tui.screens.board import roll_rows
from tui.screens.board.board_view import BIG, QUICK, SILENT, SLOW, BoardFrame, BoardView, Pace
from tui.screens.doges import beats, ending, reveal, river, seats
from tui.screens.doges.bids import LANDS
from tui.screens.doges.bluff import Bluff
from tui.screens.doges.chamber import LEAST_COLUMN, Chamber
from tui.screens.doges.entries import entries
from tui.screens.doges.layout import Layout, layout, mat_rows
from tui.screens.doges.outlook import Outlook
from tui.screens.secrets.private_page import PrivateChoice, PrivatePage
from tui.text.beats import Beat
from tui.text.doges.obedience import Obedience
from tui.text.doges.position import progress
from tui.text.doges.rulebook import PHASES
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.questions import Mark

_TRACK: tuple[Phase, ...] = ("buying", "proposals", "bidding", "corruption", "defamation", "obedience")
_SHORTEST_TRACK, _TALLEST_EXHIBIT, _TALL_MATS = 4, 20, 6
_FLICK, _STAMP, _ROLL, _TURN = Pace(0.1, 0.03), Pace(0.2, 0.1), Pace(0.3, 0.05), Pace(0.7, 0.5)


class DogesBoardView(BoardView[Board]):
    paces: ClassVar[Mapping[type[Event], Pace]] = {
        **dict.fromkeys((e.Reshuffled, e.Overruled, e.GameEnded), SILENT),
        **dict.fromkeys((e.Passed, e.Obeyed, e.Drawn, e.StakeReturned, e.Discarded, e.LeftPalace), _FLICK),
        **dict.fromkeys(
            (e.IncomePaid, e.DecreeWorn, e.DecreeRenewed, e.UnrestChanged, e.DecreeChanged), QUICK
        ),
        **dict.fromkeys((e.Taxed, e.TroopsSent, e.PenanceDone, e.Studied, e.Bought, e.Staked), QUICK),
        **dict.fromkeys((e.FinalistNamed, e.DecreeFell, e.Refused, e.HeresyRecorded, e.WheelFull), QUICK),
        **dict.fromkeys((e.RoundBegan, e.CommonGoodPaid, e.Proposed, e.Enacted, e.BackerRewarded), _STAMP),
        **dict.fromkeys((e.FoundSoldOut, e.CardTakenBack, e.BackedTooLate, e.DefenderRewarded), _STAMP),
        **dict.fromkeys((e.Spoke, e.Corrupted, e.TookEffect, e.UnrestBoiled), _ROLL),
        **dict.fromkeys((e.DiceCast, e.Defamed, e.TieBroken, e.DecreeHeld, e.DecreeLapsed), SLOW),
        **dict.fromkeys((e.RevoltBroke, e.HeresyJudged), SLOW),
        e.Revealed: BIG,
    }

    def pace(self, beat: Beat[Board]) -> Pace:
        """A one-shot is a big moment only as a bluff, and a defamation only if it turns the contest."""
        board = beat.board
        match beat.event:
            case e.Revealed(card=card, announced=announced, effect=effect):
                is_decree = board.decree and board.decree.card == card
                return BIG if is_decree or effect != announced else _TURN
            case e.Defamed() if contest.standings(board)[0] != contest.standings(beat.before)[0]:
                return BIG
        return super().pace(beat)

    def heading(self, frame: BoardFrame[Board], width: int) -> Line:
        tr, board = self.tr, frame.board
        title = [Span(f" {self.title}", "gold bold"), Span(f" · {progress(tr, board)} · ")]
        close = board.unrest + 2 >= board.unrest_limit
        gauge = tr("unrest {unrest}/{limit}", unrest=board.unrest, limit=board.unrest_limit)
        unrest = [Span(f" {gauge} ", "bad bold" if close else "dim")]

        def name(phase: Phase) -> Span:
            return Span(
                f" {tr(PHASES[phase])} ",
                "ink bold on_gold" if phase == board.phase else "dim",
                Press("question_mark"),
            )

        track, room = (
            [phase for phase in PHASES if phase in (*_TRACK, board.phase)],
            width - width_of([*title, *unrest]),
        )
        # The phases that are furthest off give way.
        while len(track) > 1 and width_of([name(phase) for phase in track]) > room:
            track.pop(0 if track.index(board.phase) >= len(track) / 2 else -1)
        shown = track if len(track) >= _SHORTEST_TRACK else [board.phase]
        return spread([*title, *map(name, shown)], unrest, width)

    def board(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        tr, canvas = self.tr, Canvas(width, height)
        regions = layout(width, height, len(self.names), any(slot.card for slot in frame.board.river))
        if isinstance(frame.pondered, Discard | Refuse) and not frame.focus:
            frame = replace(frame, focus=frozenset(Mark("cards", card) for card in frame.pondered.cards))
        outlook, event = Outlook(tr, self.names, frame), frame.event
        places = self._stage(canvas, regions, frame, outlook)
        seats.draw(canvas, regions.seats, tr, self.names, self.bots, frame)
        if box := regions.outlook:
            canvas.paste(box.x, box.y, _panel(tuple(map(tuple, outlook.panel(box.width, box.height))), box))
        if regions.outlook or not event:
            box = regions.chronicle
            canvas.block(box.x, box.y, frame.chronicle(box.width, max(0, box.height)))
        if isinstance(event, e.Revealed):
            if frame.progress > LANDS:
                beats.draw_prospects(canvas, regions.gains, tr, frame.board, event.card)
        elif event:
            beats.draw_on_stage(canvas, regions.stage, places, tr, frame)
            beats.draw_gains(
                canvas, regions.gains, tr, frame, regions.gains.y + (2 if regions.outlook else 1)
            )
        return canvas.lines()

    def _stage(
        self, canvas: Canvas, regions: Layout, frame: BoardFrame[Board], outlook: Outlook
    ) -> dict[str, Region]:
        """Draws the river and the stage, and returns where each card on the table lies."""
        box = regions.stage
        if river.is_market(frame):
            return river.market(canvas, regions.river._replace(height=box.bottom), self.tr, self.names, frame)
        river.strip(canvas, regions.river, self.tr, self.names, frame)
        places: dict[str, Region] = {}
        if isinstance(frame.event, e.Revealed):
            stage = Canvas(box.width, box.height)
            reveal.draw(stage, self.tr, self.names, frame, frame.event)
        else:
            chamber = Chamber(self.tr, self.names, frame)
            line = None if regions.outlook else outlook.line(box.width, chamber.rows_needed < box.height)
            stage = Canvas(box.width, box.height - (1 if line else 0))
            places = chamber.draw(stage)
            canvas.write(box.x, box.bottom - 1, line or ())
        canvas.paste(box.x, box.y, stage)
        return {card: place._replace(y=place.y + box.y) for card, place in places.items()}

    def exhibit(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        mats, count = mat_rows(width, len(self.names), tall=False), len(entries(self.names, frame.board))
        if height - mats < count:
            mats -= 1  # The hands matter less than the cards on the table.
        rows = max(1, min(height - mats, _TALLEST_EXHIBIT))
        if rows < LEAST_COLUMN or not count:
            rows = max(1, min(rows, 2 * count))
        return self._chamber_and_mats(frame, width, rows, mats)[:height]

    def roll_call(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        """The cards fill the room over the mats, and each seat's row says what its answer comes to."""
        rows = roll_rows.rows_for(len(frame.answers), width, height // 3)
        mats = mat_rows(width, len(self.names), tall=height >= _TALLEST_EXHIBIT + rows + _TALL_MATS)
        if height - rows - mats < LEAST_COLUMN:
            mats -= 1  # The hands matter less than whole cards.
        answers = {seat: self._with_outcome(frame.board, seat, each) for seat, each in frame.answers.items()}
        above = self._chamber_and_mats(frame, width, max(1, height - rows - mats), mats)
        return [*above, *roll_rows.draw(self.names, answers, frame.asked, width, rows)]

    def _with_outcome(self, board: Board, seat: int, answer: roll_rows.Answer) -> roll_rows.Answer:
        outcome = Obedience(self.tr, self.names, board, seat).gains(answer.move)
        return answer._replace(text=self.tr.labelled(answer.text, outcome)) if outcome else answer

    def _chamber_and_mats(self, frame: BoardFrame[Board], width: int, rows: int, mats: int) -> Sequence[Line]:
        stage, canvas = Canvas(width, rows), Canvas(width, rows + mats)
        Chamber(self.tr, self.names, frame).draw(stage)
        canvas.paste(0, 0, stage)
        seats.draw(canvas, Region(0, rows, width, mats), self.tr, self.names, self.bots, frame)
        return canvas.lines()

    def draw_ending(self, canvas: Canvas, board: Board, winners: Sequence[int], progress: float) -> None:
        ending.draw(canvas, winners, progress)

    def is_ready(self, draft: Draft) -> bool:
        """The announcement is chosen on the bluff screen, beside the truth."""
        return super().is_ready(draft) or (draft.kind is Propose and draft.asking == "announce")

    def private_page(self, private: PrivateChoice) -> PrivatePage:
        return Bluff(private) if private.draft.kind is Propose else super().private_page(private)


@lru_cache(maxsize=32)
def _panel(lines: tuple[Line, ...], box: Region) -> Canvas:
    canvas = Canvas(box.width, box.height, "panel")
    canvas.block(0, 0, lines)
    return canvas
