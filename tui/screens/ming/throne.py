"""The head of the hall: the Emperor's abilities, the throne with its gauge of stability, and the Garden."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len

from engine.ming.phases.victory import can_be_restored
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.ming import art
from tui.screens.ming.beats import Action
from tui.screens.ming.ministers import chip, words_of
from tui.text.ming import names as n
from tui.text.ming.offices import THRONE, readiness
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, cell, clip, fit, paint, paragraph, shade, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import blend
from tui.widgets.roll_call import Row

ROWS = 5
_PICK = Press(f"office_{EMPEROR}")
_MOSS = blend("green", "black", 0.55)
_DAIS = 27


class Throne:
    def __init__(
        self, tr: Translator, names: Sequence[str], frame: BoardFrame[Board], action: Action
    ) -> None:
        self._tr, self._names, self._frame, self._board = tr, names, frame, frame.board
        self._stability = slide(frame.before.stability, frame.board.stability, frame.progress)
        self._sway = action.sway
        self._says = words_of(tr, names, action.opening if frame.event else None).get(EMPEROR, "")
        self._due = Span("▸" if EMPEROR in frame.due and not frame.event else " ", "gold bold")

    def in_a_row(self, width: int, with_state: bool = True) -> Line:
        tr = self._tr
        who = [self._due, Span(n.original(tr, THRONE.chinese) or tr(THRONE.short), "gold"), Span(" ")]
        who.append(chip(self._names, EMPEROR))
        state = (self._state() or [Span(f"● {tr('Abilities')} ", "good")]) if with_state else []
        room = width - width_of(who) - (max(14, width_of(state)) if state else 0)
        return paint(spread([*who, *self._gauge(min(60, room))], state, width), "chalk on_velvet", _PICK)

    def in_brief(self, width: int) -> Line:
        """The Emperor's name and stability, for his own row in a roll call."""
        figure = Span(f" {self._tr('Stability')} {self._stability}", "white bold")
        cursor = Span("▸" if self._frame.asked == EMPEROR else " ", "gold bold")
        return paint(fit([cursor, chip(self._names, EMPEROR), figure], width), "on_velvet", Row(EMPEROR))

    def draw(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        tr, flat, name = self._tr, self._frame.flat, chip(self._names, EMPEROR)
        side = (width - _DAIS) // 2
        has_dais = not flat and width_of([name]) < side + 6
        canvas.fill(x, y, width, ROWS, "velvet")
        if has_dais:
            canvas.paste(x + side, y, _dais(width_of([name]) < side))
        else:
            side = width // 2
        title = [[Span(n.original(tr, THRONE.chinese), "gold")], [Span(tr(THRONE.short), "chalk")]]
        for row, line in enumerate([*title, [self._due, name, Span(" ")]], y):
            canvas.centre(x, row, max(side, width_of(line)), line)
        aim = tr("Wins above {n} if none claims", n=self._board.rules.numbers.emperor_wins_above)
        if self._board.claims and can_be_restored(self._board):
            aim = tr("Beats the claim at {n} or more", n=self._board.rules.numbers.restoration)
        elif self._board.claims:
            aim = tr("A claim is made")
        canvas.block(x + width - side + 1, y, paragraph(aim, side - 2, "vellum", most=ROWS - 2))
        canvas.right(x + width, y + ROWS - 2, self._state())
        canvas.write(x, y + ROWS - 1, paint(self._gauge(width), "chalk on_crimson"))
        canvas.set_pick(x, y, width, ROWS, _PICK)

    def draw_abilities(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        tr, numbers = self._tr, self._board.rules.numbers
        notes = (
            tr("−{loss}, throne −{cost}", loss=numbers.behead_loss, cost=numbers.behead_instability),
            tr("one more round"),
            tr("save a memorial"),
        )
        lines: list[Line] = [[Span(tr("Abilities"), "gold bold")]]
        lent: list[Span] = []
        for at, each in enumerate(readiness(tr, self._board, EMPEROR)):
            line = [Span("○ ", "dim") if each.wait else Span("● ", "good"), Span(f"{each.name} ", "chalk")]
            if at >= len(notes):
                lent += line
            elif width_of(line) + cell_len(notes[at]) < width:
                lines.append([*line, Span(notes[at], "neutral")])
            else:
                lines.append(line)
        rows = [paint(fit([Span(" "), *line], width), pick=_PICK) for line in (*lines, lent)]
        canvas.paste(x, y, art.panel(rows, width, "velvet"))

    def draw_garden(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        """The Garden's bay, with this round's visitors or else those whose run of visits goes on."""
        tr, board, run = self._tr, self._board, self._board.rules.numbers.cabinet_visits
        walkers = board.visitors or [seat for seat in board.ministers if board.seats[seat].visits]
        lines: list[Line] = [
            [
                Span("✿" * board.seats[seat].visits, "seat5"),
                Span("○" * (run - board.seats[seat].visits) + " ", "dim"),
                chip(self._names, seat),
            ]
            for seat in sorted(walkers, key=lambda seat: -board.seats[seat].visits)[: ROWS - 2]
        ]
        if board.garden_closed:
            lines = [[Span(f"⊘ {tr('Garden closed')}", "bad bold")]]
        title = [Span(n.original(tr, "御花園", " ") + tr("Garden"), "gold bold")]
        rule = tr("{visits} makes a Cabinet", visits="✿" * run)
        canvas.paste(x, y, _garden(tuple(map(tuple, (title, *lines))), rule, width, self._frame.flat))

    def _state(self) -> Line:
        if self._says:
            return [Span(f" {self._says} ", "ink bold on_gold")]
        for each in self._board.effects:
            if each.kind == "suspension":
                return [Span(f" ⊘ {self._tr('until {n}', n=each.until)} ", "ink bold on_bad")]
        return []

    def _gauge(self, width: int) -> Line:
        """The gauge of stability, with each mark at its place, and the change that the action has made."""
        tr, numbers, now = self._tr, self._board.rules.numbers, self._stability
        label = [Span(f" {tr('Stability')}"), *cell(f"{now} ", 5, "white bold", "right")]
        change = cell(
            tr.number(self._sway, signed=True) + " " if self._sway else "", 5, "white bold", "right"
        )
        cells = max(1, width - width_of([*label, *change]))
        filled, was = (
            -(-cells * each // numbers.most_stability) for each in (now, self._board.stability - self._sway)
        )
        scale = (" " * min(was, filled) + "»" * (filled - was) + "«" * (was - filled)).ljust(cells)
        for mark in sorted(each.stability for each in numbers.marks):
            at = min(cells - 1, cells * mark // numbers.most_stability)
            scale = (scale[:at] + f"▏{mark}" + scale[at + 1 + len(str(mark)) :])[:cells]
        passed = sum(now <= each.stability for each in numbers.marks)
        fill = ("white bold on_green", "ink bold on_gold", "ink bold on_bad")[min(2, passed)]
        return [*label, *shade([Span(scale, "chalk on_dusk")], filled, fill), *change]


@lru_cache(maxsize=2)
def _dais(with_fans: bool) -> Canvas:
    canvas, throne, fan = Canvas(_DAIS, ROWS - 1, "velvet"), art.picture("throne"), art.picture("fan")
    throne.draw(canvas, (_DAIS - throne.width) // 2, 0)
    art.THE_EMPEROR.draw(canvas, (_DAIS - art.FIGURE_WIDTH) // 2, 1)
    for x in (0, _DAIS - fan.width) if with_fans else ():
        fan.draw(canvas, x, 0)
    return canvas


@lru_cache(maxsize=16)
def _garden(lines: tuple[Line, ...], rule: str, width: int, flat: bool) -> Canvas:
    canvas, tree = Canvas(width, ROWS, _MOSS), art.picture("plum")
    if not flat and max(map(width_of, lines)) + tree.width < width:
        tree.draw(canvas, width - tree.width, 0)
    canvas.block(1, 0, [fit(line, min(width - 1, width_of(line))) for line in lines])
    canvas.text(0, ROWS - 1, "≈~  " * (width // 4 + 1), "water on_sea")
    canvas.centre(0, ROWS - 1, width, [Span(clip(f" {rule} ", width), "shallows")])
    return canvas
