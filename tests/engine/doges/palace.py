"""A position to play from, with plain test cards, so that tuning the shipped data breaks no rule's test."""

from msgspec.structs import replace

from engine import agenda
from engine.doges.game import GAME
from engine.doges.moves import Intend, Propose
from engine.doges.phases.round import Round
from engine.doges.rules import Card, Effect, Numbers, Rules, Term
from engine.doges.state import Board, Edict, Seat, Slot
from engine.offers import examples
from engine.requests import Chance, Moves, Opening, Outcomes, Secrets, choices_of
from engine.tasks import Scene
from engine.values import Cast, Decision

ANN, BO, CY = range(3)
COMMON, SELFISH = 0, 1

NUMBERS = Numbers(
    starting_wary=60_000, income=20_000, rounds=8, postal_rounds=4,
    wedges_per_seal=2, tax=20_000, study_cost=40_000,
    repair_cost=10_000, unrest_per_seat=2, scholar_hand_limit=2, crown_stake=10, backer_stake=20,
    backer_seals=1, wheel=6, wedge_oratory=10, prices=(10_000, 20_000, 30_000, 40_000),
    slot_doges=(10, 20, 30, 40), half_moons=2, half_moon_oratory=20, hand_limit=1, corruption_cost=20_000,
    defamation_cost=10_000, enactment_seals=2, common_good_seals=1, upkeep=20,
)  # fmt: skip
# With the house rules that rules revision 2 added.
REVISED = replace(
    NUMBERS, back_the_decree=True, take_card_back=True, last_decree_pays=True, sold_out_doges=20
)


def card(name, *selfish, common=(Term("all", "wary", 10_000),), crown=False):  # noqa: B008
    return Card(
        name, (Effect(True, common), Effect(False, selfish or (Term("author", "wary", 70_000),))), crown
    )


CARDS = (
    *(card(name) for name in ("alpha", "beta", "gamma", "delta", "r_a", "r_b", "r_c", "r_d", "d_a", "d_b")),
    card("levy", Term("rivals", "wary", -20_000, seize=True)),
    card("bargain", Term("rivals", "wary", -20_000), Term("all", "doges", 10)),
    card("crown", crown=True),
    card("theft", Term("target", "wary", -40_000, seize=True), crown=True),
    card("raid", Term("target", "wary", -40_000, seize=True), crown=True),
)


def seat(*hand, wary=60_000, moons=2, **rest):
    return Seat(wary=wary, moons=moons, hand=hand, **rest)


def decree(name="delta", author=CY, effect=COMMON, doges=40, **rest):
    return Edict(author, name, effect, doges=doges, **rest)


class Palace:
    """Runs the given tasks, or a whole round. It opens seals when asked, as the program does."""

    def __init__(
        self, *tasks, seats=None, cards=(), numbers=NUMBERS,
        open_table=True, backing=True, postal=False, rounds=9, **board,
    ):  # fmt: skip
        rules = Rules(GAME.revision, numbers, (*CARDS, *cards), rounds, open_table, backing, postal)
        river = tuple(map(Slot, ("r_a", "r_b", "r_c", "r_d")))
        board = {"river": river, "deck": ("d_a", "d_b"), **board}
        scene = Scene(Board(rules, tuple(seats or [seat()] * 3), **board))
        self.state = agenda.run(scene, tasks or (Round(),), GAME.finish)
        self.events = list(scene.events)
        self.opened = []
        self._chosen, self._secrets = {}, {}

    @property
    def board(self):
        return self.state.board

    @property
    def due(self):
        return [choice.seat for choice in choices_of(self.state.request) if choice.seat not in self._chosen]

    def each(self, holding):
        return [getattr(seat, holding) for seat in self.board.seats]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def choice(self, number):
        return next(choice for choice in choices_of(self.state.request) if choice.seat == number)

    def legal(self, number):
        """Each kind of move on offer, looking inside a sealed ballot."""
        listed = examples(self.choice(number).offers)
        return {type(each.secret if isinstance(each.move, Cast) else each.move) for each in listed}

    def totals(self):
        return {bid.card: bid.total for bid in self.board.contest}

    def play(self, number, move, secret=None):
        GAME.check(self.state, number, Decision(move, secret))
        self._chosen[number] = Decision(move, secret)
        if not self.due:
            chosen, self._chosen = self._chosen, {}
            self._apply(Moves({n: decision.move for n, decision in chosen.items()}), chosen)
        return self

    def seal(self, number, secret):
        return self.play(number, Cast(), secret)

    def propose(self, number, name, effect=COMMON, target=None, announce=COMMON):
        return self.play(number, Propose(name, announce), Intend(effect, target))

    def roll(self, *tens):
        """Tens dice, by what they show."""
        assert self.state.request == Chance((10,) * len(tens))
        return self.chance(*(die // 10 - 1 for die in tens))

    def chance(self, *outcomes):
        self._apply(Outcomes(outcomes))
        return self

    def _apply(self, given, chosen=None):
        before = self.state
        self.state, events = GAME.apply(before, given)
        self.events += events
        self._secrets |= {seal.token: chosen[seal.seat].secret for seal in self.state.seals_since(before)}
        if isinstance(request := self.state.request, Opening):
            self.opened += [seal.seat for seal in request.seals]
            self._apply(Secrets({seal.token: self._secrets[seal.token] for seal in request.seals}))
