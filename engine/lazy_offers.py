"""Offers that are worked out only when they are wanted, for a game in which that is costly."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, TypeVar, overload

from msgspec import Struct

from engine.values import Move

# An `Offer`, whose module imports this one.
T = TypeVar("T")


class Group(Struct, frozen=True, eq=False):
    """Some kinds of move whose offers are worked out together.

    It `usually` has so many if it has any, and one that `is_sure` always has some.
    """

    offers: Callable[..., Sequence[Any]]
    kinds: tuple[type[Move], ...]
    usually: int = 1
    is_sure: bool = False


class Groups:
    """Groups in the order of their offers. At least one of them is sure."""

    def __init__(self, *groups: Group) -> None:
        self.in_order = groups
        self.by_kind = {kind: group for group in groups for kind in group.kinds}
        self.sure = sum(group.is_sure for group in groups)
        self.lots = [group for group in groups for _ in range(group.usually)]


class LazyOffers(Sequence[T]):
    """Offers that are worked out a group at a time, since checking a move needs only those of its kind.

    Each group is given the `arguments`. The whole reads and compares as a tuple.
    """

    __slots__ = ("_all", "_arguments", "_groups", "_listed")

    def __init__(self, groups: Groups, *arguments: Any) -> None:
        self._groups, self._arguments = groups, arguments
        self._listed: dict[Group, Sequence[T]] = {}
        self._all: tuple[T, ...] | None = None

    def _of(self, group: Group) -> Sequence[T]:
        if group not in self._listed:
            self._listed[group] = group.offers(*self._arguments)
        return self._listed[group]

    def group_of(self, kind: type[Move]) -> Sequence[T]:
        """The offers of this kind, with any others of their group."""
        group = self._groups.by_kind.get(kind)
        return self._of(group) if group else ()

    def has_several(self) -> bool:
        if self._groups.sure > 1:
            return True
        count = 0
        for group in self._groups.in_order:
            count += len(self._of(group))
            if count > 1:
                return True
        return False

    def draw(self, random: Random) -> T:
        """An offer at random. Each is about as likely as another, though few groups are worked out."""
        while not (offers := self._of(random.choice(self._groups.lots))):
            pass
        return random.choice(offers)

    def listed(self) -> tuple[T, ...]:
        if self._all is None:
            self._all = tuple([each for group in self._groups.in_order for each in self._of(group)])
        return self._all

    @overload
    def __getitem__(self, at: int) -> T: ...

    @overload
    def __getitem__(self, at: slice) -> tuple[T, ...]: ...

    def __getitem__(self, at: int | slice) -> T | tuple[T, ...]:
        return self.listed()[at]

    def __iter__(self) -> Iterator[T]:
        return iter(self.listed())

    def __len__(self) -> int:
        return len(self.listed())

    def __add__(self, others: tuple[T, ...]) -> tuple[T, ...]:
        return self.listed() + others

    def __radd__(self, others: tuple[T, ...]) -> tuple[T, ...]:
        return others + self.listed()

    def __eq__(self, other: object) -> bool:
        return self is other or self.listed() == other

    def __hash__(self) -> int:
        return hash(self.listed())

    def __repr__(self) -> str:
        return repr(self.listed())

    def __reduce__(self) -> tuple[type, tuple[tuple[T, ...]]]:
        return tuple, (self.listed(),)
