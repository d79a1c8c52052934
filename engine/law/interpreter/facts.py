"""What the books can say of a player, a clan, a law or the Proposal, without any law's help."""

from functools import lru_cache

from engine.law import books
from engine.law.books import Group
from engine.law.code import code_of
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.language.spelling import count_words, fold, initial, key_of, words_of
from engine.law.language.vocabulary import ANY_TITLE, RECORD, REVISED, THIS_ROUND
from engine.law.state import Board
from engine.law.statutes import LAW, Text

_RECORD = frozenset(map(key_of, RECORD))
_CLAUSES, _LEVIES = key_of("clauses"), key_of("levies")
_DICE, _BALLOTS = key_of("dice"), key_of("ballots")
VOTES_CAST, ABSTENTIONS = key_of("votes cast"), key_of("abstentions")
# The facts that take a search to count.
COUNTED = frozenset((_DICE, _BALLOTS, *ANY_TITLE))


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


def owns(declared: t.Counter | t.Roster, thing: int) -> bool:
    """Whether a thing is of the kind that holds a counter or a list."""
    match declared.owner:
        case "player":
            return books.is_seat(thing)
        case "table":
            return thing == books.TABLE
        case "law":
            return thing == books.PROPOSAL or books.rule_of(thing) is not None
        case "pair":
            return books.pair_of(thing) is not None
    return thing < 0


def held(board: Board, key: str, counter: t.Counter, owner: int) -> int:
    """What a counter stands at for its owner. The Proposal carries its own, which go where it goes."""
    book = board.proposal.counters if owner == books.PROPOSAL and board.proposal else board.counters
    return books.look(book, key, owner, counter.start)


def pairs(board: Board, counter: t.Counter, owners: Group, others: Group) -> Group:
    """The owners that stand for each of some players paired with each of some others."""
    found = [(a, b) for a in owners for b in others if a != b and board.is_subject(a) and board.is_subject(b)]
    return tuple(dict.fromkeys(books.of_pair(*(sorted(each) if counter.mutual else each)) for each in found))


def wording(board: Board, thing: int) -> str:
    """A name, or the whole of a text, folded."""
    if books.is_seat(thing):
        return fold(board.names[thing])
    if thing < 0:
        clan = board.clan(books.of_clan(thing))
        return fold(clan.name) if clan else ""
    text = text_of(board, thing)
    return " ".join(words_of(f"{text.prose} {text.clauses}")) if text else ""


@lru_cache(maxsize=256)
def levies(clauses: str, revision: int = 1) -> int:
    """How many of its effects take a player's gold unasked. What one pays for one's own move is no levy."""
    count = 0
    for clause in parse(clauses, revision):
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
        case "left neighbour" | "right neighbour" if board.is_subject(seat):
            ring = board.subjects
            return (ring[(ring.index(seat) + (1 if fact == "left neighbour" else -1)) % len(ring)],)
        case "office" | "title" if board.revision >= REVISED:
            return sum(1 for title in code_of(board.statutes).titles[fact] if seat in board.holders(title))
        case _ if fact in THIS_ROUND and board.revision >= REVISED:
            return books.look(board.this_round, THIS_ROUND[fact], seat)
        case _ if fact in (VOTES_CAST, ABSTENTIONS) and board.revision >= REVISED:
            return books.look(board.record, fact, seat)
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
    revision, text = board.statutes.revision, text_of(board, thing)
    if text and fact == "word":
        return count_words(text.prose) if revision >= REVISED else len(words_of(text.prose))
    if text and fact == _CLAUSES:
        return len(parse(text.clauses, revision))
    if text and fact == _LEVIES:
        return levies(text.clauses, revision)
    if revision < REVISED:
        return ()
    if text and fact in (_DICE, _BALLOTS):
        kinds = (t.Dice, t.Draw) if fact == _DICE else (t.Ballot,)
        return sum(1 for each in parse(text.clauses, revision) for n in each.walk() if isinstance(n, kinds))
    if rule and fact in ("amendment", "repeal"):
        return sum(1 for each in rule.versions[1:] if each.bill.text) if fact == "amendment" else 0
    if board.proposal and thing == books.PROPOSAL and fact in ("amendment", "repeal"):
        bill = board.proposal.bill
        return int(bool(bill.text and bill.rule) if fact == "amendment" else not bill.text)
    return ()


def text_of(board: Board, thing: int) -> Text | None:
    if where := books.rule_of(thing):
        rule = board.statutes.rule(where[1], where[0])
        return rule.text if rule else None
    return board.proposal.bill.text if board.proposal and thing == books.PROPOSAL else None
