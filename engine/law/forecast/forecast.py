"""What a bill would do to the present position. Its author, the Emperor and the bots all see the same."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.law import books
from engine.law import events as e
from engine.law.code import Provision, code_of, keys_read, own
from engine.law.forecast.origins import (
    without_figures,
)
from engine.law.forecast.powers import Power, powers
from engine.law.forecast.rehearsal import Outcome, both_ways, idle_round
from engine.law.forecast.samples import try_clause
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.reader import as_number
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.parser import parse
from engine.law.state import Board, Cite, Clan, Meaning
from engine.law.statutes import Bill

_SETTINGS = {*v.keyed(v.SETTINGS | v.CLAN_SETTINGS), *v.keyed(v.REVISED_SETTINGS)}
EVERY_ROUND = ("round_starts", "round_ends", "turn_starts", "turn_ends")


class Trial(NamedTuple):
    """One clause tried for one seat. With no seat, it does nothing for anyone as things stand."""

    clause: t.When | t.Permission
    seat: int | None
    outcome: Outcome


class Revaluation(NamedTuple):
    """A named number, for the seats to whom it now stands otherwise."""

    name: str
    before: int | None
    after: int | None
    seats: tuple[int, ...]


class Conflict(NamedTuple):
    """The bill and another rule both declare a name. The bill `loses`, or else prevails."""

    name: str
    rule: int
    loses: bool


@dataclass(frozen=True)
class Forecast:
    board: Board
    bill: Bill

    @cached_property
    def clauses(self) -> tuple[t.Clause, ...]:
        return parse(self.bill.text.clauses, self.board.statutes.revision) if self.bill.text else ()

    @cached_property
    def replaced(self) -> tuple[t.Clause, ...]:
        rule = self.board.statutes.rule(self.bill.rule, self.bill.clan)
        return parse(rule.text.clauses, self.board.statutes.revision) if rule and rule.text else ()

    @cached_property
    def changes_only_figures(self) -> bool:
        """Whether it amends a rule in nothing but its prose and the numbers that it gives names to."""
        rule, revision = (
            self.board.statutes.rule(self.bill.rule, self.bill.clan),
            self.board.statutes.revision,
        )
        if not (rule and rule.text and self.bill.text):
            return False
        return without_figures(rule.text.clauses, revision) == without_figures(
            self.bill.text.clauses, revision
        )

    @cached_property
    def number(self) -> int:
        return self.board.statutes.number_for(self.bill)

    @cached_property
    def before(self) -> Board:
        """The board that the bill is tried on. A clan yet to be founded is imagined with one other member."""
        board, bill = replace(self.board, poll=None), self.bill
        if bill.authority != "founding" or bill.seat is None:
            return board
        members = tuple(dict.fromkeys((bill.seat, *board.subjects)))[:2]
        clan = Clan(bill.clan, "…", bill.seat, board.round, members, bill.seat, formed=True)
        return replace(board, clans=(*board.clans, clan))

    @cached_property
    def at_once(self) -> tuple[Outcome, Outcome]:
        """What enacting the bill does at once, with the worst dice and with the best."""
        return both_ways(self.before, lambda court: court.enact(self.bill))

    @property
    def after(self) -> Board:
        return self.at_once[0].board

    @cached_property
    def next_round(self) -> tuple[Outcome, Outcome]:
        return idle_round(self.at_once[0].board), idle_round(self.at_once[1].board, lucky=True)

    @cached_property
    def income(self) -> dict[int, tuple[int, int]]:
        """The least and the most that each seat would gain in an idle round, beyond what it would anyway."""
        gains = []
        for luck, (start, end) in enumerate(zip(self.at_once, self.next_round, strict=True)):
            anyway = idle_round(self.before, bool(luck)).board
            gains.append(
                {
                    seat: end.board.gold[seat]
                    - start.board.gold[seat]
                    - (anyway.gold[seat] - self.board.gold[seat])
                    for seat in self.board.subjects
                }
            )
        return {
            seat: (min(g[seat] for g in gains), max(g[seat] for g in gains)) for seat in self.board.subjects
        }

    @cached_property
    def ending(self) -> Board | None:
        """The game's end, if the bill could bring it within a round."""
        ends = [each.board for each in (*self.at_once, *self.next_round) if each.board.over]
        sooner = [
            end for end in ends if end.winners or self.after.over or not idle_round(self.before).board.over
        ]
        return sooner[0] if sooner else None

    @cached_property
    def overruns(self) -> list[e.Overran]:
        outcomes = (*self.at_once, *self.next_round, *(each.outcome for each in self.trials))
        found = (event for each in outcomes for event in each.events if isinstance(event, e.Overran))
        anyway = idle_round(self.before).events
        return [event for event in dict.fromkeys(found) if event not in anyway]

    @property
    def cite(self) -> Cite:
        return self.before.cite(self.bill.clan, self.number)

    @cached_property
    def trials(self) -> list[Trial]:
        """The clauses that an idle round would not set off, each tried for the first seat that it touches."""
        seats = sorted(
            self.after.seats, key=lambda seat: (seat != self.bill.seat, not self.after.is_subject(seat))
        )
        found = []
        for place, clause in enumerate(self.clauses):
            if isinstance(clause, t.Permission) or (
                isinstance(clause, t.When) and clause.occasion not in ("enacted", *EVERY_ROUND)
            ):
                assert self.bill.text
                provision = Provision(self.bill.clan, self.number, self.bill.text.clauses, place, clause)
                tried = (Trial(clause, seat, try_clause(self.after, provision, seat)) for seat in seats)
                found.append(
                    next((t for t in tried if t.outcome.events), Trial(clause, None, Outcome(self.after, ())))
                )
        return found

    @cached_property
    def revaluations(self) -> list[Revaluation]:
        names = {
            c.name.key: c.name.text for c in (*self.replaced, *self.clauses) if isinstance(c, t.Definition)
        }
        counsels, found = (Counsel(self.before), Counsel(self.after)), []
        for key, name in names.items():
            changes: dict[tuple[int | None, ...], tuple[int, ...]] = {}
            for seat in self.board.subjects:
                old, new = (counsel.setting(key, seat, self.bill.clan) for counsel in counsels)
                if old != new and not isinstance(new or old, tuple):
                    pair = tuple(None if each is None else as_number(each) for each in (old, new))
                    changes[pair] = (*changes.get(pair, ()), seat)
            found += [Revaluation(name, before, after, seats) for (before, after), seats in changes.items()]
        return found

    @cached_property
    def bans(self) -> list[tuple[t.Barred, tuple[int, ...]]]:
        """Each act that the bill bars, and whom it would bar from it now."""
        counsel, found = Counsel(self.after), []
        names: dict[str, Meaning] = {"clan": (books.of_clan(self.bill.clan),)} if self.bill.clan else {}
        for act in (act for clause in self.clauses if isinstance(clause, t.Ban) for act in clause.acts):
            _, about = counsel.code.barred(act, self.bill.clan)
            seats = self.after.seats if act.act in ("proclaim", "move") else self.after.subjects
            bans = {seat: counsel.ban(act.act, seat, about, **names) for seat in seats}
            found.append(
                (act, tuple(s for s, ban in bans.items() if ban and ban[:2] == (self.bill.clan, self.number)))
            )
        return found

    @cached_property
    def conflicts(self) -> list[Conflict]:
        code, found = code_of(self.before.statutes.enacting(self.bill, 0)), []
        for clause in self.clauses:
            if isinstance(clause, t.Declaration | t.Permission):
                table: Any = code.declarations if isinstance(clause, t.Declaration) else code.permissions
                rivals = table[own(self.bill.clan, clause.name.key)]
                ours = next(each for each in rivals if each.rule == self.number)
                for other in (each for each in rivals if each.rule != self.number):
                    loses = code.prevailing(sorted((ours, other), key=lambda each: each.rule)) is other
                    found.append(Conflict(clause.name.text, other.rule, loses))
        return list(dict.fromkeys(found))

    @cached_property
    def orphans(self) -> list[int]:
        """The rules that use a name which would be left with nothing to declare it."""
        code = code_of(self.after.statutes)
        lost = {
            c.name.key
            for c in self.replaced
            if isinstance(c, t.Declaration) and c.name.key not in code.declared
        }
        return [number for number, keys in self._keys_by_rule.items() if not lost.isdisjoint(keys)]

    @cached_property
    def unread(self) -> list[t.Name]:
        """Values that the bill defines and that nothing reads: most likely a name misspelt."""
        read = set(_SETTINGS).union(*self._keys_by_rule.values())
        return [c.name for c in self.clauses if isinstance(c, t.Definition) and c.name.key not in read]

    @cached_property
    def _keys_by_rule(self) -> dict[int, set[str]]:
        rules = self.before.statutes.enacting(self.bill, 0).book(self.bill.clan).in_force
        return {
            rule.number: {
                key
                for clause in parse(rule.text.clauses if rule.text else "", self.board.statutes.revision)
                for part in (tuple(clause.children())[1:] if isinstance(clause, t.Declaration) else (clause,))
                for key in keys_read(part)
            }
            for rule in rules
        }

    @cached_property
    def powers(self) -> list[Power]:
        return powers(self.board, self.bill.text.clauses if self.bill.text else "")


forecast = lru_cache(maxsize=16)(Forecast)
