"""A guided first game: a short real one, with a lesson for each idea when it first comes up.

Lessons wait for what happens and not for a script, so the player may make any move.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.game import AnyGame
from engine.offers import Answer
from engine.requests import Choice, Over, choices_of
from engine.values import Decision, Event, Move
from sync.table.view import Moment
from tui.text.translator import N_, Translator


class Cue(NamedTuple):
    """A point at which the learner has a `choice` or the game is over, with the `events` since the last."""

    board: Any
    choice: Choice | None
    events: Sequence[Event]

    def offers(self, kind: type[Move]) -> bool:
        return self.choice is not None and any(offer.move is kind for offer in self.choice.offers)


When: TypeAlias = Callable[[Cue], bool]


class Lesson(NamedTuple):
    """A text to show when its time comes. Its `move`, if legal, is suggested instead of the easy bot's."""

    title: str
    text: str
    when: When
    move: Callable[[Any, Choice], Decision | None] | None = None


@dataclass(frozen=True)
class Guide:
    """A guided game's set-up and lessons. With this `seed`, taking every suggestion meets every lesson."""

    seats: int
    seat: int
    options: Mapping[str, Answer]
    seed: int
    lessons: Sequence[Lesson]
    facts: Callable[[Translator, Any], Mapping[str, object]]

    def taught(self, history: Sequence[Moment]) -> dict[Lesson, int]:
        """Each lesson that has come up so far, in order, with its step."""
        taught: dict[Lesson, int] = {}
        events: list[Event] = []
        for step, moment in enumerate(history):
            events += moment.events
            state = moment.position.state
            choice = next((each for each in choices_of(state.request) if each.seat == self.seat), None)
            # Nobody moves before the join, which is the first step.
            if step and (choice or isinstance(state.request, Over)):
                cue, events = Cue(state.board, choice, events), []
                taught |= {each: step for each in self.lessons if each not in taught and each.when(cue)}
        return taught

    def suggestion(self, game: AnyGame, history: Sequence[Moment], choice: Choice) -> Decision:
        step, board = len(history) - 1, history[-1].position.state.board
        wishes = (
            each.move(board, choice) for each, at in self.taught(history).items() if at == step and each.move
        )
        for wish in filter(None, wishes):
            if any(offer.admits(wish.move) for offer in choice.offers) and game.passes(
                board, self.seat, wish.move
            ):
                return wish
        return game.easy(board, choice, {}, Random(step))


def offered(kind: type[Move], from_round: int = 0) -> When:
    return lambda cue: cue.offers(kind) and cue.board.round >= from_round


def asked_in(*phases: str) -> When:
    return lambda cue: cue.choice is not None and cue.board.phase in phases


def after(kind: type[Event]) -> When:
    return lambda cue: cue.choice is not None and any(isinstance(event, kind) for event in cue.events)


def from_round(number: int) -> When:
    return lambda cue: cue.choice is not None and cue.board.round >= number


def at_the_end(cue: Cue) -> bool:
    return cue.choice is None


AT_ONCE = from_round(0)


def how_to_choose(when: When) -> Lesson:
    return Lesson(
        N_("Making a move"),
        N_(
            "After the lessons, your choices are listed here. The arrows move the cursor, the line below "
            "says what that choice would do, and Enter takes it. The cursor starts on the guide's "
            "suggestion, but any move is fine. q leaves, and the game is kept."
        ),
        when,
    )


def help_at_hand(when: When) -> Lesson:
    return Lesson(
        N_("Help at hand"),
        N_(
            "? opens the rules at the current phase, and c tells all that has happened. b asks a strong bot "
            "for a hint, with its reason. u takes a move back. Space skips the others' moves."
        ),
        when,
    )
