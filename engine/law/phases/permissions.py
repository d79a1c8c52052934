"""The moves that laws and charters add."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from engine.law import books
from engine.law import events as e
from engine.law import moves as m
from engine.law.code import Provision, keys_read
from engine.law.language import tree as t
from engine.law.running.counsel import Counsel
from engine.law.running.court import Court
from engine.law.running.machine import Tasks, then
from engine.law.running.reader import Overrun, Reader, as_number, uses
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
    """The added moves that are open to a seat. The Emperor has no turn, so his are all made at any time."""
    board, found = counsel.board, dict[str, list[Offer]]()
    for key, each in counsel.code.moves.items():
        if (name := label(board, each)) not in found:
            in_time = own_turn or each.clause.any_time or seat == board.emperor
            found[name] = offers_of(counsel, key, each, seat) if in_time else []
    return [offer for each in found.values() for offer in each]


def offers_of(counsel: Counsel, key: str, provision: Provision[t.Permission], seat: int) -> list[Offer]:
    names = counsel.in_scope(provision, "move", {"player": (seat,), "they": (seat,)})
    if names is None or _is_used_up(counsel.board, key, provision.clause, seat):
        return []
    ways = counsel.read(provision.clan, provision.rule, names, partial(_ways, provision.clause, seat))
    if not ways or counsel.ban("move", seat, key):
        return []
    return [Offer(m.Use, (("move", OneOf((label(counsel.board, provision),))), *way)) for way in ways]


def use(court: Court, seat: int, move: m.Use) -> Tasks:
    found = named(court, move.move)
    assert found
    (key, provision), board = found, court.board
    names = names_for(court, provision, seat, move)
    court.set(
        **{
            book: books.add(getattr(board, book), uses(key), seat)
            for book in ("this_turn", "this_round", "record")
        }
    )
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


def name_of(board: Board, thing: int) -> str:
    """The name of a player or a clan. A rule goes by its number."""
    if rule := books.rule_of(thing):
        return f"§{rule[1]}"
    clan = board.clan(books.of_clan(thing))
    return board.names[thing] if books.is_seat(thing) else clan.name if clan else ""


def _ways(clause: t.Permission, seat: int, reader: Reader) -> list[Fields]:
    """The ways in which a seat may make a move. If the steps run out, it has only those found by then."""
    ways: list[Fields] = []
    if reader.includes(clause.who, seat):
        with suppress(Overrun):
            _explore(clause, seat, reader, (), ways)
    return ways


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
    if not any(pick.name.key in keys_read(each) for each in (*rest, *clause.conditions, *clause.costs)):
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
    if not all(map(reader.holds, clause.conditions)):
        return False
    costs = sorted(
        (reader.declaration(unit)[0], unit, max(0, size or 0))
        for unit, size in map(reader.amount, clause.costs)
    )
    for _, same in groupby(costs, lambda cost: cost[0]):
        owed = list(same)
        if as_number(reader.fact(owed[0][1], seat)) < sum(size for _, _, size in owed):
            return False
    return True
