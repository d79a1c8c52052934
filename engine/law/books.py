"""The Scribe's books: sorted rows of (name, owner, entry), which are immutable and yet quick to search.

An owner is a seat's number, or one of the numbers below that stand for other things.
"""

from bisect import bisect_left
from operator import itemgetter
from typing import TypeAlias

Group: TypeAlias = tuple[int, ...]
Book: TypeAlias = tuple[tuple[str, int, int], ...]

PROPOSAL, TABLE = 98, 99
_FIRST_RULE, _RULES_A_BOOK = 100, 1_000_000
_ENTRY = itemgetter(2)
_FIRST_PAIR = -1_000_000_000


def is_seat(thing: int) -> bool:
    return 0 <= thing < PROPOSAL


def of_clan(clan: int) -> int:
    """The owner that stands for a clan. It also turns such an owner back into the clan's number."""
    return -clan


def of_rule(clan: int, number: int) -> int:
    return _FIRST_RULE + clan * _RULES_A_BOOK + number


def rule_of(thing: int) -> tuple[int, int] | None:
    return divmod(thing - _FIRST_RULE, _RULES_A_BOOK) if thing >= _FIRST_RULE else None


def of_pair(seat: int, other: int) -> int:
    """The owner of what one seat holds toward another. It is in the books only, and never in a group."""
    return _FIRST_PAIR - seat * PROPOSAL - other


def pair_of(owner: int) -> tuple[int, int] | None:
    return divmod(_FIRST_PAIR - owner, PROPOSAL) if owner <= _FIRST_PAIR else None


def without(group: Group, thing: int) -> Group:
    """A group without one of its members."""
    at = group.index(thing)
    return group[:at] + group[at + 1 :]


def look(book: Book, name: str, owner: int, otherwise: int = 0) -> int:
    at = bisect_left(book, (name, owner))
    return book[at][2] if at < len(book) and book[at][0] == name and book[at][1] == owner else otherwise


def entries(book: Book, name: str, owner: int) -> Group:
    start = bisect_left(book, (name, owner))
    if start == len(book) or book[start][0] != name:
        return ()
    return tuple(map(_ENTRY, book[start : bisect_left(book, (name, owner + 1), start)]))


def write(book: Book, name: str, owner: int, *values: int) -> Book:
    """The book with these values in place of whatever that owner had under that name."""
    start, end = bisect_left(book, (name, owner)), bisect_left(book, (name, owner + 1))
    return book[:start] + tuple([(name, owner, value) for value in sorted(values)]) + book[end:]


def add(book: Book, name: str, *owners: int) -> Book:
    """The book with one more in the count of each owner."""
    rows = list(book)
    for owner in owners:
        at = bisect_left(rows, (name, owner))
        if at < len(rows) and (row := rows[at])[1] == owner and row[0] == name:
            rows[at] = name, owner, row[2] + 1
        else:
            rows.insert(at, (name, owner, 1))
    return tuple(rows)
