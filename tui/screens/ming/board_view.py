"""Puts the board together: the hall where it fits, and a plainer chamber on a small screen."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from tui.screens.board.board_view import BoardContext, BoardFrame, BoardView, Pace
from tui.screens.dialogs.search_list import SearchList
from tui.screens.ming import art, dossier, hall, ranks, roll_call, track, troubles
from tui.screens.ming.beats import PACES, Action, action_of, pace_of
from tui.screens.ming.hall import Chamber, Hall
from tui.screens.ming.ministers import Minister, in_order, ministers
from tui.screens.ming.pictures import palace
from tui.screens.ming.stage import Stage
from tui.screens.ming.throne import Throne
from tui.screens.page import Command
from tui.text.beats import Beat
from tui.text.ming import names as n
from tui.text.ming import position
from tui.text.ming.offices import readiness, short
from tui.text.ming.stakes import Stakes
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, fit, indent, paragraph, rule, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour

# On a private page, which has the chronicle under it.
_TALLEST_EXHIBIT = 17
_LEAST_ROLL = 50


class MingBoardView(BoardView[Board]):
    paces = PACES
    # For the board that was last drawn, whose forecasts then serve every frame of a beat.
    _stakes: Stakes | None = None

    def pace(self, beat: Beat[Board]) -> Pace:
        return pace_of(beat.event)

    def commands(self, context: BoardContext) -> Sequence[Command]:
        keys: dict[str, int | None] = {
            "o": None,
            **{f"office_{seat}": seat for seat in range(len(self.names))},
        }
        return [Command(key, "", partial(self._show_offices, context, seat)) for key, seat in keys.items()]

    def heading(self, frame: BoardFrame[Board], width: int) -> Line:
        tr, board = self.tr, frame.board
        number = tr("Round {n} of {last}", n=max(1, board.round), last=board.last_round)
        number = tr("Round {n}", n=board.round) if board.phase == "over" else number
        left = [
            Span(f" {self.title}", "gold bold"),
            Span(f" · {number} · "),
            Span(f" {tr(n.PHASES[board.phase])} ", "ink bold on_gold", Press("question_mark")),
        ]
        if board.claims and board.phase != "over":
            left += [Span(" "), Span(f" ★ {tr('Last rounds')} ", "ink bold on_bad")]
        elif board.garden_closed:
            left += [Span(f"  {tr('Garden closed')}", "bad")]
        right = [Span(f" o: {tr('offices')} ", "gold", Press("o"))]
        lasting = len(board.trends) + len(board.troubles)
        in_force = Span(
            f" {tr('i: {n} in force', n=lasting)} ", "bad" if board.troubles else "gold", Press("i")
        )
        if lasting and width_of([*left, in_force, *right]) <= width:
            right.insert(0, in_force)
        return spread(left, right, width)

    def board(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        count = len(frame.board.ministers)
        if plan := hall.hall_for(width, height, count, frame.flat):
            return self._hall(frame, plan, width, height)
        return self._chamber(frame, hall.chamber_for(width, height, count), width, height)

    def exhibit(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        height = min(height, _TALLEST_EXHIBIT)
        plan = hall.chamber_for(width, height, len(frame.board.ministers), with_chronicle=False)
        used = max(plan.ministers.bottom, plan.track.bottom)
        return self._chamber(frame, plan._replace(chronicle=Region(0, 0, 0, 0)), width, min(height, used))

    def roll_order(self, board: Board, seats: Sequence[int]) -> Sequence[int]:
        return sorted(seats, key=[EMPEROR, *in_order(board)].index)

    def roll_call(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        count, answered = len(frame.board.ministers), roll_call.as_answered(frame)
        if plan := hall.hall_for(width, height, count, frame.flat):
            return self._hall(answered, plan, width, height)
        if count >= height:
            return super().roll_call(frame, width, height)
        tr, action, canvas = self.tr, action_of(frame), Canvas(width, height)
        side = min(width - 1 - roll_call.CARDS, max(_LEAST_ROLL, width * 11 // 20))
        throne = Throne(tr, self.names, frame, action)
        if EMPEROR in frame.answers:
            choice = roll_call.answer(tr, frame, EMPEROR, roll_call.ANSWER)
            canvas.write(0, 0, [*throne.in_brief(side - roll_call.ANSWER), *choice])
        else:
            canvas.write(0, 0, throne.in_a_row(side, with_state=False))
        canvas.block(0, 1, roll_call.rows(tr, frame, ministers(tr, self.names, frame, action), side))
        under = troubles.lines(tr, frame.board, side, max(0, height - 1 - count) // 2)
        canvas.block(0, 1 + count, under)
        if (top := 1 + count + len(under)) < height:
            canvas.block(0, top, frame.chronicle(side, height - top))
        region = Region(side + 1, 0, width - side - 1, height)
        if roll_call.has_orders(frame.board, height):
            canvas.block(region.x, 0, roll_call.orders(self._stakes_of(answered), answered, *region[2:]))
        else:
            canvas.paste(region.x, 0, self._stage(answered, action, region, with_troubles=not under))
        return canvas.lines()

    def draw_ending(self, canvas: Canvas, board: Board, winners: Sequence[int], progress: float) -> None:
        assert board.ending
        court = [seat_colour(seat) for seat in board.others(*winners)]
        palace.paint(canvas, board.ending, art.figure_of(board, winners[0]), court, progress, aside=True)

    def _hall(self, frame: BoardFrame[Board], plan: Hall, width: int, height: int) -> list[Line]:
        tr, names, action = self.tr, self.names, action_of(frame)
        canvas, court = (
            hall.building(plan, width, height, frame.flat).copy(),
            ministers(tr, names, frame, action),
        )
        throne, stage = Throne(tr, names, frame, action), plan.stage
        throne.draw_abilities(canvas, plan.left.x, plan.bays, plan.left.width)
        throne.draw(canvas, stage.x, plan.bays, stage.width)
        throne.draw_garden(canvas, plan.right.x, plan.bays, plan.right.width)
        if EMPEROR in frame.answers:
            canvas.write(stage.x, stage.y, roll_call.answer(tr, frame, EMPEROR, stage.width))
            stage = stage._replace(y=stage.y + 1, height=stage.height - 1)
        canvas.paste(stage.x, stage.y, self._stage(frame, action, stage))
        left, right = ranks.sides(court, plan.most)
        free = [
            self._draw_rank(canvas, frame, side, region, plan.tile_rows, mirrored=side is right)
            for side, region in ((right, plan.right), (left, plan.left))
        ]
        self._draw_trends(canvas, frame.board, max(free, key=lambda region: region.height))
        canvas.paste(0, plan.track, track.draw(tr, frame, court, width, track.TALL))
        foot, seat = plan.track + track.TALL, self._selected(frame)
        half = 0 if seat is None and not frame.own else width * 9 // 20
        if seat is not None:
            canvas.paste(0, foot, art.panel(self._powers(frame.board, seat, half, height - foot), half))
        canvas.block(half, foot, frame.chronicle(width - half, height - foot))
        return canvas.lines()

    def _chamber(self, frame: BoardFrame[Board], plan: Chamber, width: int, height: int) -> list[Line]:
        tr, names, action, canvas = self.tr, self.names, action_of(frame), Canvas(width, height)
        court, region, stage = ministers(tr, names, frame, action), plan.ministers, plan.stage
        canvas.write(0, 0, Throne(tr, names, frame, action).in_a_row(width))
        tile_rows = min(3, (region.height - 1 - 2 * len(frame.board.troubles)) // len(court))
        # The troubles lie under the ministers if there is room, and otherwise on the stage.
        under: list[Line] = []
        if plan.columns == 2:
            for x, part in ((0, court[: region.height]), (width // 2, court[region.height :])):
                canvas.block(x, region.y, ranks.rows(part, width // 2))
        else:
            used = max(1, tile_rows) * len(court)
            if tile_rows > 1:
                self._draw_rank(canvas, frame, court, region._replace(height=used), tile_rows)
            else:
                for y, row in enumerate(ranks.rows(court, region.width), region.y):
                    canvas.paste(0, y, art.panel([row], region.width))
            if region.height - used > len(frame.board.troubles):
                under = troubles.lines(tr, frame.board, region.width, region.height - used)
                canvas.block(0, region.y + used, under)
                used += len(under)
            self._draw_notes(canvas, frame, Region(0, region.y + used, region.width, region.height - used))
        canvas.paste(stage.x, stage.y, self._stage(frame, action, stage, with_troubles=not under))
        if plan.track.height:
            canvas.paste(plan.track.x, plan.track.y, track.draw(tr, frame, court, *plan.track[2:]))
        if plan.chronicle.height:
            canvas.block(plan.chronicle.x, plan.chronicle.y, frame.chronicle(*plan.chronicle[2:]))
        return canvas.lines()

    def _stage(
        self, frame: BoardFrame[Board], action: Action, region: Region, with_troubles: bool = True
    ) -> Canvas:
        return Stage(self._stakes_of(frame), frame, action, region.width, region.height, with_troubles).draw()

    def _stakes_of(self, frame: BoardFrame[Board]) -> Stakes:
        if self._stakes is None or self._stakes.board != frame.board:
            self._stakes = Stakes(self.tr, self.names, frame.board, EMPEROR)
        return self._stakes

    def _draw_rank(
        self,
        canvas: Canvas,
        frame: BoardFrame[Board],
        side: Sequence[Minister],
        region: Region,
        tile_rows: int,
        mirrored: bool = False,
    ) -> Region:
        """Draws ministers as tiles, and returns the region that is left under them."""
        board, rank = frame.board, ranks.Rank(canvas, region.x, region.width, tile_rows, frame.flat, mirrored)
        powers = {
            each.seat: dossier.in_brief(readiness(self.tr, board, each.seat)[:1])
            for each in side
            if tile_rows > 2
        }
        rows = rank.draw(self.tr, side, powers, region.y, region.height)
        for each in side:
            is_changing = n.prestige(board, each.seat) != n.prestige(frame.before, each.seat)
            rank.mark(each, rows[each.seat], frame.progress if is_changing else 1)
            if each.seat in frame.answers:
                rank.answer(each, rows[each.seat], partial(roll_call.answer, self.tr, frame, each.seat))
        top = max(rows.values()) + tile_rows if rows else region.y
        return Region(region.x, top, region.width, region.bottom - top)

    def _draw_notes(self, canvas: Canvas, frame: BoardFrame[Board], region: Region) -> None:
        """Fills the rows under the ministers with one seat's powers, and then with what is in force."""
        seat = self._selected(frame)
        powers = self._powers(frame.board, seat, *region[2:]) if seat is not None and region.height else []
        canvas.block(region.x, region.y, powers)
        self._draw_trends(
            canvas, frame.board, Region(0, region.y + len(powers), region.width, region.height - len(powers))
        )

    def _draw_trends(self, canvas: Canvas, board: Board, region: Region) -> None:
        """Lists as many of the shifted rates as fit whole. The heading counts them all."""
        lines: list[Line] = []
        for each in position.trends(self.tr, board, with_cards=False):
            said = indent(paragraph(each, region.width - 2, "dim"), 1)
            if len(lines) + len(said) < region.height:
                lines += said
        if lines:
            title = rule(region.width, [Span(self.tr("In force"), "gold bold", Press("i"))])
            canvas.paste(region.x, region.y, art.panel([title, *lines], region.width, ranks.FLOOR))

    def _selected(self, frame: BoardFrame[Board]) -> int | None:
        """The minister under the cursor, or else the viewer's own seat."""
        aimed = (mark.value for mark in frame.focus & frame.candidates if mark.field == "seat")
        seat = next(aimed, frame.asked if frame.asked is not None else next(iter(frame.own), None))
        return seat if isinstance(seat, int) and (seat == EMPEROR or frame.board.seats[seat].office) else None

    def _powers(self, board: Board, seat: int, width: int, room: int) -> list[Line]:
        tr, powers = self.tr, readiness(self.tr, board, seat)
        title = Span(
            tr("Powers: {office}", office=short(tr, board, seat)), "gold bold", Press(f"office_{seat}")
        )
        for lines in (
            dossier.in_full(tr, powers, width - 2),
            dossier.in_paragraphs(powers, width - 2),
            dossier.in_rows(powers, width - 2),
        ):
            if len(lines) < room:
                return [rule(width, [title]), *indent(lines, 1)]
        return [fit([Span(" "), *dossier.in_brief(powers)], width)]

    def _show_offices(self, context: BoardContext, seat: int | None) -> None:
        view = context.view()
        if seat is None:
            seat = next(
                (each for each in view.waiting_for if each in context.seats),
                next(iter(context.seats), EMPEROR),
            )
        items = dossier.items(self.tr, self.names, view)
        start = next((at for at, item in enumerate(items) if item.value == seat), 0)
        context.page.app.push_screen(SearchList(self.tr, self.tr("The offices"), items, start=start))
