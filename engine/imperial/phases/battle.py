"""Battles: one unit of each side is lost, and either side may call one."""

from msgspec.structs import replace

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.phases import Scene, Tasks
from engine.imperial.rules import Kind, Piece
from engine.imperial.state import Board, Nation, Unit
from engine.offers import PASS, Offer, OneOf, is_forced, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat
from engine.values import Event, Move, Pass


def pieces(nation: Nation, region: str) -> tuple[Piece, ...]:
    return tuple(sorted({unit.piece for unit in nation.units if unit.region == region}))


def spent_first(nation: Nation, region: str, piece: Piece) -> Unit:
    """The unit to lose: of those that are alike, the one with least left to do."""
    return max(
        (unit for unit in nation.at(region) if unit.piece == piece), key=lambda u: (u.carried, u.moved)
    )


def attack_offers(board: Board, arrival: Unit | None = None) -> list[Offer]:
    """The attacks open to the active nation, or only to the unit that has just arrived.

    Armies and fleets share a region only in a harbour, so whatever meets may fight.
    """
    active = board.active
    held = {arrival.region} if arrival else {unit.region for unit in active.units}
    met = {
        (u.region, n.id, u.kind)
        for n in board.nations
        if n is not active
        for u in n.units
        if u.region in held
    }
    return [
        offer(
            m.Attack,
            region=OneOf((region,)),
            nation=OneOf((nation,)),
            target=OneOf((kind,)),
            own=OneOf((arrival.piece,) if arrival else pieces(active, region)),
        )
        for region, nation, kind in sorted(met)
    ]


def arrive(scene: Scene, old: Unit, new: Unit, event: Event) -> Tasks:
    board = scene.board = scene.board.swap(scene.board.turn, old, new)
    scene.tell(event)
    if not (others := [n.id for n in board.nations if n.id != board.turn and n.at(new.region)]):
        return ()
    scene.board = replace(board, phase="battle", arrival=new)
    return Arrival(), *map(Challenge, others), EndBattle()


def attack(scene: Scene, move: m.Attack, own: Unit) -> Tasks:
    board, loss = scene.board, Loss(move.region, move.target)
    scene.board = replace(board.swap(board.turn, own), phase="battle", arrival=None, defender=move.nation)
    # Where the defender has no choice, both units are gone by the time that the battle is told.
    choice = loss.choice(scene.board)
    following = loss.answer(scene, choice.default) if is_forced(choice.offers) else (loss,)
    scene.tell(e.Fought(board.government(), board.turn, own.kind, move.nation, move.target, move.region))
    return *following, EndBattle()


class Arrival(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        return Choice(board.government(), (*attack_offers(board, board.arrival), PASS), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        assert scene.board.arrival
        return attack(scene, move, scene.board.arrival) if isinstance(move, m.Attack) else ()


class Challenge(Act[Board], frozen=True):
    """Gives another nation in the region its chance to fight, if the unit that arrived still stands."""

    nation: str

    def run(self, scene: Scene) -> Tasks:
        if not scene.board.arrival:
            return ()
        scene.board = replace(scene.board, phase="battle", defender=self.nation)
        return (Defence(),)


class Defence(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        assert board.arrival and board.defender
        own = OneOf(pieces(board.nation(board.defender), board.arrival.region))
        return Choice(board.government(board.defender), (offer(m.Fight, own=own), PASS), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        board, arrival, id = scene.board, scene.board.arrival, scene.board.defender
        assert arrival and id
        if not isinstance(move, m.Fight):
            scene.tell(e.HeldFire(board.government(id), id, arrival.region))
            return ()
        own = spent_first(board.nation(id), arrival.region, move.own)
        scene.board = replace(board.swap(id, own).swap(board.turn, arrival), arrival=None)
        scene.tell(e.Fought(board.government(id), id, own.kind, board.turn, arrival.kind, arrival.region))
        return ()


class Loss(AskSeat[Board], frozen=True):
    """Asks the defender which unit it loses. Only a stack of hostile and friendly armies has a choice."""

    region: str
    target: Kind

    def choice(self, board: Board) -> Choice:
        assert board.defender
        there = pieces(board.nation(board.defender), self.region)
        own = tuple(piece for piece in there if (piece == "fleet") == (self.target == "fleet"))
        return Choice(board.government(board.defender), (offer(m.Lose, own=OneOf(own)),), m.Lose(own[0]))

    def answer(self, scene: Scene, move: Move) -> Tasks:
        board, id = scene.board, scene.board.defender
        assert id and isinstance(move, m.Lose)
        scene.board = board.swap(id, spent_first(board.nation(id), self.region, move.own))
        return ()


class EndBattle(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(scene.board, phase="maneuver", arrival=None, defender=None)
        return ()
