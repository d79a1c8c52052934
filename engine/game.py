"""What a game must supply, and the pure function that it gets in return."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from copy import copy
from functools import cached_property
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Self, TypeAlias

from msgspec.structs import replace

from engine import agenda
from engine.agenda import State
from engine.census import Census
from engine.codec import Codec
from engine.errors import BadSetup, IllegalMove
from engine.offers import Answer, Domain, Offer, admitting, matching
from engine.requests import Aside, Choice, Input, Moves, Over, Turn, choices_of
from engine.strategy import Policy, RandomPlayouts, Strategy, at_random
from engine.tasks import B, RecordingScene, Scene, Task
from engine.values import Cast, Decision, Event, Move, Order, Ordered, Unmet, Value

Result: TypeAlias = tuple[State[B], tuple[Event, ...]]


class Option(Value, frozen=True):
    """Something settled before play. With `of_seats`, its items are seat numbers."""

    name: str
    domain: Domain
    default: Answer
    of_seats: bool = False


class Setup(Value, frozen=True, omit_defaults=True):
    """Everything that a game begins with. A record keeps it, so later tuning never alters a game.

    `names` are the seats', for rules that can speak of them. A record fills them in from its header.
    """

    seats: int
    revision: int
    data: str
    options: tuple[tuple[str, Answer], ...]
    names: tuple[str, ...] = ()
    is_own_data: bool = False

    @property
    def own_data(self) -> str | None:
        """The data, if it is a player's own and not what some release shipped."""
        return self.data if self.is_own_data else None


class Game(ABC, Generic[B]):
    id: ClassVar[str]
    seat_counts: ClassVar[range]
    # Raised by any fix to a rule. The fix then branches on the revision that a game began with.
    revision: ClassVar[int] = 1
    # Whether it has a `vet` of its own.
    reads_text: ClassVar[bool] = False
    # How many of the first seats preside, and cannot win.
    umpires: ClassVar[int] = 0
    board_type: type[B]
    data_type: ClassVar[type[Value] | None] = None
    easy: Policy[B] = staticmethod(at_random)
    # Without one, the medium bot is the strong bot's search with a small budget.
    medium: Policy[B] | None = None
    strategy: Strategy[B] = RandomPlayouts()
    habits: Mapping[str, Policy[B]] = MappingProxyType({})
    census: Census[B] = Census()
    # A player's data, as JSON, which new games get in place of the shipped. `with_data` sets it.
    own_data: str | None = None

    @abstractmethod
    def lay_out(self, setup: Setup) -> tuple[B, Sequence[Task[B]]]:
        """Makes the first board and agenda. Raises `BadSetup` if the data is unsound."""

    @abstractmethod
    def finish(self, board: B) -> Over: ...

    def shipped_data(self) -> str:
        """This release's numbers, cards and maps, as JSON."""
        return "{}"

    def data_file(self) -> str:
        """The same as commented TOML, for a player to change. It must decode as `data_type`."""
        return ""

    def check_data_file(self) -> None:
        """Raises `BadData` for what its `own_data` must satisfy, but a game that has begun need not."""

    def with_data(self, data: str | None) -> Self:
        """The same game, whose `setup` and defaults follow this JSON. With None they follow the shipped."""
        game = copy(self)
        game.own_data = data if data != self.shipped_data() else None
        return game

    def options(self, seats: int) -> Sequence[Option]:
        return ()

    def faults(self, state: State[B]) -> Sequence[str]:
        """The game's invariants that this state breaks. The tests require that there are none."""
        return ()

    def is_secret_vote(self, board: B) -> bool:
        """Whether what is sealed now is a vote that will not be published with its voter's name."""
        return False

    def obvious_move(self, board: B, choice: Choice) -> Move | None:
        """The only sensible answer to a choice, if it has one. The app then makes it without asking.

        It must be a move with no secret part, and no player could have a reason to make another.
        """
        return None

    def objection(self, board: B, seat: int, move: Move) -> IllegalMove | None:
        """The rule that a move not on offer breaks, where the game can say more than the offers do."""
        return None

    def vet(self, board: B, seat: int, move: Move) -> None:
        """Raises `IllegalMove` if a move on offer is at fault in its text, which no offer can judge."""

    def aside_offers(self, board: B, seat: int) -> tuple[Offer, ...]:
        return ()

    def aside_tasks(self, seat: int, move: Move) -> Sequence[Task[B]]:
        return ()

    def preset(self, chosen: Mapping[str, Answer], by_mail: bool) -> Mapping[str, Answer]:
        """The defaults that differ from the options' own, given the way of playing and what was chosen."""
        return {}

    def order_offers(self, board: B, seat: int) -> tuple[Offer, ...]:
        """The standing orders that a seat could leave now."""
        return ()

    def occasion(self, state: State[B], seat: int, order: Order) -> int:
        """Numbers the times that an order's phase comes round: the one under way, or else the next."""
        return 0

    def follow(self, board: B, choice: Choice, order: Order) -> Ordered:
        """The move that an order calls for, or the condition that fails. `ordered` checks and seals it."""
        return None

    def passed_over(self, board: B, seat: int, order: Order) -> Unmet | None:
        """Why an order that has run out was never put to use, if its decision went to another seat."""
        return None

    @cached_property
    def codec(self) -> Codec[B]:
        return Codec(self.board_type)

    def setup(self, seats: int, chosen: Mapping[str, Answer] | None = None, by_mail: bool = False) -> Setup:
        """A new game under this release's rules, with defaults for the options not chosen."""
        self._check_seats(seats)
        defaults = {option.name: option.default for option in self.options(seats)}
        options = {**defaults, **self.preset(chosen or {}, by_mail), **(chosen or {})}
        data = self.own_data or self.shipped_data()
        return Setup(seats, self.revision, data, tuple(options.items()), is_own_data=bool(self.own_data))

    def start(self, setup: Setup) -> Result[B]:
        self._check_seats(setup.seats)
        if not 1 <= setup.revision <= self.revision:
            raise BadSetup("unknown_revision", found=setup.revision, known=self.revision)
        domains = {option.name: option.domain for option in self.options(setup.seats)}
        for name, value in setup.options:
            if name not in domains:
                raise BadSetup("unknown_option", option=name, known=tuple(domains))
            if not domains[name].admits(value):
                raise BadSetup("bad_option", option=name, offered=(domains[name],))
        board, tasks = self.lay_out(setup)
        return self._run(Scene(board), tasks)

    def apply(self, state: State[B], given: Input) -> Result[B]:
        """The next state and what happened on the way. Raises `IllegalMove`, changing nothing."""
        return self._apply(Scene(state.board, state.seals, state.serial), state, given)

    def boards(self, state: State[B], given: Input) -> tuple[State[B], list[B]]:
        """The next state, and the board as it stood at each of the events that `apply` returns."""
        scene = RecordingScene(state.board, state.seals, state.serial)
        following, events = self._apply(scene, state, given)
        return following, scene.boards[: len(events)]

    def _apply(self, scene: Scene[B], state: State[B], given: Input) -> Result[B]:
        if type(state.request) is Over:
            raise IllegalMove("game_over")
        if type(given) is Aside:
            self.judge(self.asides(state, given.seat), state.board, given.seat, given.move)
            return self._run(scene, (*self.aside_tasks(given.seat, given.move), *state.agenda))
        if self.reads_text and type(given) is Moves:
            for choice in choices_of(state.request):
                if (move := given.by_seat.get(choice.seat)) is not None:
                    self.vet(state.board, choice.seat, move)
        return agenda.run(scene, agenda.answer(scene, state, given), self.finish), tuple(scene.events)

    def forfeit_seals(self, state: State[B], tokens: Container[int]) -> Result[B]:
        """Makes these seals open to their defaults, without asking anyone."""
        seals = tuple(replace(seal, blank=True) if seal.token in tokens else seal for seal in state.seals)
        return self._run(Scene(state.board, seals, state.serial), state.agenda)

    def asides(self, state: State[B], seat: int) -> tuple[Offer, ...]:
        """The asides that a seat may make now. There are none during ballots, openings and chance."""
        return self.aside_offers(state.board, seat) if isinstance(state.request, Turn) else ()

    def offer_for(self, state: State[B], seat: int, move: Move) -> Offer:
        """The offer under which this seat may make this public move now."""
        for choice in choices_of(state.request):
            if choice.seat == seat:
                return self.judge(choice.offers, state.board, seat, move)
        raise IllegalMove("game_over" if isinstance(state.request, Over) else "not_your_turn")

    def check(self, state: State[B], seat: int, decision: Decision) -> None:
        """Judges a whole decision, secret included, as only its maker can before it is sealed."""
        sealed = self.offer_for(state, seat, decision.move).sealed
        if decision.secret is None:
            if sealed:
                raise IllegalMove("secret_missing", move=decision.move.kind())
        elif sealed:
            self.judge(sealed, state.board, seat, decision.secret)
        else:
            raise IllegalMove("secret_unwanted", move=decision.move.kind())

    def ordered(self, state: State[B], choice: Choice, order: Order) -> Decision | Unmet | None:
        """The legal decision that an order makes. It is sealed if it cannot be made in the open."""
        called = self.follow(state.board, choice, order)
        if isinstance(called, Move):
            called = Decision(called) if admitting(choice.offers, called) else Decision(Cast(), called)
        if isinstance(called, Decision):
            try:
                self.check(state, choice.seat, called)
            except IllegalMove:
                return Unmet("illegal")
        return called

    def preview(self, state: State[B], seat: int, move: Move) -> tuple[Event, ...]:
        """What a move would do, up to the next thing asked. Nothing while other seats choose too."""
        if [choice.seat for choice in choices_of(state.request)] != [seat]:
            return ()
        return self.apply(state, Moves({seat: move}))[1]

    def judge(self, offers: Sequence[Offer], board: B, seat: int, move: Move) -> Offer:
        """The offer that admits a move. Otherwise raises, naming the rule that it breaks."""
        try:
            found = matching(offers, move)
        except IllegalMove as refusal:
            raise self.objection(board, seat, move) or refusal from None
        self.vet(board, seat, move)
        return found

    def passes(self, board: B, seat: int, move: Move) -> bool:
        """Whether `vet` has nothing against it. A law may rule out even an offer's own example."""
        return True

    def _check_seats(self, seats: int) -> None:
        if seats not in self.seat_counts:
            raise BadSetup("seat_count", fewest=self.seat_counts[0], most=self.seat_counts[-1])

    def _run(self, scene: Scene[B], tasks: Sequence[Task[B]]) -> Result[B]:
        return agenda.run(scene, tasks, self.finish), tuple(scene.events)

    def restore(self, encoded: bytes) -> State[B]:
        """The state that `codec.encode_state` wrote."""
        scene, tasks = self.codec.decode_state(encoded)
        return self._run(scene, tasks)[0]


AnyGame: TypeAlias = Game[Any]
