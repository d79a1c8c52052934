"""What the shared screens and the command line need each game to put into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from typing import ClassVar, Generic, NamedTuple, Self

from engine.drafts import Draft
from engine.offers import Item, OneOf, Range, SomeOf, matching
from engine.requests import Choice
from engine.tasks import B
from engine.values import Decision, Event, Move, Pass
from tui.text.beats import Beat
from tui.text.prompter import Label, OrderPrompter, Prompter
from tui.text.rulebook import Section
from tui.text.summary import Ending, Gain, RoundSummary, SummaryRow, changes
from tui.text.translator import N_, Translator

_UNMET = {
    "illegal": N_("The rules do not allow that move now."),
    "disagree": N_("Another of your orders does not agree with it."),
}


class Measure(NamedTuple):
    """One of the figures by which a hint compares two moves."""

    name: str
    more_is_better: bool = True
    places: int = 1


class Tile(NamedTuple):
    """One thing on the table, as a mail shows it. `colour` names one of the theme's."""

    title: str
    lines: Sequence[str] = ()
    note: str = ""
    colour: str = ""
    figures: Sequence[tuple[str, str]] = ()  # a few, each with its name


class Overview(NamedTuple):
    """The position for a mail: the round, a line on the stage of play, and tiles under their headings."""

    round: int | None
    stage: str
    groups: Mapping[str, Sequence[Tile]]


class Caption(NamedTuple):
    """What is said under the board while it holds on a big moment. `then` is what comes next."""

    title: str
    text: str
    then: str = ""


class Wording(ABC, Generic[B]):
    # The message for each id of the game's own `IllegalMove`s.
    objections: ClassVar[Mapping[str, str]]
    # For each section of the rulebook, the ids of the objections that rest on it.
    rules_broken: ClassVar[Mapping[str, str]]
    # The name and the explanation of each set-up option.
    options: ClassVar[Mapping[str, tuple[str, str]]]
    # The kinds of event that open a new part of the chronicle.
    headings: ClassVar[tuple[type[Event], ...]]
    # For each of its `Strategy`'s measures, and for each group in its `Census`.
    measures: ClassVar[Mapping[str, Measure]]
    groups: ClassVar[Mapping[str, str]]

    # What the replay's chart shows.
    yardstick: ClassVar[str]
    prompter: type[Prompter[B]]
    orders: type[OrderPrompter[B]] = OrderPrompter

    # The kinds of move that decline or finish. Every menu gives them the key 0.
    passes: ClassVar[tuple[type[Move], ...]] = (Pass,)

    # The kinds of move that are hard to take back. They ask their first question even if it has one answer.
    confirmed: ClassVar[tuple[type[Move], ...]] = ()

    # Whether players' own text can make a preview slow. On a host it is then worked out in the background.
    has_slow_previews: ClassVar[bool] = False

    # The fields whose questions open on the answer that the seat last gave.
    remembered: ClassVar[tuple[str, ...]] = ()

    # In a game with asides: the name of their key, and their task.
    aside: ClassVar[tuple[str, str]] = ("", "")

    def __init__(self, tr: Translator, names: Sequence[str]) -> None:
        self.tr = tr
        self.names = names
        self.names_voters = True
        # The seats whose bots give their reasons at the table.
        self.talkers: frozenset[int] = frozenset()
        # What follows the rulebook in a game that has a player's own data.
        self.own_sections: Sequence[Section] = ()

    def without_voters(self) -> Self:
        """This wording, but with the count alone for every vote, even one that the chronicle names."""
        wording = copy(self)
        wording.names_voters = False
        return wording

    def option(self, name: str) -> tuple[str, str]:
        """The title and the explanation of a set-up option."""
        title, about = self.options[name]
        return self.tr(title), self.tr(about)

    def measure(self, name: str) -> Measure:
        return self.measures[name]

    def group(self, name: str) -> str:
        return self.tr(self.groups[name])

    def setting(self, value: Item, seats: int) -> Label:
        """A value of a set-up option. Its note is what that means for so many seats."""
        return Label(self.tr("yes") if value is True else self.tr("no") if value is False else str(value))

    @abstractmethod
    def event(self, board: B, event: Event) -> str:
        """Words an event in the present tense, so that it also serves as a preview."""

    def table_talk(self, board: B, event: Event) -> tuple[int, str] | None:
        """A seat, and the short line in which a bot there would give its reason for an event.

        It is worked out from what is public, and so is in each reader's language and in no record.
        `board` may be as it stood at the event, or at the end of its step.
        """
        return None

    def caption(self, beat: Beat[B]) -> Caption:
        """Words a big moment. The ending shows the same words for a turning point."""
        return Caption("", self.event(beat.board, beat.event))

    def brief_score(self, board: B, seat: int) -> str:
        """A seat's result in a few cells, for standings that have no room for all its `scores`."""
        figure = self.fortunes(board).get(seat)
        return "" if figure is None else self.tr.number(figure)

    def turning_title(self, beat: Beat[B]) -> str:
        """The title of a turning point, where the change in the `fortunes` alone would mislead."""
        return ""

    def round_summary(self, beats: Sequence[Beat[B]]) -> RoundSummary:
        """Sums up a round from its beats. By default, each seat's reason is its largest gain or loss."""
        gains = [
            Gain(seat, "", amount, self.event(beat.board, beat.event))
            for beat in beats
            for seat, amount in changes(beat, self.fortunes)
        ]
        reasons = {gain.seat: gain.sentence for gain in sorted(gains, key=lambda gain: abs(gain.amount))}
        was, now = self.fortunes(beats[0].before), self.fortunes(beats[-1].board)
        rows = [SummaryRow(seat, (), was.get(seat, 0), now[seat], reasons.get(seat, "")) for seat in now]
        return RoundSummary((), rows, gains)

    def ending(self, board: B, ranking: Sequence[Sequence[int]]) -> Ending:
        return Ending()

    def secret_title(self, board: B) -> str:
        """The title of the page on which a secret choice is made now."""
        return self.tr("A secret choice")

    def secret_task(self, board: B, choice: Choice) -> str:
        """The question on that page."""
        return self.task(board, choice)

    def disclosure(self, board: B) -> str:
        """What will be published of the vote that is under way. It is empty if there is none."""
        return ""

    def task(self, board: B, choice: Choice) -> str:
        return self.prompter(self.tr, self.names, board, choice.seat).task(choice)

    def unfolds(self, kind: type[Move]) -> bool:
        """Whether the opening menu may list each first answer of this kind, which saves a question."""
        return kind not in self.orders.kinds or kind in self.orders.unfolded

    def arranged(self, kinds: list[Draft]) -> list[Draft]:
        """The kinds of move in the order of the opening menu."""
        return kinds

    def listed(self, board: B, seat: int, draft: Draft, items: tuple[Item, ...]) -> Sequence[Item]:
        """The answers for a draft's next field, in the order of its menu."""
        return items

    def most_times(self, board: B, move: Move) -> int:
        """How many times running the move could be made, as for a stack of units. The menu asks how many."""
        return 1

    def how_many(self, board: B, move: Move) -> str:
        """The question for that."""
        return self.tr("how many?")

    def interrupts(self, board: B) -> bool:
        """Whether what is asked now may come between those moves, as a battle does."""
        return False

    def completes_a_move(self, choice: Choice) -> bool:
        """Whether a question only completes the seat's last move, so that Esc takes that move back."""
        return False

    def settled(self, board: B, seat: int, draft: Draft) -> Draft:
        """The draft with each next field answered, for as long as only one answer is sensible."""
        return draft if draft.kind in self.confirmed else draft.settled()

    def label(self, board: B, seat: int, draft: Draft) -> Label:
        return self._prompter_of(draft.kind, board, seat).label(draft)

    def question(self, board: B, seat: int, draft: Draft) -> str:
        return self._prompter_of(draft.kind, board, seat).question(draft)

    def item(self, board: B, seat: int, draft: Draft, item: Item) -> Label:
        return self._prompter_of(draft.kind, board, seat).item(draft, item)

    def _prompter_of(self, kind: type[Move], board: B, seat: int) -> Prompter[B]:
        prompter = self.orders if kind in self.orders.kinds else self.prompter
        return prompter(self.tr, self.names, board, seat)

    def order(self, board: B, seat: int, move: Move) -> str:
        """A standing order from the tables of `orders`, in a sentence. It is empty for any other move."""
        if type(move) not in self.orders.kinds:
            return ""
        return self.orders(self.tr, self.names, board, seat).sentence(move)

    def unmet(self, reason: str) -> str:
        """Why a standing order was not used."""
        return self.tr({**_UNMET, **self.orders.reasons}.get(reason, _UNMET["illegal"]))

    @abstractmethod
    def hint(self, board: B, seat: int, move: Move) -> str:
        """What a move would cost and do. If empty, the move's own events are shown instead.

        For a standing order, the order itself in a sentence.
        """

    def advice(self, board: B, seat: int, draft: Draft) -> str:
        """The hint for the option under the cursor, which may leave later fields open."""
        return self.hint(board, seat, draft.move)

    def reason(self, board: B, seat: int, move: Move) -> str:
        """Why a player would make a move that the strong bot advises, if the game can say."""
        return ""

    def secret(self, board: B, seat: int, secret: Move) -> str:
        """Reminds a seat of its secret choice."""
        return self.hint(board, seat, secret)

    def decision(self, board: B, choice: Choice, decision: Decision) -> list[str]:
        """The options that a player would pick to make a decision, and then what it does."""
        seat, move, offers = choice.seat, decision.move, choice.offers
        if decision.secret:
            move, offers = decision.secret, matching(offers, move).sealed
        draft = Draft(tuple(each for each in offers if each.move is type(move)))
        if draft.asking and isinstance(draft.domain, OneOf) and self.unfolds(draft.kind):
            draft = draft.answer(getattr(move, draft.asking))
        draft = self.settled(board, seat, draft)
        picks = [self.label(board, seat, draft).text.removesuffix("…")]
        while draft.asking:
            answer, domain = getattr(move, draft.asking), draft.domain
            if isinstance(domain, OneOf | SomeOf):
                items = answer if isinstance(answer, tuple) else (answer,)
                named = self.tr.series(self.item(board, seat, draft, each).text for each in items)
                picks.append(named or self.tr("none"))
            elif isinstance(domain, Range):
                picks.append(self.tr.number(answer))
            draft = draft.answer(answer).settled()
        return [" › ".join(picks), self.hint(board, seat, move)]

    def suggestion(self, board: B, choice: Choice, decision: Decision) -> str:
        """The way to a decision through the menus."""
        return self.decision(board, choice, decision)[0]

    @abstractmethod
    def counted(self, board: B, group: str, item: str) -> str:
        """The name of an item in the game's `Census`, or of one of its "offices" or "endings"."""

    @abstractmethod
    def position(self, board: B) -> list[str]:
        """The whole board as plain lines."""

    def overview(self, board: B) -> Overview:
        """The position for a narrow page. It is not encrypted, so it must not tell how anyone voted."""
        return Overview(None, "", {self.tr("On the table"): [Tile("", self.position(board))]})

    @abstractmethod
    def rulebook(self, board: B) -> list[Section]:
        """The rulebook's sections, in the order of reading."""

    @abstractmethod
    def section_now(self, board: B) -> str:
        """The id of the rulebook's section on the current phase."""

    @abstractmethod
    def components(self, board: B) -> list[Section]:
        """Whatever lies on the table, in more words than the board has room for."""

    @abstractmethod
    def scores(self, board: B) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
        """The headings of the standings, and a row for each seat."""

    @abstractmethod
    def fortunes(self, board: B) -> Mapping[int, int]:
        """Each seat's figure by the `yardstick`, for the seats that it applies to."""
