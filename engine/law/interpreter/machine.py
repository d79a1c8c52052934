"""Runs the laws that have been set off, in order of number, and all that they set off in turn.

It stops for a roll or a ballot, and can go on from there on another device. A rule that loops or runs out of
steps is undone as far as its start or the last such stop, whichever is later, and is heard no more that time.
"""

from collections import Counter
from collections.abc import Sequence
from operator import itemgetter
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.law import events as e
from engine.law import limits
from engine.law.code import Provision, code_of
from engine.law.interpreter import houses, polls, waits
from engine.law.interpreter.court import Court
from engine.law.interpreter.effects import Bailiff
from engine.law.interpreter.program import (
    HAPPENING,
    Derive,
    Do,
    Enter,
    Next,
    Prevail,
    Skip,
    go_round,
    program,
)
from engine.law.interpreter.reader import Overrun, Reader, as_group
from engine.law.language import tree as t
from engine.law.scoring import ranking
from engine.law.state import Board, Cite, Frame, Meaning, Paused, Poll
from engine.tasks import Act, AskChance, Scene, Task

Tasks: TypeAlias = Sequence[Task[Board]]

_SILENCED = -1
_RULE_OF = itemgetter(0, 1)


def then(court: Court, *following: Task[Board]) -> Tasks:
    """Lets the Law answer whatever the court has done. Returns the tasks that follow, any wait first."""
    is_quiet = not court.pending and court.changed.isdisjoint(court.code.watched) and not court.board.over
    if is_quiet and court.code.revised and houses.are_in_order(court):
        court.scene.board = court.board
        return following
    return (*Machine(court).run(), *following)


class _Run(Struct, eq=False, gc=False):
    """A clause under way. `start` is the board and the count of events to go back to, once it has begun."""

    provision: Provision[Any]
    names: dict[str, Meaning]
    depth: int
    watchful: bool
    at: int = 0
    start: tuple[Board, int] | None = None


class Machine:
    __slots__ = ("_court", "_queued", "_settled", "_spent", "_stack", "_steps")

    def __init__(self, court: Court, paused: Paused | None = None) -> None:
        self._court = court
        self._stack: list[_Run] = []
        # Clauses under the stack, yet to begin. They stay frames, or each roll would rebuild them all.
        self._queued: list[Frame] = []
        # The steps that each rule has spent, in the rows that a pause stores.
        self._spent: dict[tuple[int, int], tuple[int, int, int]] = {}
        self._steps = court.board.steps
        self._settled: set[int] = set()
        if paused:
            self._spent = dict(zip(map(_RULE_OF, paused.spent), paused.spent, strict=True))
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
        if court.board.over:
            court.tell(e.GameEnded(ranking(court.board)[0]))
            court.scene.end_game()
        court.scene.board = replace(court.board, steps=self._steps)
        return wait

    def rolled(self, outcomes: tuple[int, ...]) -> None:
        court, run = self._court, self._stack[-1]
        node = program(run.provision.clause, run.names)[run.at - 1]
        assert isinstance(node, t.Node)
        if not waits.rolled(court, node, run.names, outcomes, court.board.cite(*run.provision[:2])):
            run.at -= 1
        self._checkpoint()

    def voted(self, poll: Poll) -> None:
        waits.voted(self._court, poll, self._stack[-1].names)
        self._checkpoint()

    def _resume(self, frame: Frame) -> None:
        provision = self._court.provision_at(frame)
        self._stack.append(run := _Run(provision, dict(frame.names), frame.depth, frame.watchful))
        run.at, run.start = frame.at, (self._court.board, len(self._court.scene.events)) if frame.at else None

    def _checkpoint(self) -> None:
        """Makes this the point to roll back to, so that what was rolled or voted stays in the chronicle."""
        for run in self._stack:
            run.start = run.start and (self._court.board, len(self._court.scene.events))

    def _begin_more(self) -> bool:
        """Puts the next clauses on the stack, and returns whether there were any.

        Standing clauses look at the position once every other has had its say, and clans last.
        """
        if self._queued:
            self._resume(self._queued.pop())
            return True
        court = self._court
        court.cite = None
        if not court.pending and court.changed and self._watch(0):
            return True
        if not court.pending and court.board.clans:
            houses.keep_clans(court, self._settled)
        if court.pending:
            self._push(0, watchful=False)
            return True
        return bool(court.changed) and self._watch(0)

    def _push(self, depth: int, watchful: bool) -> None:
        pending, self._court.pending = self._court.pending, []
        for provision, names in pending[::-1]:
            self._stack.append(_Run(provision, names.copy(), depth, watchful))

    def _watch(self, depth: int) -> bool:
        """Puts on the stack the standing clauses that must look again, and returns whether there are any."""
        court = self._court
        changed, court.changed = court.changed, set()
        if changed.isdisjoint(court.code.watched):
            return False
        height = len(self._stack)
        for provision, watched in court.code.watchers[::-1]:
            if not watched.isdisjoint(changed):
                names = court.in_scope(provision, "", {}) if provision.clan else {}
                if names is not None:
                    self._stack.append(_Run(provision, names, depth, True))
        return len(self._stack) > height

    def _advance(self, run: _Run) -> Tasks:
        """Runs a clause until it ends, waits, or sets off other laws."""
        court, board = self._court, self._court.board
        rule = clan, number = run.provision[:2]
        spent = self._spent[rule][2] if rule in self._spent else 0
        if spent == _SILENCED or (clan and not board.clan(clan)):
            self._stack.pop()
            return ()
        if not run.start:
            run.start = board, len(court.scene.events)
        if run.depth > limits.DEEPEST_CHAIN:
            # The newest rule in the loop is the one that closed it.
            begun = Counter(each.provision[:2] for each in self._stack if each.start)
            self._roll_back(max((each for each in begun if begun[each] > 1), default=rule), looped=True)
            return ()
        allowed = limits.RULE_STEPS - spent
        if allowed > limits.MOVE_STEPS - self._steps:
            allowed = limits.MOVE_STEPS - self._steps
        reader = Reader(board, court.code, clan, number, run.names, allowed)
        court.cite = board.cite(clan, number) if clan else Cite(number)
        try:
            wait = self._perform(run, reader)
            reader.fuel -= 1 + len(court.pending)
            if reader.fuel < 0:
                raise Overrun
        finally:
            self._spent[rule] = clan, number, spent + allowed - reader.fuel
            self._steps += allowed - reader.fuel if reader.fuel > 0 else allowed
        if type(wait) is Poll:
            court.board = replace(court.board, poll=replace(wait, paused=self._paused()))
            court.tell(e.Asked(wait.voters, wait.question, wait.cite or Cite(0)))
            return (polls.Voting(), Resume())
        if type(wait) is tuple:
            return (Rolling(wait, self._paused()),)
        # A change that a standing clause set off is looked at within it, so that a loop through one shows as
        # such.
        if court.pending:
            self._push(run.depth + 1, run.watchful)
        elif not (run.watchful and court.changed and self._watch(run.depth + 1)):
            self._stack.pop()
        return ()

    def _perform(self, run: _Run, reader: Reader) -> Poll | tuple[int, ...] | None:
        court, steps = self._court, program(run.provision.clause, run.names)
        bailiff = Bailiff(court, reader, run.provision, reader.clan)
        while run.at < len(steps) and not court.pending and not court.board.over:
            step, reader.board, reader.code = steps[run.at], court.board, court.code
            run.at += 1
            reader.fuel -= 1
            if reader.fuel < 0:
                raise Overrun
            if type(step) is Do:
                bailiff.do(step)
            elif type(step) is Derive:
                bailiff.derive(step)
            elif type(step) is Skip:
                run.at += 0 if step.test and step.test(reader) else step.steps
            elif isinstance(step, (Enter, Next)):
                run.at += go_round(step, reader)
            elif isinstance(step, (t.Dice, t.Draw)):
                if sizes := waits.lots(step, reader):
                    return sizes
            elif isinstance(step, t.Ballot):
                return waits.ballot(court, step, reader, bailiff.reach(reader.group(step.voters)))
            elif isinstance(step, Prevail):
                self._prevail(run)
            elif isinstance(step, t.Command) and step.verb == "stop":
                run.at = len(steps)
            elif isinstance(step, t.Node):
                bailiff.perform(step)
        return None

    def _prevail(self, run: _Run) -> None:
        """Drops the clauses that this one replaces on its occasion, and any that they replace."""
        court, happening = self._court, run.names[HAPPENING]
        if not court.code.precedence.is_overriding(run.provision):
            return
        if not set(as_group(run.names.get("player", ()))).isdisjoint(court.exempt(run.provision)):
            return
        while self._queued and self._queued[-1].depth == run.depth:
            self._resume(self._queued.pop())
            self._stack.insert(0, self._stack.pop())
        replacing = [run.provision]
        for each in self._stack[-2::-1]:
            is_alongside = each.depth == run.depth and each.names.get(HAPPENING) == happening
            if is_alongside and any(court.code.precedence.replaces(one, each.provision) for one in replacing):
                replacing.append(each.provision)
                self._stack.remove(each)

    def _roll_back(self, rule: tuple[int, int], looped: bool) -> None:
        court = self._court
        first = next(n for n, run in enumerate(self._stack) if run.start and run.provision[:2] == rule)
        start = self._stack[first].start
        assert start
        court.board, court.code, court.pending = start[0], code_of(start[0].statutes), []
        del court.scene.events[start[1] :], self._stack[first:]
        self._spent[rule] = (*rule, _SILENCED)
        court.board = replace(
            court.board, broken=court.board.broken if rule[0] or rule[1] in court.code.originals else rule[1]
        )
        court.tell(e.Overran(court.board.cite(*rule), looped))

    def _paused(self) -> Paused:
        frames = self._queued + [
            Frame(*run.provision[:4], tuple(run.names.items()), run.at, run.depth, run.watchful)
            for run in self._stack
        ]
        return Paused(tuple(frames), tuple(self._spent.values()), tuple(sorted(self._court.changed)))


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
