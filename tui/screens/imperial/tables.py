"""What stands beside the map: the rondel, the nations, the two tracks, and the bonds."""

from collections.abc import Sequence

from engine.imperial import scoring
from engine.imperial.phases.rondel import cost_of, steps_to, within_reach
from engine.imperial.phases.taxation import revenue
from engine.imperial.rules import FULL_POWER, RONDEL
from engine.imperial.state import Board
from tui.screens.imperial.markers import badge, letter
from tui.text.imperial import names as n
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, fit, paint, spread
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

WIDTH = 39

# The rondel's spaces round a three-by-three ring, clockwise from the top left.
_RING = ((0, 1, 2), (7, None, 3), (6, 5, 4))
_ARROWS = ("→", "→", "↓", "↓", "←", "←", "↑", "↑")
_SPACE = WIDTH // 3


def rondel(tr: Translator, board: Board, focus: frozenset[Mark]) -> list[Line]:
    """Draws the rondel: each space's name, the nations on it, and its cost to the active nation."""
    lines: list[Line] = []
    for row in _RING:
        tiles = [_hub(tr, board) if place is None else _tile(tr, board, place, focus) for place in row]
        lines += [[span for tile in tiles for span in (*tile[y], Span(" "))] for y in range(2)]
    return lines


def _tile(tr: Translator, board: Board, place: int, focus: frozenset[Mark]) -> tuple[Line, Line]:
    mark, price, tone = Mark("space", RONDEL[place]), "", "gold"
    choosing = board.phase == "rondel" and board.active.government is not None
    if choosing and steps_to(board.active, RONDEL[place]) <= board.rules.numbers.most_steps:
        cost = cost_of(board, RONDEL[place])
        price = n.money(tr, -cost) if cost else tr("free")
        tone = "gold" if RONDEL[place] in within_reach(board) else "dim strike"
    ground = "ink bold on_gold" if mark in focus else "on_raised" if place % 2 else "on_panel"
    name = n.space(tr, RONDEL[place])
    title = spread([Span(f"▸{name}" if mark in focus else name, "bold")], [Span(_ARROWS[place])], _SPACE - 1)
    there = [letter(tr, nation.id) for nation in board.nations if nation.rondel == place]
    foot = spread(there, [Span(price, "" if mark in focus else tone)], _SPACE - 1)
    return paint(title, ground, mark), paint(foot, ground, mark)


def _hub(tr: Translator, board: Board) -> tuple[Line, Line]:
    waiting = [letter(tr, nation.id) for nation in board.nations if nation.rondel is None]
    return cell(tr("Rondel"), _SPACE - 1, "gold bold", "centre"), fit(waiting, _SPACE - 1, "centre")


def nations(tr: Translator, names: Sequence[str], board: Board, focus: frozenset[Mark]) -> list[Line]:
    def row(lead: Line, government: Span, figures: Sequence[str], style: str = "") -> Line:
        cells = (
            span
            for text, w in zip(figures, (6, 6, 5, 6), strict=True)
            for span in cell(text, w, style, "right")
        )
        return [*fit(lead, 6), *fit([government], 9), *cells]

    lines = [row([], Span(tr("Flag"), "dim"), [tr("Funds"), tr("Power"), tr("Rev."), tr("Units")], "dim")]
    for nation in board.nations:
        seat, mark = nation.government, Mark("nation", nation.id)
        government = Span("–", "dim") if seat is None else Span(names[seat], seat_colour(seat))
        power = f"{nation.power}×{scoring.factor(board, nation)}"
        figures = [
            str(nation.treasury),
            power,
            str(revenue(board, nation)),
            f"{nation.count('army')}+{nation.count('fleet')}",
        ]
        lead = [Span("▸" if nation.id == board.turn else " ", "gold bold"), badge(tr, nation.id)]
        lines.append(paint(row(lead, government, figures), "on_raised" if mark in focus else "", mark))
    return lines


def tracks(tr: Translator, board: Board) -> list[Line]:
    """The power track by its factors, and the tax chart by its revenues."""
    numbers = board.rules.numbers
    band = numbers.power_per_factor
    powers = [(f"×{start // band}", range(start, start + band)) for start in range(0, FULL_POWER + 1, band)]
    taxes = [
        (str(space), range(space, space + 1)) for space in range(numbers.lowest_tax, numbers.highest_tax + 1)
    ]
    return [
        *_track(tr, tr("Power"), powers, {nation.id: nation.power for nation in board.nations}),
        *_track(tr, tr("Tax"), taxes, {nation.id: nation.tax for nation in board.nations}),
    ]


def _track(
    tr: Translator, title: str, spaces: Sequence[tuple[str, range]], places: dict[str, int]
) -> list[Line]:
    """Draws one track. A crowded space is widened at the cost of the empty ones."""
    on = [
        [letter(tr, id) for id in sorted(places, key=places.__getitem__) if places[id] in span]
        for _, span in spaces
    ]
    widths = [max(len(label), len(markers)) for (label, _), markers in zip(spaces, on, strict=True)]
    spare = max(0, (WIDTH - 6 - sum(widths)) // len(spaces))
    scale, markers = list(cell(title, 6, "dim")), list(cell("", 6))
    for number, ((label, _), there, width) in enumerate(zip(spaces, on, widths, strict=True)):
        ground = "on_panel" if number % 2 else "on_raised"
        scale += cell(label, width + spare, f"dim {ground}")
        markers += paint(fit(there, width + spare), ground)
    return [scale, markers]


def bonds(
    tr: Translator, names: Sequence[str], board: Board, due: Sequence[int], focus: frozenset[Mark]
) -> list[Line]:
    """Each player's credit in each nation. A * marks the government, and ◆ the Investor card."""
    heads = (
        span
        for nation in board.nations
        for span in paint(fit([letter(tr, nation.id)], 3, "centre"), "", Mark("nation", nation.id))
    )
    lines: list[Line] = [
        [
            *cell(tr("Bonds"), 10, "dim"),
            *heads,
            *cell(tr("Cash"), 5, "dim", "right"),
            *cell(tr("Score"), 6, "dim", "right"),
        ]
    ]
    for seat, name in enumerate(names):
        line = [
            Span("▸" if seat in due else " ", "gold bold"),
            *cell(name, 8, f"{seat_colour(seat)} bold"),
            Span("◆" if seat == board.card else " ", "gold"),
        ]
        for nation in board.nations:
            credit, governs = nation.credit(seat), nation.government == seat
            style = "gold bold" if governs else "" if credit else "line"
            if Mark("nation", nation.id) in focus:
                style += " on_raised"
            line += cell(f"{credit or '·':>2}{'*' if governs else ''}", 3, style)
        lines.append(
            [
                *line,
                *cell(str(board.cash[seat]), 5, "", "right"),
                *cell(str(scoring.score(board, seat)), 6, "bold", "right"),
            ]
        )
    return lines


def certificates(tr: Translator, names: Sequence[str], board: Board) -> list[Line]:
    """Every bond, under its interest: its price if it is for sale, or else who holds it."""
    width = (WIDTH - 3) // len(board.rules.prices)
    interest = (
        span
        for price in board.rules.prices
        for span in cell(str(board.rules.interest[price]), width, "dim", "right")
    )
    lines: list[Line] = [[*cell(tr("Int"), 3, "dim"), *interest]]
    for nation in board.nations:
        holders = {bond.price: bond.seat for bond in nation.bonds}
        line = [Span(" "), letter(tr, nation.id), Span(" ")]
        for price in board.rules.prices:
            sold = price in holders
            text, style = (
                (names[holders[price]][: width - 1], seat_colour(holders[price]))
                if sold
                else (str(price), "")
            )
            line += cell(text, width, style, "right")
        lines.append(paint(line, "", Mark("nation", nation.id)))
    return lines
