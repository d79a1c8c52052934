"""The roll call: each minister's row with its choice so far, beside the cards that the choices bear on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from msgspec import structs
from rich.cells import cell_len

from engine.ming import ballots
from engine.ming import moves as m
from engine.ming.phases.memorials import memorial_of
from engine.ming.phases.orders import needed, price
from engine.ming.rules import GOALS
from engine.ming.state import Board, Charge
from engine.values import Pass
from tui.screens.board.board_view import BoardFrame
from tui.screens.board.roll_rows import answer_line
from tui.screens.ming import ranks
from tui.screens.ming.business import in_dispute
from tui.screens.ming.cards import VERDICTS
from tui.screens.ming.ministers import Minister, find
from tui.text.ming import names as n
from tui.text.ming.stakes import Stakes
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, clip, fit, paint, paragraph, width_of
from tui.widgets.palette import seat_colour
from tui.widgets.roll_call import Row

# The cells for an answer, and for the cards beside the rows, on the smallest screen.
ANSWER, CARDS = 19, 29
_CARD_ROWS, _ROWS_IN_FULL = 4, 7
_BAR, _SIGNS, _LONGEST_NAME, _SHORTEST_OFFICE = 4, 2, 12, 4


def as_answered(frame: BoardFrame[Board]) -> BoardFrame[Board]:
    """The frame in which each name has joined the card that it asks for, and each memorial is laid down."""
    board = frame.board
    for seat, (move, _, _) in frame.answers.items():
        if isinstance(move, m.Seek):
            board = board.with_charge(move.order, contenders=(*board.charge(move.order).contenders, seat))
        elif memorial := memorial_of(seat, move):
            board = structs.replace(board, memorials=(*board.memorials, memorial))
    return replace(frame, board=board)


def answer(tr: Translator, frame: BoardFrame[Board], seat: int, width: int) -> Line:
    """A seat's choice so far, with its price or with the tasks that the seat holds."""
    board, shown, note = frame.board, frame.answers[seat], ""
    numerals = {each.order: n.numeral(place) for place, each in enumerate(board.charges)}
    if isinstance(shown.move, m.Seek):
        order = shown.move.order
        shown = shown._replace(text=f"{numerals[order]} {n.card(tr, board, order)}")
        note = tr.number(-cost) if (cost := price(board, order, seat)) else ""
    elif isinstance(shown.move, Pass) and board.phase == "audience":
        held = [numerals[each.order] for each in board.charges if each.seat == seat]
        note = tr("holds {orders}", orders=",".join(held)) if held else ""
    room = width - 3 - cell_len(note)
    if note and room >= cell_len(tr("Pass")):
        text = "".join(span.text for span in cell(shown.text, room))
        shown = shown._replace(text=f"{text} {note}")
    return answer_line(seat, shown, seat == frame.asked, width)


def rows(tr: Translator, frame: BoardFrame[Board], court: Sequence[Minister], width: int) -> list[Line]:
    """A row for each minister. Long names displace the bars, and then shorten the offices."""
    names = min(_LONGEST_NAME, max(cell_len(each.name) for each in court)) + 1
    offices = max(cell_len(each.office) for each in court) + 1
    # The strip and the cursor, then the prestige, the faction and the signs.
    spare = width - ANSWER - 3 - (6 + _SIGNS) - names - offices
    bar = _BAR if spare >= _BAR else 0
    offices = max(_SHORTEST_OFFICE, offices + min(0, spare))
    lines: list[Line] = []
    for branch, members in groupby(court, lambda each: each.branch):
        for at, each in enumerate(members):
            is_current = each.seat == frame.asked
            left = [
                Span("▸" if is_current else " ", "gold bold"),
                *cell(clip(each.office, offices - 1), offices, "bold" if is_current else "dim"),
                *cell(clip(each.name, names - 1), names, f"{seat_colour(each.seat)} bold"),
                *cell(f"{each.prestige} ", 4, "bold", "right"),
                *_bar(frame.board, each, bar),
                ranks.faction_sign(each.faction) if each.faction else Span(" "),
                Span(" "),
                *fit([Span(sign[0], style) for sign, _, style in each.badges[:1]], _SIGNS),
            ]
            room = width - 2 - width_of(left)
            said = answer(tr, frame, each.seat, room) if each.seat in frame.answers else cell("", room)
            ground = "raised" if is_current or each.lit else "night" if len(lines) % 2 else ranks.FLOOR
            pick = Row(each.seat) if each.seat in frame.answers else each.pick
            lines.append([*ranks.strip(branch, not at), *paint([*left, *said], f"on_{ground}", pick)])
    return lines


def _bar(board: Board, minister: Minister, cells: int) -> Line:
    """How far a minister is on the way to the first goal."""
    if not cells:
        return []
    filled = min(cells - 1, round((cells - 1) * minister.prestige / board.rules.threshold(GOALS[0])))
    return [Span("━" * filled, seat_colour(minister.seat)), Span("·" * (cells - 1 - filled) + " ", "dim")]


def has_orders(board: Board, height: int) -> bool:
    """Whether the choices bear on the orders, and there is room to show them all."""
    return board.phase in ("audience", "tasks") and _CARD_ROWS * len(board.charges) <= height


def orders(stakes: Stakes, frame: BoardFrame[Board], width: int, height: int) -> list[Line]:
    """Every order in its share of the rows: its title, its stakes, and who contends for it."""
    tr, board, lines = stakes.tr, frame.board, list[Line]()
    room = height // len(board.charges)
    for place, charge in enumerate(board.charges):
        asks = frame.asked is not None and frame.pondered == m.Seek(charge.order)
        seat = frame.asked if asks and frame.asked else charge.seat
        in_words = stakes.of_order if room >= _ROWS_IN_FULL else stakes.in_brief
        success, failure = in_words(charge.order, seat, asks)
        title = f"{n.numeral(place)} {n.card(tr, board, charge.order)}"
        is_lit = asks or charge.order == in_dispute(frame)
        card = [paint(cell(title, width), "ink bold on_gold" if is_lit else "white bold on_crimson")]
        outcomes = {
            "succeeded": tr.labelled(f"{needed(board, charge.order, seat)}+", success),
            "failed": failure,
        }
        for outcome, text in outcomes.items():
            most = max(1, room - len(card) - (2 if outcome == "succeeded" else 1))
            said = paragraph(text, width - 1, most=most) or [[]]
            signs = [VERDICTS[outcome], *[VERDICTS[outcome]._replace(text=" ")] * (len(said) - 1)]
            card += [
                paint(fit([sign, *row], width), "ink on_paper") for sign, row in zip(signs, said, strict=True)
            ]
        pick = find(frame.candidates, charge.order, "order")
        lines += [paint(line, pick=pick) for line in (*card, fit(_contenders(stakes, frame, charge), width))]
    return lines


def _contenders(stakes: Stakes, frame: BoardFrame[Board], charge: Charge) -> Line:
    """Who holds a task and who is against that, with the hands that have gone up for each."""
    hands = Counter(
        ballots.marks(frame.board, voter, each.move).get(charge.order)
        for voter, each in frame.answers.items()
        if voter in frame.board.ministers
    )

    def named(seat: int) -> Span:
        votes = f" {hands[seat]}●" if hands[seat] else ""
        return Span(stakes.names[seat] + votes, f"{seat_colour(seat)} bold")

    line = [Span("└ ", "dim"), named(charge.seat)]
    rivals = [seat for seat in charge.contenders if seat != charge.seat]
    line.append(Span(f" {stakes.tr('against') if rivals else stakes.tr('alone')} ", "dim"))
    return [*line, *(span for seat in rivals for span in (named(seat), Span(" ")))]
