"""The moves that laws and charters add."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from engine.law import books
from engine.law import events as e
from engine.law import moves as m
from engine.law.code import Provision, keys_read
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.interpreter.reader import Overrun, Reader, as_number, uses
from engine.law.interpreter.waits import name_of
from engine.law.language import tree as t
from engine.law.state import Board, Meaning
from engine.offers import Domain, Item, Offer, OneOf, Range

PICKS = ("first", "second", "third")

Fields = tuple[tuple[str, Domain], ...]


def label(board: Board, provision: Provision[t.Permission]) -> str:
    """The name that a move is offered under.

    A charter's move goes by its clan's name too, since two clans may each have one of that name.
    """
    clan, name = provision.clan and board.clan(provision.clan), provision.clause.name.text
    return f"{name} ({clan.name})" if clan else name


def named(counsel: Counsel, name: str) -> tuple[str, Provision[t.Permission]] | None:
    return next((each for each in counsel.code.moves.items() if label(counsel.board, each[1]) == name), None)


def _is_used_up(board: Board, key: str, clause: t.Permission, seat: int) -> bool:
    for most, span in clause.limits:
        book = board.this_turn if span == "turn" else board.this_round if span == "round" else board.record
        if books.look(book, uses(key), seat) >= most:
            return True
    return False


def offers(counsel: Counsel, seat: int, own_turn: bool) -> list[Offer]:
    """The added moves that are open to a seat. An Emperor who has no turn makes all of his at any time."""
    board = counsel.board
    has_every_move = own_turn or not board.is_subject(seat)
    found: list[Offer] = []
    named: set[str] = set()
    for key, each in counsel.code.moves.items():
        if (name := label(board, each) if each.clan else each.clause.name.text) in named:
            continue
        named.add(name)
        if (has_every_move or each.clause.any_time) and not counsel.passes_over(each, seat):
            found += offers_of(counsel, key, each, seat)
    return found


def offers_of(counsel: Counsel, key: str, provision: Provision[t.Permission], seat: int) -> list[Offer]:
    names = counsel.in_scope(provision, "move", {"player": (seat,), "they": (seat,)})
    if names is None or _is_used_up(counsel.board, key, provision.clause, seat):
        return []
    ways = counsel.read(provision.clan, provision.rule, names, partial(_ways, provision.clause, seat))
    if not ways or counsel.ban("move", seat, key):
        return []
    return [Offer(m.Use, (("move", OneOf((label(counsel.board, provision),))), *way)) for way in ways]


def counting(board: Board, key: str, seat: int) -> Board:
    """The board with one more use of a move against a seat's limits."""
    return replace(
        board,
        this_turn=books.add(board.this_turn, uses(key), seat),
        this_round=books.add(board.this_round, uses(key), seat),
        record=books.add(board.record, uses(key), seat),
    )


def use(court: Court, seat: int, move: m.Use) -> Tasks:
    found = named(court, move.move)
    assert found
    (key, provision), board = found, court.board
    names = names_for(court, provision, seat, move)
    counted = counting(board, key, seat)
    court.set(this_turn=counted.this_turn, this_round=counted.this_round, record=counted.record)
    picks = [(pick.name.text, _shown(court, names[pick.name.key])) for pick in provision.clause.picks]
    court.tell(
        e.Used(seat, provision.clause.name.text, tuple(picks), board.cite(provision.clan, provision.rule))
    )
    court.pending.append((provision, names))
    court.happen("uses", key, player=(seat,))
    return then(court)


def names_for(
    counsel: Counsel, provision: Provision[t.Permission], seat: int, move: m.Use
) -> dict[str, Meaning]:
    names = counsel.in_scope(provision, "move", {"player": (seat,), "they": (seat,)}) or {}
    for pick, field in zip(provision.clause.picks, PICKS, strict=False):
        names[pick.name.key] = _meaning(counsel.code.scoped, provision.clan, pick, getattr(move, field))
    return names


def _meaning(scoped: Callable[[str, int], str], clan: int, pick: t.Pick, item: Item) -> Meaning:
    if pick.items:
        return scoped(next((each for each in pick.items if each.text == item), pick.items[0]).key, clan)
    number = item if isinstance(item, int) else 0
    return number if pick.high else (number,)


def _shown(court: Court, meaning: Meaning) -> str:
    if isinstance(meaning, tuple):
        return name_of(court.board, meaning[0])
    return str(meaning) if isinstance(meaning, int) else court.code.name_of(meaning)


def _ways(clause: t.Permission, seat: int, reader: Reader) -> list[Fields]:
    """The ways in which a seat may make a move. If the steps run out, it has only those found by then."""
    ways: list[Fields] = []
    if reader.includes(clause.who, seat):
        try:
            _explore(clause, seat, reader, (), ways)
        except Overrun:
            return ways
    return ways


@lru_cache(maxsize=1024)
def _is_looked_at(clause: t.Permission, place: int) -> bool:
    """Whether a later pick, a condition or a price depends on one of a move's picks."""
    later = (*clause.picks[place + 1 :], *clause.conditions, *clause.costs)
    return any(clause.picks[place].name.key in keys_read(each) for each in later)


def _explore(clause: t.Permission, seat: int, reader: Reader, chosen: Fields, ways: list[Fields]) -> None:
    """Adds to `ways` each open way to make the picks that are left.

    A pick is tried value by value only if something later depends on it.
    """
    if len(chosen) == len(clause.picks):
        if _is_open(clause, seat, reader):
            ways.append(chosen)
        return
    pick, field, rest = clause.picks[len(chosen)], PICKS[len(chosen)], clause.picks[len(chosen) + 1 :]
    if not (items := _items(pick, reader)):
        return
    if not _is_looked_at(clause, len(chosen)):
        domain = Range(items[0], items[-1]) if isinstance(items, range) else OneOf(tuple(items))
        _explore(clause, seat, reader, (*chosen, (field, domain)), ways)
        return
    fitting: list[Item] = []
    try:
        for item in items:
            reader.spend(1)
            reader.names[pick.name.key] = _meaning(reader.code.scoped, reader.clan, pick, item)
            if rest:
                _explore(clause, seat, reader, (*chosen, (field, OneOf((item,)))), ways)
            elif _is_open(clause, seat, reader):
                fitting.append(item)
    finally:
        ways += [(*chosen, (field, _domain(pick, fitting)))] if fitting else []


def _items(pick: t.Pick, reader: Reader) -> Sequence[Item] | range:
    if not pick.source:
        return list(dict.fromkeys(each.text for each in pick.items))
    if pick.high:
        return range(reader.number(pick.source), reader.number(pick.high) + 1)
    return reader.group(pick.source)


def _domain(pick: t.Pick, items: list[Item]) -> Domain:
    low, high = items[0], items[-1]
    if pick.high and isinstance(low, int) and isinstance(high, int) and high - low + 1 == len(items):
        return Range(low, high)
    return OneOf(tuple(items))


def _is_open(clause: t.Permission, seat: int, reader: Reader) -> bool:
    for condition in clause.conditions:
        if not reader.holds(condition):
            return False
    # For each key in the books, the name that it is asked for by and the sum of the prices in it.
    owed: dict[str, tuple[str, int]] = {}
    for cost in clause.costs:
        unit, size = reader.amount(cost)
        key = reader.declaration(unit)[0]
        name, total = owed.get(key, (unit, 0))
        owed[key] = min(name, unit), total + max(0, size or 0)
    for key in sorted(owed):
        name, total = owed[key]
        if as_number(reader.fact(name, seat)) < total:
            return False
    return True
