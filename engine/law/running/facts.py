"""What the books can say of a player, a clan, a law or the Proposal, without any law's help."""

from functools import lru_cache

from engine.law import books
from engine.law.books import Group
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.language.spelling import fold, initial, key_of, words_of
from engine.law.language.vocabulary import RECORD
from engine.law.state import Board
from engine.law.statutes import LAW, Text

_RECORD = frozenset(map(key_of, RECORD))
_CLAUSES, _LEVIES = key_of("clauses"), key_of("levies")


def of(board: Board, fact: str, thing: int) -> int | Group:
    """The value of a fact about a thing, or an empty group if such a thing does not have it."""
    if fact == "gold":
        return board.gold_of(thing)
    if fact in ("initial", "letter"):
        name = wording(board, thing)
        return initial(name) if fact == "initial" else len(name.replace(" ", ""))
    if books.is_seat(thing):
        return _of_player(board, fact, thing)
    if thing < 0:
        return _of_clan(board, fact, books.of_clan(thing))
    return _of_text(board, fact, thing)


def wording(board: Board, thing: int) -> str:
    """A name, or the whole of a text, folded."""
    if books.is_seat(thing):
        return fold(board.names[thing])
    if thing < 0:
        clan = board.clan(books.of_clan(thing))
        return fold(clan.name) if clan else ""
    text = _text(board, thing)
    return " ".join(words_of(f"{text.prose} {text.clauses}")) if text else ""


@lru_cache(maxsize=256)
def levies(clauses: str) -> int:
    """How many of its effects take a player's gold unasked. What one pays for one's own move is no levy."""
    count = 0
    for clause in parse(clauses):
        for node in clause.walk():
            if isinstance(node, t.Assign) or (isinstance(node, t.Listing) and not node.adds):
                if isinstance(node.target, t.Of) and node.target.fact.key == "gold":
                    count += 1
            elif isinstance(node, t.Deeds):
                noun = node.who.key if isinstance(node.who, t.Name) and not node.who.generic else ""
                willing = noun in ("treasury", "table", "emperor") or (
                    isinstance(clause, t.Permission) and noun == "player"
                )
                count += sum(
                    deed.verb == "takes"
                    or (deed.verb in ("loses", "pays", "splits", "is_fined") and not willing)
                    for deed in node.deeds
                    if deed.amount and (deed.amount.unit is None or deed.amount.unit.key == "gold")
                )
    return count


def _of_player(board: Board, fact: str, seat: int) -> int | Group:
    if fact in _RECORD:
        return books.look(board.record, fact, seat)
    match fact:
        case "suspension":
            return board.suspension[seat]
        case "seat":
            return seat + 1
        case "clan":
            return tuple(books.of_clan(clan.id) for clan in board.clans_of(seat) if clan.formed)
        case "law":
            return tuple(
                [books.of_rule(LAW, number) for number in board.statutes.book().by_author.get(seat, ())]
            )
        case "left neighbour" | "right neighbour" if seat != board.emperor:
            ring = board.subjects
            return (ring[(ring.index(seat) + (1 if fact == "left neighbour" else -1)) % len(ring)],)
    return ()


def _of_clan(board: Board, fact: str, id: int) -> int | Group:
    if not (clan := board.clan(id)):
        return ()
    match fact:
        case "member":
            return clan.members
        case "chief":
            return () if clan.chief is None else (clan.chief,)
        case "founder":
            return (clan.founder,)
        case "age":
            return board.round - clan.round
    return ()


def _of_text(board: Board, fact: str, thing: int) -> int | Group:
    where = books.rule_of(thing)
    rule = board.statutes.rule(where[1], where[0]) if where else None
    if fact == "author":
        author = rule.author if rule else board.proposal.bill.seat if board.proposal and not where else None
        return () if author is None else (author,)
    if rule and fact in ("age", "number"):
        return rule.number if fact == "number" else board.round - rule.versions[0].round
    if text := _text(board, thing):
        if fact == "word":
            return len(words_of(text.prose))
        if fact in (_CLAUSES, _LEVIES):
            return len(parse(text.clauses)) if fact == _CLAUSES else levies(text.clauses)
    return ()


def _text(board: Board, thing: int) -> Text | None:
    if where := books.rule_of(thing):
        rule = board.statutes.rule(where[1], where[0])
        return rule.text if rule else None
    return board.proposal.bill.text if board.proposal and thing == books.PROPOSAL else None
