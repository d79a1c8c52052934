"""A position of Imperial to play from."""

from msgspec.structs import replace

from engine import agenda
from engine.imperial.game import GAME
from engine.imperial.moves import Advance
from engine.imperial.phases.rondel import NationTurn, Round
from engine.imperial.rules import RONDEL
from engine.imperial.state import Bond, Unit
from engine.offers import examples
from engine.requests import Aside, Moves, Outcomes, Turn
from engine.tasks import Scene
from engine.values import Decision

ANN, BO, CY, DI = range(4)


def armies(*regions, hostile=False):
    return tuple(Unit("army", region, hostile) for region in regions)


def fleets(*regions):
    return tuple(Unit("fleet", region) for region in regions)


def bonds(**holders):
    """As `p9=ANN`."""
    return tuple(Bond(int(price[1:]), seat) for price, seat in holders.items())


class Play:
    def __init__(self, state, events=()):
        self.state, self.events = state, list(events)

    @property
    def board(self):
        return self.state.board

    @property
    def due(self):
        return self.state.request.choice.seat if isinstance(self.state.request, Turn) else None

    def __getitem__(self, nation):
        return self.board.nation(nation)

    def legal(self, kind):
        return [
            each.move for each in examples(self.state.request.choice.offers) if isinstance(each.move, kind)
        ]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def posts(self, nation):
        return sorted((unit.region, unit.piece) for unit in self[nation].units)

    def play(self, *moves):
        for move in moves:
            GAME.check(self.state, self.due, Decision(move))
            self._apply(Moves({self.due: move}))
        return self

    def aside(self, seat, move):
        return self._apply(Aside(seat, move))

    def chance(self, *outcomes):
        return self._apply(Outcomes(outcomes))

    def _apply(self, given):
        self.state, events = GAME.apply(self.state, given)
        self.events += events
        return self


def new_game(seats, **options):
    return Play(*GAME.start(GAME.setup(seats, options)))


def turn_of(
    nation, at=None, cash=(10, 10, 10, 10), card=BO, options=None, goes_on=False, revision=None, **nations
):
    """That nation's turn, after which the game ends unless it `goes_on`.

    Ann governs the nation, and Bo any other that is described.
    """
    board = replace(new_game(len(cash), **options or {}).board, cash=cash)
    board = replace(board, rules=replace(board.rules, revision=revision or GAME.revision))
    for id, changes in {nation: {}, **nations}.items():
        seat = changes.get("government", ANN if id == nation else BO)
        board = board.with_nation(id, **{"government": seat, "bonds": bonds(p9=seat), **changes})
    board = board.with_nation(nation, rondel=at and RONDEL.index(at))
    scene = Scene(replace(board, card=card if board.rules.investor_card else None))
    tasks = [NationTurn(nation), *([Round(2)] if goes_on else [])]
    return Play(agenda.run(scene, tasks, GAME.finish), scene.events)


def acting(space, nation, **more):
    return turn_of(nation, **more).play(Advance(space))
