"""Runs the laws that have been set off, in order of number, and all that they set off in turn.

It stops for a roll or a ballot, and can go on from there on another device. A rule that loops or runs out of
steps is undone as far as its start or the last such stop, whichever is later, and is heard no more that time.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeAlias

from msgspec.structs import replace

from engine.law import books, limits
from engine.law import events as e
from engine.law.code import Provision, code_of
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.language.spelling import key_of
from engine.law.running import houses, polls
from engine.law.running.court import Court
from engine.law.running.effects import Bailiff
from engine.law.running.program import Enter, Next, Skip, program
from engine.law.running.reader import ANSWER, CARRIED, Overrun, Reader, as_group, as_number, chance
from engine.law.scoring import ranking
from engine.law.state import Board, Cite, Frame, Meaning, Paused, Poll
from engine.tasks import Act, AskChance, Scene, Task

Tasks: TypeAlias = Sequence[Task[Board]]

_SILENCED = -1


def then(court: Court, *following: Task[Board]) -> Tasks:
    """Lets the Law answer whatever the court has done. Returns the tasks that follow, any wait first."""
    return (*Machine(court).run(), *following)


class _Run:
    """A clause under way. `start` is the board and the count of events to go back to, once it has begun."""

    __slots__ = ("at", "depth", "names", "provision", "start", "watchful")

    def __init__(
        self, provision: Provision[Any], names: dict[str, Meaning], depth: int, watchful: bool
    ) -> None:
        self.provision, self.names, self.depth, self.watchful = provision, names, depth, watchful
        self.at = 0
        self.start: tuple[Board, int] | None = None


class Machine:
    def __init__(self, court: Court, paused: Paused | None = None) -> None:
        self._court = court
        self._stack: list[_Run] = []
        # Clauses under the stack, yet to begin. They stay frames, or each roll would rebuild them all.
        self._queued: list[Frame] = []
        self._spent: dict[tuple[int, int], int] = {}
        self._steps = court.board.steps
        self._settled: set[int] = set()
        if paused:
            self._spent = {(clan, rule): steps for clan, rule, steps in paused.spent}
            court.changed.update(paused.changed)
            begun = next(n for n, frame in enumerate(paused.frames) if frame.at)
            self._queued = list(paused.frames[:begun])
            for frame in paused.frames[begun:]:
                self._resume(frame)

    def run(self) -> Tasks:
        court = self._court
        wait: Tasks = ()
        while not wait and not court.board.over and (self._stack or self._begin_more()):
            try:
                wait = self._advance(self._stack[-1])
            except Overrun:
                self._roll_back(self._stack[-1].provision[:2], looped=False)
        court.scene.board = replace(court.board, steps=self._steps)
        if court.board.over:
            court.tell(e.GameEnded(ranking(court.board)[0]))
            court.scene.end_game()
        return wait

    def rolled(self, outcomes: tuple[int, ...]) -> None:
        court, run = self._court, self._stack[-1]
        node, cite = self._awaited(), court.board.cite(*run.provision[:2])
        if isinstance(node, t.Dice):
            run.names[chance(node)] = sum(outcomes) + len(outcomes)
            court.tell(e.Rolled(node.sides, tuple(each + 1 for each in outcomes), cite))
        else:
            lots, left = as_group(run.names[chance(node)]), outcomes[0]
            for thing, weight in zip(lots[::2], lots[1::2], strict=True):
                if (left := left - weight) < 0:
                    run.names[chance(node)] = (thing,)
                    law = books.rule_of(thing)
                    court.tell(e.Drew(court.board.cite(*law) if law else court.party(thing), cite))
                    break
        self._checkpoint()

    def voted(self, poll: Poll) -> None:
        names, votes = self._stack[-1].names, poll.votes
        # A clause's names go into the state if it waits again.
        if polls.names_voters(self._court.board, poll):
            for seat in self._court.board.seats:
                names[ANSWER.format(seat)] = dict(votes).get(seat, 0)
            names[key_of("ayes")] = tuple(seat for seat, vote in votes if vote)
            names[key_of("noes")] = tuple(seat for seat, vote in votes if not vote)
        names[CARRIED] = int(polls.count(self._court, poll))
        self._checkpoint()

    def _resume(self, frame: Frame) -> None:
        clause = parse(frame.source)[frame.clause]
        provision = Provision(frame.clan, frame.rule, frame.source, frame.clause, clause)
        self._stack.append(run := _Run(provision, dict(frame.names), frame.depth, frame.watchful))
        run.at, run.start = frame.at, (self._court.board, len(self._court.scene.events)) if frame.at else None

    def _checkpoint(self) -> None:
        """Makes this the point to roll back to, so that what was rolled or voted stays in the chronicle."""
        for run in self._stack:
            run.start = run.start and (self._court.board, len(self._court.scene.events))

    def _awaited(self) -> t.Node:
        run = self._stack[-1]
        node = program(*run.provision[2:4])[run.at - 1]
        assert isinstance(node, t.Node)
        return node

    def _begin_more(self) -> bool:
        """Puts the next clauses on the stack, and returns whether there were any.

        Standing clauses look at the position once every other has had its say, and clans last.
        """
        if self._queued:
            self._resume(self._queued.pop())
            return True
        court = self._court
        court.cite = None
        if self._push(0, watchful=False) or self._watch(0):
            return True
        houses.keep_clans(court, self._settled)
        return self._push(0, watchful=False) or self._watch(0)

    def _push(self, depth: int, watchful: bool) -> bool:
        if not (pending := self._court.pending):
            return False
        self._court.pending = []
        self._stack += [
            _Run(provision, dict(names), depth, watchful) for provision, names in reversed(pending)
        ]
        return True

    def _watch(self, depth: int) -> bool:
        court = self._court
        if not (changed := court.changed):
            return False
        court.changed = set()
        for provision, watched in court.code.watchers:
            if not watched.isdisjoint(changed) and (names := court.in_scope(provision, "", {})) is not None:
                court.pending.append((provision, names))
        return self._push(depth, watchful=True)

    def _advance(self, run: _Run) -> Tasks:
        """Runs a clause until it ends, waits, or sets off other laws."""
        court, provision = self._court, run.provision
        rule = provision[:2]
        spent = self._spent.get(rule, 0)
        if spent == _SILENCED or (provision.clan and not court.board.clan(provision.clan)):
            self._stack.pop()
            return ()
        run.start = run.start or (court.board, len(court.scene.events))
        if run.depth > limits.DEEPEST_CHAIN:
            # The newest rule in the loop is the one that closed it.
            begun = Counter(each.provision[:2] for each in self._stack if each.start)
            self._roll_back(max((each for each in begun if begun[each] > 1), default=rule), looped=True)
            return ()
        allowed = min(limits.RULE_STEPS - spent, limits.MOVE_STEPS - self._steps)
        reader = Reader(court.board, court.code, *rule, run.names, allowed)
        court.cite = court.board.cite(*rule)
        try:
            wait = self._perform(run, reader)
            reader.spend(1 + len(court.pending))
        finally:
            self._spent[rule] = spent + allowed - reader.fuel
            self._steps += allowed - max(0, reader.fuel)
        if isinstance(wait, Poll):
            court.board = replace(court.board, poll=replace(wait, paused=self._paused()))
            return (polls.Voting(), Resume())
        if wait:
            return (Rolling(wait, self._paused()),)
        # A change that a standing clause set off is looked at within it, so that a loop through one shows as
        # such.
        if not self._push(run.depth + 1, run.watchful) and not (run.watchful and self._watch(run.depth + 1)):
            self._stack.pop()
        return ()

    def _perform(self, run: _Run, reader: Reader) -> Poll | tuple[int, ...] | None:
        court, steps = self._court, program(*run.provision[2:4])
        bailiff = Bailiff(court, reader, run.provision)
        while run.at < len(steps) and not court.pending and not court.board.over:
            step, reader.board, reader.code = steps[run.at], court.board, court.code
            run.at += 1
            reader.spend(1)
            if isinstance(step, Skip):
                run.at += 0 if step.unless and reader.holds(step.unless) else step.steps
            elif isinstance(step, Enter | Next):
                run.at += _loop(step, reader)
            elif isinstance(step, t.Dice | t.Draw):
                if sizes := _lots(step, reader):
                    return sizes
            elif isinstance(step, t.Ballot):
                return self._ballot(step, reader, bailiff.reach(reader.group(step.voters)))
            elif isinstance(step, t.Command) and step.verb == "stop":
                run.at = len(steps)
            else:
                bailiff.perform(step)
        return None

    def _ballot(self, node: t.Ballot, reader: Reader, asked: books.Group) -> Poll:
        """Makes the poll for a ballot that a clause calls.

        Someone asked alone is giving consent, which is no vote, and so no ban on voting stops it.
        """
        reader.spend(limits.BALLOT_STEPS)
        court, voters = self._court, tuple(sorted(filter(books.is_seat, asked)))
        bounds = [reader.number(each) for each in node.bounds]
        poll = Poll(
            "ballot",
            voters if bounds or len(voters) == 1 else court.voters(voters, reader.clan),
            threshold=reader.number(node.threshold) if node.threshold else 50,
            bounds=(bounds[0], max(bounds)) if bounds else None,
            question=node.question,
            cite=court.cite,
        )
        court.tell(e.Asked(poll.voters, poll.question, court.cite or Cite(0)))
        return poll

    def _roll_back(self, rule: tuple[int, int], looped: bool) -> None:
        court = self._court
        first = next(n for n, run in enumerate(self._stack) if run.start and run.provision[:2] == rule)
        start = self._stack[first].start
        assert start
        court.board, court.code, court.pending = start[0], code_of(start[0].statutes), []
        del court.scene.events[start[1] :], self._stack[first:]
        self._spent[rule] = _SILENCED
        court.board = replace(
            court.board, broken=court.board.broken if rule[0] or rule[1] in court.code.originals else rule[1]
        )
        court.tell(e.Overran(court.board.cite(*rule), looped))

    def _paused(self) -> Paused:
        frames = (
            Frame(*run.provision[:4], tuple(run.names.items()), run.at, run.depth, run.watchful)
            for run in self._stack
        )
        spent = ((*rule, steps) for rule, steps in self._spent.items())
        return Paused((*self._queued, *frames), tuple(spent), tuple(sorted(self._court.changed)))


def _loop(step: Enter | Next, reader: Reader) -> int:
    """Enters a loop or takes its next member, and returns how many steps to skip.

    The names that a loop borrows get their meanings back at its end.
    """
    names, loop, left = reader.names, step.loop, f"#left {step.loop.place.start}"
    if isinstance(step, Enter):
        names[left] = reader.group(loop.group)
        names.update({f"{left} {name}": names[name] for name in loop.names if name in names})
        return 0
    group = as_group(names[left])
    names[left] = group[1:]
    for name in loop.names:
        names[name] = group[:1] or names.get(f"{left} {name}", ())
    return 0 if group else step.past


def _lots(node: t.Dice | t.Draw, reader: Reader) -> tuple[int, ...]:
    """The sizes to roll. A draw leaves its lots, each followed by its weight, where its result will go."""
    if isinstance(node, t.Dice):
        reader.spend(limits.ROLL_STEPS)
        return (node.sides,) * node.count
    group = reader.group(node.group)
    weights = {each: as_number(reader.fact(node.weight.key, each)) if node.weight else 1 for each in group}
    weights = {each: weight for each, weight in weights.items() if weight > 0}
    if len(weights) < 2:
        reader.names[chance(node)] = tuple(weights)
        return ()
    reader.spend(limits.ROLL_STEPS)
    reader.names[chance(node)] = tuple(each for pair in weights.items() for each in pair)
    return (sum(weights.values()),)


class Rolling(AskChance[Board], frozen=True):
    dice: tuple[int, ...]
    paused: Paused

    def sizes(self, board: Board) -> tuple[int, ...]:
        return self.dice

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        machine = Machine(Court(scene), self.paused)
        machine.rolled(outcomes)
        return machine.run()


class Resume(Act[Board], frozen=True):
    """Goes on with the law that called the ballot just taken."""

    def run(self, scene: Scene[Board]) -> Tasks:
        poll, scene.board = scene.board.poll, replace(scene.board, poll=None)
        assert poll
        machine = Machine(Court(scene), poll.paused)
        machine.voted(poll)
        return machine.run()
