"""Building a move from offers, one answer at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from engine.offers import Answer, Domain, Offer, OneOf, Range
from engine.values import Move

_FEW_OFFERS = 16


@dataclass(frozen=True)
class Draft:
    """A kind of move with some of its fields answered, and the offers that still fit."""

    offers: tuple[Offer, ...]
    answers: dict[str, Answer] = field(default_factory=dict)

    @classmethod
    def each_kind(cls, offers: Sequence[Offer]) -> list[Self]:
        kinds: dict[type[Move], list[Offer]] = {}
        for each in offers:
            kinds.setdefault(each.move, []).append(each)
        return [cls(tuple(same)) for same in kinds.values()]

    @property
    def kind(self) -> type[Move]:
        return self.offers[0].move

    @property
    def asking(self) -> str | None:
        """The next field to answer, or None once the move is whole."""
        return next((name for name, _ in self.offers[0].fields if name not in self.answers), None)

    @cached_property
    def domain(self) -> Domain:
        """What the next field may be. Offers may differ in a `OneOf`; other domains must follow from it."""
        domains = [each.fields[len(self.answers)][1] for each in self.offers]
        lists = [domain.items for domain in domains if isinstance(domain, OneOf)]
        return OneOf(tuple(dict.fromkeys(item for items in lists for item in items))) if lists else domains[0]

    @cached_property
    def _by_item(self) -> dict[Answer, list[Offer]] | None:
        """The offers that have each item of the next field, so that a list of them all is quick to make."""
        found: dict[Answer, list[Offer]] = {}
        for each in self.offers:
            if type(domain := each.fields[len(self.answers)][1]) is not OneOf:
                return None
            for item in dict.fromkeys(domain.items):
                found.setdefault(item, []).append(each)
        return found

    def answer(self, value: Answer) -> Self:
        by_item = self._by_item if len(self.offers) > _FEW_OFFERS else None
        return self._answer(value, self.offers if by_item is None else by_item.get(value, ()))

    def answer_first(self) -> Self:
        first = self.offers[0].fields[len(self.answers)][1]
        return self._answer(next(iter(first.examples())), self.offers)

    def _answer(self, value: Answer, among: Sequence[Offer]) -> Self:
        place = len(self.answers)
        fitting = tuple([each for each in among if each.fields[place][1].admits(value)])
        return replace(self, offers=fitting, answers={**self.answers, fitting[0].fields[place][0]: value})

    def settled(self) -> Self:
        """The draft with each next field answered, for as long as there is no choice.

        An amount is a cost, so it is always confirmed.
        """
        draft = self
        while draft.asking and draft.domain.is_fixed() and not isinstance(draft.domain, Range):
            draft = draft.answer_first()
        return draft

    @property
    def move(self) -> Move:
        """The move so far, with the first possible answer for each field that is still open."""
        draft = self
        while draft.asking:
            draft = draft.answer_first()
        return draft.kind(**draft.answers)
