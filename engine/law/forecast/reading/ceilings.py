"""The most that gold, counters, records and titles could come to within the horizon."""

from collections.abc import Callable, Sequence
from functools import cached_property

from engine.law import books, limits
from engine.law.code import Provision, code_of, keys_read
from engine.law.code.provisions import provisions_of
from engine.law.forecast.findings import HORIZON
from engine.law.forecast.origins import (
    is_from_the_start,
)
from engine.law.forecast.reading.rates import GROWTH, OF_ROUNDS, OF_TURNS, OF_VOTES, SMALL, usual_times
from engine.law.forecast.reading.reach import Reach
from engine.law.forecast.reading.spans import ANY, FAR, Span
from engine.law.forecast.reading.stakes import Stake, is_actor, is_each, stakes_of
from engine.law.interpreter.ladder import CHANCELLOR
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.state import Board
from engine.law.statutes import LAW

# How often an act that costs nothing is taken to be repeated.
ENDLESS = 200
# A round that is further off than this leaves everyone the time to prepare for it, or to repeal the law.
NOTICE = 7

TREASURY = ("treasury", "table", "emperor")


class Ceilings:
    """The bounds on a board's Law, given the most `gold` that a player could gather.

    `seen` are boards from a dry run. They show which ranks can be reached, and what the treasury may hold.
    """

    def __init__(self, board: Board, gold: float, seen: Sequence[Board] = ()) -> None:
        self.board, self.code, self.seats = board, code_of(board.statutes), len(board.subjects)
        self.gold, self._seen = gold, (board, *seen)
        self._known: dict[tuple[str, object], float] = {}

    def with_gold(self, gold: float) -> "Ceilings":
        other = Ceilings(self.board, gold, self._seen)
        other.provisions, other.stakes = self.provisions, self.stakes
        return other

    def under(self, board: Board) -> "Ceilings":
        """The same bounds on another Law."""
        return Ceilings(board, self.gold, self._seen[1:])

    @cached_property
    def provisions(self) -> list[Provision[t.Clause]]:
        statutes = self.board.statutes
        sources = statutes.book().sources
        return [
            each for rule, text, _ in sources for each in provisions_of(LAW, rule, text, statutes.revision)
        ]

    @cached_property
    def stakes(self) -> list[tuple[int, Stake]]:
        """Every effect in the Law, with the number of its rule."""
        return [(each.rule, stake) for each in self.provisions for stake in stakes_of(each.clause)]

    @cached_property
    def _adjustments(self) -> list[t.Adjustment]:
        return [each.clause for each in self.provisions if isinstance(each.clause, t.Adjustment)]

    def adjustments(self, key: str) -> list[t.Adjustment]:
        def applies(name: t.Name) -> bool:
            return name.key == key or (name.generic and (name.key == "value" or key.endswith(f" {name.key}")))

        return [each for each in self._adjustments if applies(each.name)]

    def _once(self, kind: str, key: object, work_out: Callable[[], float], circular: float) -> float:
        """Remembers an answer. One that depends on itself is taken to be `circular` meanwhile."""
        if (kind, key) not in self._known:
            self._known[kind, key] = circular
            self._known[kind, key] = work_out()
        return self._known[kind, key]

    def fact(self, key: str) -> Span:
        board, declared = self.board, self.code.declared.get(key)
        if declared and isinstance(counter := declared.clause, t.Counter):
            most = self._once("counter", key, lambda: self._counter(key, counter), FAR)
            return ANY if counter.options else Span(-FAR if counter.signed else 0, most)
        if key in GROWTH:
            most = max(books.look(board.record, key, seat) for seat in board.seats)
            return Span(0, most + GROWTH[key] * self.turns)
        if key == "round":
            return Span(board.round, board.round + NOTICE)
        return Span(0, self._most(key) if not declared else self.seats + 1)

    def _most(self, key: str) -> float:
        board = self.board
        match key:
            case "gold" | "amount":
                return self.gold
            case "treasury":
                takers = (each.who if each.verb == "gains" else each.other for _, each in self.stakes)
                can_be_filled = any(each and not keys_read(each).isdisjoint(TREASURY) for each in takers)
                return self.revenue + (self.gold if can_be_filled else 0)
            case "member":
                return self.seats
            case "seat":
                return self.seats + 1
            case "clan" | "every clan":
                return min(limits.MOST_CLANS, len(board.clans) + 2 * self.turns)
            case "law":
                by_author = board.statutes.book().by_author
                return max(len(by_author.get(seat, ())) for seat in board.seats) + self.turns
            case "every law":
                return len(board.statutes.book().in_force) + self.seats * self.turns
            case "age":
                return board.round + NOTICE
        return HORIZON if v.THIS_ROUND.get(key) in GROWTH else SMALL.get(key, FAR)

    @property
    def revenue(self) -> int:
        """The most that the treasury was seen to hold."""
        return max(each.gold_of(books.TABLE) for each in self._seen)

    def gold_as(self, title: str) -> float | None:
        """The most gold that a player and the richest other were seen to have, once one held a title."""
        boards = (each for each in self._seen if each.holders(title))
        return max((sum(sorted(each.gold)[-2:]) for each in boards), default=None)

    @property
    def turns(self) -> float:
        """How many turns one player could have, each further Proposal counting as one."""

        def work_out() -> float:
            extra = sum(self.total(each) for _, each in self.stakes if each.verb == "extra_turn")
            limit = (
                Reach(self, self.provisions[0].clause).value("proposal limit") if self.provisions else None
            )
            proposals = min(limits.MOST_PROPOSALS, max(1, limit.high)) if limit else 1
            return (HORIZON + min(extra, HORIZON * limits.MOST_EXTRA_TURNS)) * proposals

        return self._once("turns", "", work_out, HORIZON)

    def sources(self, key: str) -> list[Stake]:
        """The effects that can raise a counter or move it from one holder to another."""
        return [
            each
            for _, each in self.stakes
            if each.amount and each.verb in ("gains", "set", "takes", "pays", "splits")
            if key in keys_read(each.amount) or key in self._items(each.clause)
            if key in (Reach(self, each.clause).unit(each.amount), *self._items(each.clause))
        ]

    def _items(self, clause: t.Clause) -> list[str]:
        return [item.key for pick in getattr(clause, "picks", ()) for item in pick.items]

    def _counter(self, key: str, counter: t.Counter) -> float:
        held = [number for name, _, number in self.board.counters if name == key]
        sources = self.sources(key)
        changes_hands = any(each.verb in ("takes", "pays", "splits") for each in sources)
        made = sum(self.total(each) for each in sources if each.verb in ("gains", "set"))
        return min(FAR, (max([counter.start, *held]) + made) * (self.seats if changes_hands else 1))

    def uses(self, move: str) -> float:
        made = [number for name, _, number in self.board.record if name == f"#uses {move}"]
        return (
            max(made, default=0) + self.times(self.code.moves[move].clause) if move in self.code.moves else 0
        )

    def is_attainable(self, title: str) -> bool:
        """Whether someone could come to hold a title. Any other name is taken to stand for someone."""
        declared = self.code.declared.get(title)
        if not declared or not isinstance(declared.clause, t.Title):
            return True
        if any(each.holders(title) for each in self._seen):
            return True
        # The dry run has shown how far the starting Law's ladder can be climbed.
        grants = [
            stake
            for rule, stake in self.stakes
            if (stake.verb, stake.title) == ("becomes", title)
            and not (is_from_the_start(self.board, rule) and title in ("count", "duke", CHANCELLOR))
        ]
        return bool(self._once("title", title, lambda: any(map(self.may_happen, grants)), 1))

    def may_happen(self, stake: Stake) -> bool:
        return Reach(self, stake.clause).allows(stake)

    def total(self, stake: Stake) -> float:
        """The most that an effect could move for one player within the horizon."""
        reach = Reach(self, stake.clause)
        if not reach.allows(stake):
            return 0
        return max(0, reach.amount(stake.amount).high) * self.firings(stake)

    def firings(self, stake: Stake) -> float:
        """How often an effect could befall one player, whoever sets it off."""
        reach, clause = Reach(self, stake.clause), stake.clause
        times = self.times(clause)
        for group in stake.loops:
            noun = t.head(group)
            if noun and noun.key == "law" and stake.who and "author" in keys_read(stake.who):
                times *= self.fact("law").high
            elif not (
                reach.size(group) <= self.seats and len(stake.loops) == 1 and is_each(stake.who, group)
            ):
                times *= reach.size(group)
        occasion = clause.occasion if isinstance(clause, t.When) else ""
        if is_actor(stake.who, stake) or occasion in ("enacted", *OF_ROUNDS):
            return times
        return times * (self.seats if occasion in OF_TURNS or stake.who is None else 2)

    def times(self, clause: t.Clause) -> float:
        """How often one player could set a clause off."""
        if isinstance(clause, t.Permission):
            return self._once("times", clause, lambda: self._times_used(clause), ENDLESS)
        if isinstance(clause, t.When):
            return self._once("times", clause, lambda: self._times_arising(clause), ENDLESS)
        return 1

    def _times_used(self, move: t.Permission) -> float:
        reach, turns = Reach(self, move), self.turns
        periods = {"game": 1, "round": HORIZON, "turn": turns * (self.seats if move.any_time else 1)}
        bounds = [most * periods[period] for most, period in move.limits]
        for cost in move.costs:
            unit, price = reach.unit(cost), reach.amount(cost).low
            # A move that may give its price back is not limited by it.
            refunds = (
                each.verb in ("gains", "takes", "set") and each.amount and reach.unit(each.amount) == unit
                for each in stakes_of(move)
            )
            if price > 0 and not any(refunds):
                bounds.append(self.fact(unit).high // price)
        return min([ENDLESS, *bounds])

    def _times_arising(self, clause: t.When) -> float:
        occasion, about = clause.occasion, clause.about.key if clause.about else ""
        if (times := usual_times(occasion, about, self.turns)) is not None:
            return times
        if occasion in OF_VOTES:
            written = (
                each.clause for each in self.provisions if not is_from_the_start(self.board, each.rule)
            )
            asking = (each for each in written if any(isinstance(node, t.Ballot) for node in each.walk()))
            return self.turns + sum(map(self.times, asking))
        if occasion == "uses" and about in self.code.moves:
            return self.times(self.code.moves[about].clause)
        causes = [each for _, each in self.stakes if each.title == about] + self.sources(about)
        if about in self.code.declared and not any(isinstance(each.clause, t.Title) for each in causes):
            return min(ENDLESS, sum(map(self.firings, causes)))
        return ENDLESS
