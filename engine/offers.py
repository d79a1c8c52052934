"""Offers describe legal moves without listing them: a kind of move, and what each field may be."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, product
from random import Random
from typing import TypeAlias

from engine.errors import IllegalMove
from engine.lazy_offers import LazyOffers
from engine.values import Decision, Move, Pass, Tagged, Value

Item: TypeAlias = int | str | bool | None
Answer: TypeAlias = Item | tuple[Item, ...]

MOST_EXAMPLES = 16


class OneOf(Tagged, frozen=True):
    items: tuple[Item, ...]

    def admits(self, value: object) -> bool:
        # True == 1, so equality alone would let a flag stand for a number.
        items = self.items
        return value in items and type(items[items.index(value)]) is type(value)

    def examples(self) -> Iterable[Answer]:
        return self.items

    def sample(self, random: Random) -> Answer:
        return random.choice(self.items)

    def is_fixed(self) -> bool:
        return len(self.items) == 1


class SomeOf(Tagged, frozen=True):
    """From `fewest` to `most` different items, in any order."""

    items: tuple[Item, ...]
    fewest: int
    most: int

    def admits(self, value: object) -> bool:
        return (
            isinstance(value, tuple)
            and self.fewest <= len(value) <= self.most
            and all(map(OneOf(self.items).admits, value))
            and len(set(value)) == len(value)
        )

    def examples(self) -> Iterable[Answer]:
        sizes = range(self.fewest, self.most + 1)
        return islice((some for size in sizes for some in combinations(self.items, size)), MOST_EXAMPLES)

    def sample(self, random: Random) -> Answer:
        return tuple(random.sample(self.items, random.randint(self.fewest, self.most)))

    def is_fixed(self) -> bool:
        return self.most == 0 or self.fewest == len(self.items)


class Range(Tagged, frozen=True):
    """Whole numbers from `low` to `high`, both included."""

    low: int
    high: int
    step: int = 1

    @property
    def numbers(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def admits(self, value: object) -> bool:
        return type(value) is int and value in self.numbers

    def examples(self) -> Iterable[Answer]:
        numbers = self.numbers
        return dict.fromkeys((numbers[0], numbers[len(numbers) // 2], numbers[-1]))

    def sample(self, random: Random) -> Answer:
        return random.choice(self.numbers)

    def is_fixed(self) -> bool:
        return len(self.numbers) == 1


class Text(Tagged, frozen=True):
    """A player's own words. `example` is what bots and lists of moves fill in."""

    longest: int
    example: str
    optional: bool = False

    def admits(self, value: object) -> bool:
        return (
            isinstance(value, str) and len(value) <= self.longest and (self.optional or bool(value.strip()))
        )

    def examples(self) -> Iterable[Answer]:
        return (self.example,)

    def sample(self, random: Random) -> Answer:
        return self.example

    def is_fixed(self) -> bool:
        return False


Domain: TypeAlias = OneOf | SomeOf | Range | Text


def _each_varied(answers: list[tuple[Answer, ...]]) -> Iterator[tuple[Answer, ...]]:
    first = tuple(each[0] for each in answers)
    yield first
    for place, each in enumerate(answers):
        yield from ((*first[:place], other, *first[place + 1 :]) for other in each[1:])


class Offer(Value, frozen=True):
    """A kind of move, and what each of its fields may be.

    Every combination of its fields is legal. Fields that depend on each other take several offers. If
    `sealed` is not empty the move comes with a secret, which must fit one of those offers. Their first
    example is the secret's default.
    """

    move: type[Move]
    fields: tuple[tuple[str, Domain], ...] = ()
    sealed: tuple["Offer", ...] = ()

    def admits(self, move: Move) -> bool:
        if type(move) is not self.move:
            return False
        for name, domain in self.fields:  # noqa: SIM110
            if not domain.admits(getattr(move, name)):
                return False
        return True

    def examples(self) -> Iterator[Decision]:
        """Every decision on offer, but only a few values of a range, a text or a large subset.

        For a form, each field is varied in turn while the others keep their first value.
        """
        names = [name for name, _ in self.fields]
        secrets: list[Move | None] = [decision.move for decision in examples(self.sealed)] or [None]
        answers = [tuple(domain.examples()) for _, domain in self.fields]
        for values in _each_varied(answers) if self.move.is_form else product(*answers):
            move = self.move(**dict(zip(names, values, strict=True)))
            yield from (Decision(move, secret) for secret in secrets)

    def sample(self, random: Random) -> Decision:
        answers = {}
        for name, domain in self.fields:
            answers[name] = domain.sample(random)
        move = self.move(**answers)
        return Decision(move, random.choice(self.sealed).sample(random).move if self.sealed else None)

    def sealing(self, *secrets: "Offer") -> "Offer":
        return Offer(self.move, self.fields, secrets)


def offer(move: type[Move], /, **fields: Domain) -> Offer:
    """Makes an offer. Its fields are asked of a player in the order given here."""
    return Offer(move, tuple(fields.items()))


PASS = offer(Pass)


def examples(offers: Iterable[Offer]) -> Iterator[Decision]:
    for each in offers:
        yield from each.examples()


def kinds_in(offers: Iterable[Offer]) -> set[type[Move]]:
    """The kinds of move on offer, whether open or sealed."""
    return {each.move for public in offers for each in (public, *public.sealed)}


def is_forced(offers: Sequence[Offer]) -> bool:
    """Whether the offers leave exactly one decision."""
    if (type(offers) is LazyOffers and offers.has_several()) or len(offers) != 1:
        return False
    (only,) = offers
    for _, domain in only.fields:
        if not domain.is_fixed():
            return False
    return not only.sealed or is_forced(only.sealed)


def admitting(offers: Iterable[Offer], move: Move) -> Offer | None:
    kind = type(move)
    for each in offers.group_of(kind) if type(offers) is LazyOffers else offers:
        if each.move is kind and (not each.fields or each.admits(move)):
            return each
    return None


def matching(offers: Sequence[Offer], move: Move) -> Offer:
    """The offer that admits the move. Otherwise raises, naming the first field that nothing admits."""
    if found := admitting(offers, move):
        return found
    near = [dict(each.fields) for each in offers if each.move is type(move)]
    if not near:
        kinds = tuple(dict.fromkeys(each.move.kind() for each in offers))
        raise IllegalMove("move_not_offered", move=move.kind(), offered=kinds)
    for name in near[0]:
        fitting = [fields for fields in near if fields[name].admits(getattr(move, name))]
        if not fitting:
            break
        near = fitting
    domains = tuple(dict.fromkeys(fields[name] for fields in near))
    raise IllegalMove("value_not_offered", move=move.kind(), field=name, offered=domains)
