"""The texts in force, the Law's and the charters', each with all that it has ever said."""

from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from engine.values import Value

# Where a clan's number is expected, the Law itself.
LAW = 0

Authority: TypeAlias = Literal["start", "proposal", "proclamation", "assembly", "founding", "opinion", "law"]


class Text(Value, frozen=True):
    prose: str
    clauses: str = ""


class Bill(Value, frozen=True):
    """A change that someone wants. `rule` is 0 for a new one, and with no `text` it is a repeal.

    If the Emperor reworded it, `offered` is what its author wrote.
    """

    authority: Authority
    seat: int | None
    text: Text | None
    rule: int = 0
    clan: int = LAW
    offered: Text | None = None


class Version(Value, frozen=True):
    bill: Bill
    round: int


class Rule(Value, frozen=True):
    """A `procedure` describes what the program does, and so cannot change. `house` is not of the original."""

    number: int
    versions: tuple[Version, ...]
    procedure: bool = False
    house: bool = False
    heading: str = ""

    @property
    def text(self) -> Text | None:
        """None once repealed."""
        return self.versions[-1].bill.text

    @property
    def author(self) -> int | None:
        return self.versions[0].bill.seat

    @property
    def is_original(self) -> bool:
        return len(self.versions) == 1 and self.versions[0].bill.authority in ("start", "founding")


class Statutes(Value, frozen=True, cache_hash=True):
    """Each book is the Law or a clan's charter.

    Rules keep their place when repealed, so the nth is number n.
    """

    books: tuple[tuple[int, tuple[Rule, ...]], ...]

    def book(self, clan: int = LAW) -> tuple[Rule, ...]:
        return next((rules for owner, rules in self.books if owner == clan), ())

    def rule(self, number: int, clan: int = LAW) -> Rule | None:
        book = self.book(clan)
        return book[number - 1] if 1 <= number <= len(book) else None

    def number_for(self, bill: Bill) -> int:
        return bill.rule or len(self.book(bill.clan)) + 1

    def enacting(self, bill: Bill, round: int) -> Self:
        book, number, version = self.book(bill.clan), self.number_for(bill), Version(bill, round)
        rule = self.rule(number, bill.clan) or Rule(number, ())
        changed = (*book[: number - 1], replace(rule, versions=(*rule.versions, version)), *book[number:])
        return replace(self, books=tuple((dict(self.books) | {bill.clan: changed}).items()))

    def without_charter(self, clan: int) -> Self:
        return replace(self, books=tuple(book for book in self.books if book[0] != clan))
