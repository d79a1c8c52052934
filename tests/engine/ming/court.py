"""A game of Ming Court to drive by hand. Each input is checked for faults, and goes by a stored state."""

from collections import Counter

import msgspec
from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import GAME, shipped
from engine.ming.phases.garden import Answering
from engine.ming.phases.orders import Attempt
from engine.ming.questions import question
from engine.ming.rules import POSTS, Mark, Order, Subject, Term
from engine.ming.state import Effect
from engine.offers import examples, kinds_in
from engine.requests import Aside, Chance, Moves, Opening, Outcomes, Over, Secrets, choices_of
from engine.values import Cast, Decision

EMPEROR, ANN, BO, CY, DI, ED, FLO = range(7)
NOTHING = (Term("stability", 0),)
# The figures that the tests' sums are worked with, so that tuning the house numbers leaves them standing.
WORKED = {
    "decay": 5,
    "salary": 5,
    "advice_reward": 15,
    "most_slights": 3,
    "later_remonstrances": 14,
    "garden_reward": 5,
    "last_rounds": 2,
    "bond_divisor": 2,
    "assassin_loss": 10,
    "arms_loss": 10,
    "raid_loss": 5,
    "bonus": 5,
    "repair_rest": 1,
    "heir_roll": 4,
    "most_heirs": 3,
    "most_pupils": 20,
    "favour": 5,
    "most_cut": 5,
    "repairs": (10, 25, 45),
    "remonstrance_reward": 15,
    "faction_divisor": 4,
    "order_stability": 3,
    "order_instability": 5,
    "remonstrance_share": 5,
    "later_remonstrance_share": 1,
    "forbid_cost": 10,
    "spoils": 10,
    "heir_income": 5,
    "improper_roll": 0,
    "vacant_task": 0,
    "fewest_votes": 1,
    "restoration": 0,
    "claim_instability": 0,
    "marks": (Mark(50, 1), Mark(20, 2), Mark(0, 3, 10)),
}


class Court:
    """The ministers hold these offices, from Ann on, and the Emperor is about to issue the first order.

    Every order is for `duty`, by default Ann's, and no card has an effect of its own unless given one.
    A `still` court pays no salary and loses no stability with time. Dice that no test sets show `die`.
    """

    def __init__(
        self,
        *offices,
        duty=None,
        success=NOTHING,
        failure=NOTHING,
        still=True,
        numbers=None,
        revision=GAME.revision,
        troubles=(),
        orders=14,
        **options,
    ):
        data = shipped()
        data = replace(
            data,
            numbers=replace(
                data.numbers, **WORKED | ({"salary": 0, "decay": 0} if still else {}) | (numbers or {})
            ),
            orders=tuple(Order(f"order{n:02}", duty or offices[:1], success, failure) for n in range(orders)),
            subjects=tuple(Subject(f"{post}{n}", post, success) for post in POSTS for n in (1, 2)),
            troubles=troubles,
        )
        setup = GAME.setup(
            len(offices) + 1, {"court": "any", "offices": "chosen", "votes": "secret", **options}
        )
        self.state, events = GAME.start(
            replace(setup, revision=revision, data=msgspec.json.encode(data).decode())
        )
        self.events, self.die, self._secrets = list(events), 6, {}
        for office in offices:
            if self.board.phase == "seating":
                self.play(m.TakeOffice(office))
        self.to("issue")

    # Looking

    @property
    def board(self):
        return self.state.board

    @property
    def held(self):
        return [each.prestige for each in self.board.seats[1:]]

    @property
    def choices(self):
        """What is asked, apart from the guest whom the Emperor calls while others react to his ability."""
        return [
            each for each in choices_of(self.state.request) if each.seat != EMPEROR or not self.is_calling
        ]

    @property
    def is_rolling(self):
        is_chance = isinstance(self.state.request, Chance)
        return is_chance and (self.state.request.sizes == (6,) or isinstance(self.state.agenda[0], Attempt))

    @property
    def is_calling(self):
        return isinstance(next(iter(self.state.agenda), None), Answering)

    @property
    def asked(self):
        return {each.seat: question(self.board, each) for each in self.choices}

    @property
    def ranking(self):
        return self.state.request.ranking if isinstance(self.state.request, Over) else None

    @property
    def order(self):
        return self.board.charges[0].order

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def net(self, cause):
        """What this cause has done to each seat's prestige so far."""
        total = Counter()
        for event in self.told(e.Changed):
            total.update(dict(event.net) if event.cause == cause else {})
        return dict(total)

    def swayed(self, cause):
        return sum(event.amount for event in self.told(e.Swayed) if event.cause == cause)

    def offered(self, kind, seat=None):
        (choice,) = [each for each in self.choices if seat in (None, each.seat)]
        return [
            move for each in examples(choice.offers) if isinstance(move := each.secret or each.move, kind)
        ]

    def may(self, seat, move):
        return any(
            type(move) in kinds_in(each.offers)
            for each in choices_of(self.state.request)
            if each.seat == seat
        )

    # Arranging

    def _put(self, board):
        self.state = GAME.restore(GAME.codec.encode_state(replace(self.state, board=board)))
        return self

    def set(self, *prestige, **facts):
        board = replace(self.board, **facts)
        for seat, amount in enumerate(prestige, 1):
            board = board.with_seat(seat, prestige=amount)
        return self._put(board)

    def seat(self, seat, **facts):
        return self._put(self.board.with_seat(seat, **facts))

    def ally(self, *seats):
        for seat in seats:
            self.seat(seat, faction=seats[0])
        return self

    def effect(self, kind, seat, rounds=1, **more):
        return self._put(
            self.board.with_effect(
                Effect(kind, seat, self.board.round, self.board.round + rounds - 1, **more)
            )
        )

    # Acting

    def apply(self, given):
        before = self.state
        assert GAME.restore(GAME.codec.encode_state(before)) == before
        self.state, events = GAME.apply(before, given)
        self.events += events
        assert not GAME.faults(self.state)
        if isinstance(self.state.request, Opening):
            self.apply(Secrets({seal.token: self._secrets[seal.seat] for seal in self.state.request.seals}))
        return self

    def play(self, moves):
        """One move, or a move for each of some seats, sealed if need be. The rest take their defaults."""
        choices = {each.seat: each for each in choices_of(self.state.request)}
        if not isinstance(moves, dict):
            (seat,) = (s for s in self.asked if len(self.asked) == 1 or self.may(s, moves))
            moves = {seat: moves}
        public = dict.fromkeys(choices)
        for seat, move in moves.items():
            sealed = seat in choices and bool(choices[seat].offers[0].sealed)
            if not isinstance(move, Decision):
                move = Decision(Cast(), move) if sealed else Decision(move)
            GAME.check(self.state, seat, move)
            public[seat] = move.move
            if move.secret:
                self._secrets[seat] = move.secret
        return self.apply(Moves(public))

    def aside(self, seat, move):
        return self.apply(Aside(seat, move))

    def roll(self, face):
        assert self.is_rolling
        # A postal game draws cards with its last roll.
        return self.apply(Outcomes((face - 1, *[0] * (len(self.state.request.sizes) - 1))))

    def step(self):
        if not isinstance(request := self.state.request, Chance):
            return self.play({})
        return self.roll(self.die) if self.is_rolling else self.apply(Outcomes((0,) * len(request.sizes)))

    def to(self, asked, seat=None):
        """Defaults until this question is put, within the round."""
        start = max(1, self.board.round)
        names = (asked, "garden") if asked in ("summon", "ability") else (asked,)
        while not any(name in names and seat in (None, due) for due, name in self.asked.items()):
            assert self.board.round <= start and not self.ranking, f"{asked} was not asked"
            self.step()
        return self

    def to_roll(self):
        while not self.is_rolling:
            self.step()
        return self

    def end_round(self, times=1):
        """Defaults until the next round's first order. `questions` is then all that was asked meanwhile."""
        last, self.questions = self.board.round + times, set()
        while not self.ranking and not (self.board.round == last and self.asked):
            self.questions |= set(self.asked.items())
            if self.asked.get(EMPEROR) == "garden":
                self.questions |= {(EMPEROR, "summon"), (EMPEROR, "ability")}
            self.step()
        return self

    def audience(self, moves):
        return self.to("audience").play(moves)

    def memorials(self, moves):
        """At the open table. Whoever has none passes."""
        self.to("memorial")
        if self.board.rules.asks_together:
            return self.play(moves)
        while "memorial" in self.asked.values() and moves:
            (seat,) = self.asked
            self.play({seat: moves.pop(seat)} if seat in moves else {})
        assert not moves
        while "memorial" in self.asked.values():
            self.step()
        return self

    def approve(self, *authors):
        numbers = (n for n, each in enumerate(self.board.memorials) if each.seat in authors)
        return self.to("approve").play(m.Approve(tuple(numbers)))

    def declare(self, move):
        self.to("ability").play(move)
        return self.step() if self.is_calling and not self.asked else self
