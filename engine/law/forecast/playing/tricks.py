"""The acts that might be worth repeating under some laws: those that the laws listen for or count."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import Any, NamedTuple, TypeAlias

from engine.law import gallery, vetting
from engine.law import moves as m
from engine.law.code import keys_read
from engine.law.forecast.origins import (
    is_from_the_start,
)
from engine.law.interpreter.counsel import Counsel
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.language.spelling import key_of
from engine.law.phases import clans, liberties, permissions, trials
from engine.law.state import Board
from engine.offers import Offer, Range, admitting
from engine.values import Move

# Some moves to make in a row, each with the seat that makes it.
Trick: TypeAlias = tuple[tuple[int, Move], ...]

_MOST_NUMBERS, _MOST_VARIANTS = 12, 6
# Among the words of some clauses, it says that one acts as soon as a condition is met.
_WATCHES = "#watches"
_OF_GOLD = {"gift", "gains", "loses", "changes", "becomes", "ceases"}
_OF_CLANS = {"founded", "formed", "dissolved", "applies", "joins", "leaves", "member", "chief", "clan"}
_OF_CLANS |= set(map(key_of, ("clans joined", "clans founded")))


class Leads(NamedTuple):
    """What some clauses speak of: their occasions and names, and their numbers with those next to them."""

    words: frozenset[str]
    numbers: tuple[int, ...]


def leads_in(board: Board, sources: Iterable[str]) -> Leads:
    clauses = [each for source in sources for each in parse(source, board.statutes.revision)]
    words = {key for each in clauses for key in keys_read(each)}
    words |= {each.occasion for each in clauses if isinstance(each, t.When)}
    words |= {_WATCHES for each in clauses if isinstance(each, t.Victory) or getattr(each, "holders", None)}
    named = [node.value for each in clauses for node in each.walk() if isinstance(node, t.Number)]
    numbers = dict.fromkeys(
        each for each in (1, *named, *(n + step for n in named for step in (1, -1))) if each > 0
    )
    return Leads(frozenset(words), tuple(numbers)[:_MOST_NUMBERS])


def is_open(board: Board, seat: int, move: Move, own_turn: bool) -> bool:
    """Whether a seat could make one of the moves that end no turn."""
    if board.over or not board.is_subject(seat):
        return False
    counsel = Counsel(board)
    if isinstance(move, m.Use):
        found = permissions.named(counsel, move.move)
        in_time = found and (own_turn or found[1].clause.any_time)
        offers = permissions.offers_of(counsel, *found, seat) if found and in_time else []
    elif isinstance(move, m.Found):
        offers = clans.founding(counsel, seat) if own_turn else []
    elif isinstance(move, m.Apply | m.Leave | m.Deposit | m.Withdraw):
        offers = clans.offers(counsel, seat)
    else:
        offers = liberties.offers(counsel, seat, own_turn)
    return bool(admitting(offers, move)) and vetting.passes(board, seat, move)


def founding(board: Board, seat: int, helper: int) -> Trick:
    found = m.Found(gallery.clan_name(board), gallery.PLAIN_CHARTER)
    return (seat, found), (helper, m.Apply(board.clans_founded + 1))


def tricks(board: Board, seat: int, helper: int, leads: Leads, own_turn: bool) -> Iterator[Trick]:
    """What a seat could try. The `helper` receives its gifts, and may give them back."""
    counsel = Counsel(board)
    if not leads.words.isdisjoint(_OF_GOLD):
        for amount in dict.fromkeys((*leads.numbers, board.gold[seat])):
            yield ((seat, m.Give(helper, amount)),)
            yield (seat, m.Give(helper, amount)), (helper, m.Give(seat, amount))
    if not leads.words.isdisjoint(_OF_CLANS):
        yield founding(board, seat, helper)
        for clan in board.clans:
            yield ((seat, m.Leave(clan.id) if seat in clan.members else m.Apply(clan.id)),)
            yield (seat, m.Apply(clan.id)), (seat, m.Leave(clan.id))
            for amount in (1, board.gold[seat]) if clan.chief == seat else ():
                yield (seat, m.Deposit(clan.id, amount)), (seat, m.Withdraw(clan.id, amount))
    for each in trials.offers(counsel, seat):
        yield ((seat, next(each.examples()).move),)
    for key, provision in counsel.code.moves.items():
        if provision.clan or not (own_turn or provision.clause.any_time):
            continue
        if not (is_from_the_start(board, provision.rule) or _is_spoken_of(board, provision.rule, key, leads)):
            continue
        offers = permissions.offers_of(counsel, key, provision, seat)
        uses = [use for each in offers for use in _variants(each, leads)][: _MOST_VARIANTS * 2]
        yield from (((seat, use),) for use in uses)
        if "gold" in keys_read(provision.clause) and key in leads.words:
            use = uses[0] if uses else m.Use(provision.clause.name.text)
            yield from ((gift, (seat, use)) for gift in _gifts_to_hold(board, seat, helper, leads))
    if _WATCHES in leads.words:
        yield from ((gift,) for gift in _gifts_to_hold(board, seat, helper, leads))


def _is_spoken_of(board: Board, number: int, move: str, leads: Leads) -> bool:
    """Whether the leads name a move, or a counter or a title that its rule declares."""
    rule = board.statutes.rule(number)
    clauses = parse(rule.text.clauses, board.statutes.revision) if rule and rule.text else ()
    names = {move, *(each.name.key for each in clauses if isinstance(each, t.Declaration))}
    return not (leads.words.isdisjoint(names) and leads.words.isdisjoint(("gains", "changes")))


def _variants(offer: Offer, leads: Leads) -> Iterator[Move]:
    """Some ways to make a move: with the ends of each range, and with the numbers named that lie in it."""
    answers: list[Iterable[Any]] = [
        dict.fromkeys((domain.high, *filter(domain.admits, leads.numbers), domain.low))
        if isinstance(domain, Range)
        else domain.examples()
        for _, domain in offer.fields
    ]
    names = [name for name, _ in offer.fields]
    return (
        m.Use(**dict(zip(names, each, strict=True))) for each in islice(product(*answers), _MOST_VARIANTS)
    )


def _gifts_to_hold(board: Board, seat: int, helper: int, leads: Leads) -> Iterator[tuple[int, Move]]:
    """The gifts that would leave a seat with just one of the numbers named."""
    for number in leads.numbers[1:4]:
        if (spare := board.gold[seat] - number) > 0:
            yield seat, m.Give(helper, spare)
        elif spare < 0:
            yield helper, m.Give(seat, -spare)
