"""Factory, Production and Import, and the gifts that can pay for them."""

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.phases import Scene, Tasks
from engine.imperial.rules import Kind
from engine.imperial.state import Board, Unit
from engine.offers import PASS, Offer, OneOf, SomeOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat
from engine.values import Move, Pass


def give(scene: Scene, seat: int, nation: str, amount: int) -> None:
    if amount:
        scene.board = scene.board.gain(seat, -amount).fund(nation, amount)
        scene.tell(e.Gave(seat, nation, amount))


class Giving(Act[Board], frozen=True):
    seat: int
    nation: str
    amount: int

    def run(self, scene: Scene) -> Tasks:
        give(scene, self.seat, self.nation, self.amount)
        return ()


def building_sites(board: Board) -> tuple[str, ...]:
    return tuple(province for province in board.open_provinces if province not in board.active.factories)


def shortfall(board: Board, cost: int) -> int:
    return max(0, cost - board.active.treasury)


def _purchase(board: Board, cost: int, wanted: list[Offer]) -> Choice:
    """The government's choice to buy or to pass.

    Where it cannot make up the price, it is still asked if others' gifts could.
    """
    seat, short = board.government(), shortfall(board, cost)
    offers = wanted if short <= board.cash[seat] else []
    return Choice(seat, (*offers, PASS), Pass(), held=bool(wanted) and short <= sum(board.cash))


class Factory(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        cost, sites = board.rules.numbers.factory_cost, building_sites(board)
        build = offer(m.Build, province=OneOf(sites), gift=OneOf((shortfall(board, cost),)))
        return _purchase(board, cost, [build] if sites else [])

    def answer(self, scene: Scene, move: Move) -> Tasks:
        if isinstance(move, m.Build):
            seat, id, cost = (
                scene.board.government(),
                scene.board.turn,
                scene.board.rules.numbers.factory_cost,
            )
            give(scene, seat, id, move.gift)
            factories = (*scene.board.active.factories, move.province)
            scene.board = scene.board.fund(id, -cost).with_nation(id, factories=factories)
            scene.tell(e.Built(seat, id, move.province, cost))
        else:
            scene.tell(e.BuiltNothing(scene.board.government(), scene.board.turn))
        return ()


def producers(board: Board, kind: Kind) -> SomeOf:
    sites = tuple(site for site in board.working(board.active) if board.rules.makes(site) == kind)
    return SomeOf(sites, 0, min(len(sites), board.room_for(board.active, kind)))


def full_output(board: Board) -> m.ProduceAt:
    """The move that produces as much as the limits allow."""
    armies, fleets = (
        tuple(map(str, some.items[: some.most]))
        for some in (producers(board, "army"), producers(board, "fleet"))
    )
    return m.ProduceAt(armies, fleets)


class Production(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        armies, fleets = producers(board, "army"), producers(board, "fleet")
        some = offer(m.ProduceAt, armies=armies, fleets=fleets)
        # Producing in full leaves no choice of site only where each kind fits whole, or not at all.
        if armies.most + fleets.most and all(each.most in (0, len(each.items)) for each in (armies, fleets)):
            return Choice(board.government(), (offer(m.Produce), some), m.Produce())
        return Choice(board.government(), (some,), full_output(board))

    def answer(self, scene: Scene, move: Move) -> Tasks:
        board = scene.board
        made = move if isinstance(move, m.ProduceAt) else full_output(board)
        armies, fleets = tuple(sorted(made.armies)), tuple(sorted(made.fleets))
        units = (Unit(board.rules.makes(site), site) for site in (*armies, *fleets))
        scene.board = board.with_nation(board.turn, units=(*board.active.units, *units))
        scene.tell(e.Produced(board.government(), board.turn, armies, fleets))
        return ()


def import_sites(board: Board) -> dict[Kind, tuple[str, ...]]:
    """Where each kind of unit can be imported, for the kinds that can."""
    provinces = board.open_provinces
    harbours = tuple(province for province in provinces if board.rules.region[province].port)
    places: dict[Kind, tuple[str, ...]] = {"army": provinces, "fleet": harbours}
    return {kind: sites for kind, sites in places.items() if sites and board.room_for(board.active, kind)}


class Importing(AskSeat[Board], frozen=True):
    bought: int = 0

    def choice(self, board: Board) -> Choice:
        cost = board.rules.numbers.import_cost
        wanted = [
            offer(m.Import, unit=OneOf((kind,)), province=OneOf(sites), gift=OneOf((shortfall(board, cost),)))
            for kind, sites in import_sites(board).items()
        ]
        return _purchase(board, cost, wanted)

    def answer(self, scene: Scene, move: Move) -> Tasks:
        if not isinstance(move, m.Import):
            if not self.bought:
                scene.tell(e.ImportedNothing(scene.board.government(), scene.board.turn))
            return ()
        seat, id, numbers = scene.board.government(), scene.board.turn, scene.board.rules.numbers
        give(scene, seat, id, move.gift)
        units = (*scene.board.active.units, Unit(move.unit, move.province))
        scene.board = scene.board.fund(id, -numbers.import_cost).with_nation(id, units=units)
        scene.tell(e.Imported(seat, id, move.unit, move.province))
        return (Importing(self.bought + 1),) if self.bought + 1 < numbers.most_imports else ()
