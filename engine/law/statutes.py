"""The texts in force, the Law's and the charters', each with all that it has ever said."""

from bisect import bisect_left
from functools import cached_property
from operator import attrgetter
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeAlias

from msgspec.structs import replace

from engine.values import Value

# Where a clan's number is expected, the Law itself.
LAW = 0

_NUMBER = attrgetter("number")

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


class Source(NamedTuple):
    """A rule's clauses: all that running it needs to know of it."""

    rule: int
    clauses: str
    is_original: bool


class Rule(Value, frozen=True, cache_hash=True):
    """A rule of the Law or an article of a charter, with every version of it.

    A `procedure` describes what the program does, and so cannot change. From revision 3 the shipped Law has
    none. `house` is not of the original.
    """

    number: int
    versions: tuple[Version, ...]
    procedure: bool = False
    house: bool = False
    heading: str = ""

    @property
    def text(self) -> Text | None:
        """The rule's present text, or None once it is repealed."""
        return self.versions[-1].bill.text

    @property
    def author(self) -> int | None:
        return self.versions[0].bill.seat

    @property
    def is_original(self) -> bool:
        return len(self.versions) == 1 and self.versions[0].bill.authority in ("start", "founding")

    @property
    def source(self) -> Source | None:
        text = self.versions[-1].bill.text
        return Source(self.number, text.clauses, self.is_original) if text and text.clauses else None


class Book(Value, frozen=True, dict=True, gc=True, cache_hash=True):
    """The Law or a clan's charter. Rules keep their place when repealed, so the nth is number n."""

    clan: int
    rules: tuple[Rule, ...] = ()

    @cached_property
    def in_force(self) -> list[Rule]:
        return [rule for rule in self.rules if rule.versions[-1].bill.text]

    @cached_property
    def changeable(self) -> tuple[int, ...]:
        return tuple([rule.number for rule in self.in_force if not rule.procedure])

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        return tuple([source for rule in self.in_force if (source := rule.source)])

    def with_rule(self, rule: Rule) -> "Book":
        """The book with a rule added or changed. Its lists are carried over, to save making them again."""
        number, rules = rule.number, list(self.rules)
        was = rules[number - 1] if number <= len(rules) else None
        rules[number - 1 : number] = [rule]
        book = Book(self.clan, tuple(rules))
        in_force, changeable, sources = self.in_force.copy(), self.changeable, self.sources
        stood, stands = bool(was and was.text), bool(rule.text)
        at = bisect_left(in_force, number, key=_NUMBER)
        in_force[at : at + stood] = [rule] if stands else []
        if stood != stands and not rule.procedure:
            at = bisect_left(changeable, number)
            changeable = changeable[:at] + ((number,) if stands else ()) + changeable[at + stood :]
        old, new = was.source if was else None, rule.source
        if old or new:
            at = bisect_left(sources, (number,))
            sources = sources[:at] + ((new,) if new else ()) + sources[at + bool(old) :]
        vars(book).update(in_force=in_force, changeable=changeable, sources=sources)
        return book

    @cached_property
    def by_author(self) -> dict[int | None, list[int]]:
        found: dict[int | None, list[int]] = {}
        for rule in self.in_force:
            found.setdefault(rule.author, []).append(rule.number)
        return found


class Statutes(Value, frozen=True, dict=True, gc=True, cache_hash=True, omit_defaults=True):
    books: tuple[Book, ...]
    # The revision in whose language the clauses are read. Revisions 1 and 2 share one, and both store 1.
    revision: int = 1
    # Statutes are slow to compare, so `code_of` keeps their index on them.
    code: ClassVar[Any] = None

    @cached_property
    def by_clan(self) -> dict[int, Book]:
        return {book.clan: book for book in self.books}

    def book(self, clan: int = LAW) -> Book:
        return self.by_clan.get(clan) or Book(clan)

    def rule(self, number: int, clan: int = LAW) -> Rule | None:
        rules = self.book(clan).rules
        return rules[number - 1] if 1 <= number <= len(rules) else None

    def number_for(self, bill: Bill) -> int:
        return bill.rule or len(self.book(bill.clan).rules) + 1

    def enacting(self, bill: Bill, round: int) -> Self:
        number = self.number_for(bill)
        book = self.book(bill.clan)
        rule = book.rules[number - 1] if number <= len(book.rules) else Rule(number, ())
        book = book.with_rule(replace(rule, versions=(*rule.versions, Version(bill, round))))
        by_clan = self.by_clan | {bill.clan: book}
        statutes = replace(self, books=tuple(by_clan.values()))
        vars(statutes)["by_clan"] = by_clan
        return statutes

    def without_charter(self, clan: int) -> Self:
        return replace(self, books=tuple(book for book in self.books if book.clan != clan))
