"""The tables of the nations and of their bonds."""

from functools import lru_cache

from rich.cells import cell_len

from engine.imperial import events as e
from engine.imperial import outlook, scoring
from engine.imperial.phases.taxation import power_after_tax, revenue
from engine.imperial.rules import NATIONS, Kind
from engine.imperial.state import Board, Nation
from tui.screens.imperial.ledger import LIT, Column, Ledger, set_right
from tui.screens.imperial.markers import HEADING, badge, colours
from tui.text.imperial import names as n
from tui.widgets.lines import Line, Span, cell, fit, paint, spread
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

NARROW, WIDE = 44, 60

_NAMED_BADGE = 11
_BOND, _TIGHT_BOND, _BADGE = 4, 3, 4


@lru_cache(maxsize=32)
def nations(ledger: Ledger, width: int) -> list[Line]:
    """A heading, and a row for each nation. A wide table also has its name and its flag's margin."""
    tr, board, is_wide = ledger.tr, ledger.board, width >= WIDE
    each = board.nations
    columns = [
        *([Column(tr("Margin"), [margin(ledger, nation) for nation in each], 4)] if is_wide else []),
        Column(tr("Funds"), [_funds(ledger, nation.id) for nation in each], 4),
        Column(tr("Power"), [_power(ledger, nation) for nation in each], 4),
        Column(tr("Tax"), [_next_tax(ledger, nation) for nation in each], 5),
        Column(tr("Int"), [_interest(board, nation) for nation in each], 3),
        Column(tr("Army"), [_units(ledger, nation, "army") for nation in each], 4),
        Column(tr("Navy"), [_units(ledger, nation, "fleet") for nation in each], 4),
    ]
    heading, *figures = set_right(columns)
    labels = {id: f" {n.code(tr, id)} {n.short_nation(tr, id)}" for id in NATIONS}
    is_named = is_wide and max(map(cell_len, labels.values())) < _NAMED_BADGE
    lead = cell(f" {tr('Nations')}", _NAMED_BADGE + 2, "gold bold") if is_named else cell("", _BADGE + 1)
    flag = [*lead, Span(tr("Flag") if is_wide else "⚑")]
    lines: list[Line] = [paint(spread(flag, heading, width), HEADING)]
    for nation, right in zip(each, figures, strict=True):
        named = paint(cell(labels[nation.id], _NAMED_BADGE), colours(nation.id))
        left = [
            Span("▸" if nation.id == board.turn else " ", "gold bold"),
            *(named if is_named else [badge(tr, nation.id)]),
            Span(" "),
            _government(ledger, nation),
        ]
        line = spread(left, right, width)
        if nation.id == ledger.nation:
            line = [span._replace(style=span.style.replace("on_panel", "")) for span in line]
        lines.append(paint(line, HEADING if nation.id == ledger.nation else "", Mark("nation", nation.id)))
    return lines


def margin(ledger: Ledger, nation: Nation) -> Line:
    """The government's lead in credit, with a ! if a rival could outbid it."""
    if nation.government is None:
        return [Span("· ", "dim")]
    lead = ledger.tr.number(outlook.margin(nation))
    return [Span(f"{lead}!", "bad bold") if outlook.can_be_outbid(ledger.board, nation) else Span(f"{lead} ")]


def _government(ledger: Ledger, nation: Nation) -> Span:
    if nation.government is None:
        return Span("–", "dim")
    is_new = ledger.before.nation(nation.id).government != nation.government
    return ledger.name(nation.government)._replace(style=LIT) if is_new else ledger.name(nation.government)


def _funds(ledger: Ledger, id: str) -> Line:
    return [ledger.figure(lambda board: board.nation(id).treasury, lambda sum: n.money(ledger.tr, sum))]


def _power(ledger: Ledger, nation: Nation) -> Line:
    power = ledger.figure(lambda board: board.nation(nation.id).power, style="bold")
    if isinstance(ledger.event, e.Taxed) and ledger.event.nation == nation.id:
        power = power._replace(style=LIT)
    factor = ledger.figure(lambda board: scoring.factor(board, board.nation(nation.id)), "×{}".format, "dim")
    return [power, factor]


def _next_tax(ledger: Ledger, nation: Nation) -> Line:
    """The revenue and the power that it would gain, with a ! if that would end the game."""
    board = ledger.board
    power = power_after_tax(board, nation)
    gain = Span(f"+{power - nation.power}", "good" if power > nation.power else "dim")
    if nation.power < board.rules.goal <= power:
        gain = Span(f"{gain.text}!", "bad bold")
    return [ledger.figure(lambda board: revenue(board, board.nation(nation.id))), Span(" "), gain]


def _interest(board: Board, nation: Nation) -> Line:
    due = outlook.interest_due(board, nation)
    return [Span(f"{due}!", "bad") if due > nation.treasury else Span(f"{due} ")]


def _units(ledger: Ledger, nation: Nation, kind: Kind) -> Line:
    limit = nation.count(kind) + ledger.board.room_for(nation, kind)
    return [ledger.figure(lambda board: board.nation(nation.id).count(kind)), Span(f"/{limit}", "dim")]


def bonds(ledger: Ledger, width: int) -> list[Line]:
    """Every bond under its price and its interest, with its holder. A wide table adds each seat's credit."""
    # Most beats leave the bonds alone, so the cache is keyed on nothing else.
    board, before = _only_bonds(ledger.board), _only_bonds(ledger.before)
    progress = 1.0 if board == before else ledger.progress
    return _bonds(ledger._replace(board=board, before=before, progress=progress, event=None, due=()), width)


def _only_bonds(board: Board) -> Board:
    nations = (Nation(each.id, 0, (), each.government, bonds=each.bonds) for each in board.nations)
    return Board(board.rules, (), tuple(nations))


@lru_cache(maxsize=32)
def _bonds(ledger: Ledger, width: int) -> list[Line]:
    tr, board, prices = ledger.tr, ledger.board, ledger.board.rules.prices
    seats = range(len(ledger.names)) if width >= WIDE else range(0)
    size = _BOND if _BADGE + _BOND * len(prices) <= width else _TIGHT_BOND
    lead = min(7, width - size * len(prices) - _TIGHT_BOND * len(seats))
    share = min(6, (width - lead - size * len(prices)) // max(1, len(seats)))

    def row(title: Line, cells: list[Span], right: Line) -> Line:
        boxes = (span for each in cells for span in fit([each], size, "right"))
        return spread([*fit(title, lead), *boxes], right, width)

    def credits(cells: list[Span]) -> Line:
        return [span for each in cells for span in fit([each], share, "right")]

    titles = (tr("Price"), tr("Pays")) if lead > _BADGE + 1 else ("", tr("Int"))
    heads = credits([Span(ledger.initials(seat, share - 1), seat_colour(seat)) for seat in seats])
    lines: list[Line] = [
        row(
            [Span(f" {titles[0]}", "gold bold")],
            [Span(str(price), "bold") for price in prices],
            [Span(tr("Credit"))] if seats else [],
        ),
        row(
            [Span(f" {titles[1]}", "dim")],
            [Span(str(board.rules.interest[price]), "dim") for price in prices],
            heads,
        ),
    ]
    lines = [paint(line, HEADING) for line in lines]
    for id in NATIONS:
        holders = [_holder(ledger, id, price, size - 1) for price in prices]
        lent = [credit(ledger, id, seat, "⚑{}" if share > _TIGHT_BOND else "{}") for seat in seats]
        line = row([Span(" "), badge(tr, id)], holders, credits(lent))
        lines.append(paint(line, HEADING if id == ledger.nation else "", Mark("nation", id)))
    return lines


def credit(ledger: Ledger, id: str, seat: int, flagged: str) -> Span:
    """What a seat has lent a nation. `flagged` is the pattern for its government's."""
    nation = ledger.board.nation(id)
    if nation.government == seat:
        return ledger.figure(lambda board: board.nation(id).credit(seat), flagged.format, "gold bold")
    return (
        ledger.figure(lambda board: board.nation(id).credit(seat))
        if nation.credit(seat)
        else Span("·", "dim")
    )


def _holder(ledger: Ledger, id: str, price: int, width: int) -> Span:
    was, now = (
        next((bond.seat for bond in board.nation(id).bonds if bond.price == price), None)
        for board in (ledger.before, ledger.board)
    )
    if now is not None:
        return Span(ledger.initials(now, width), f"{seat_colour(now)} bold" if was == now else LIT)
    if (id, price) == (ledger.nation, ledger.bond):
        return Span(f"▸{price}"[-width:], LIT)
    return Span("·", "dim")
