"""Maneuver: fleets, then armies, with battles along the way, and then chips."""

from functools import lru_cache

from msgspec.structs import replace

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.phases import Scene, Tasks
from engine.imperial.phases.battle import arrive, attack, attack_offers, spent_first
from engine.imperial.phases.chips import Chips
from engine.imperial.routes import routes
from engine.imperial.state import Board, Unit
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import AskSeat
from engine.values import Move, Pass

_STANCES: dict[tuple[bool, ...], OneOf] = {
    stances: OneOf(stances) for stances in ((False,), (True,), (True, False), (False, True))
}


def last_factories(board: Board, leaving: str | None = None) -> set[str]:
    """The provinces in which no army may become hostile, once a hostile one has left the one given."""
    blocked = (board.swap(board.turn, Unit("army", leaving, True)) if leaving else board).blocked
    last = set[str]()
    for nation in board.nations:
        if len(working := {*nation.factories} - blocked) == 1:
            last |= working
    return last


def is_foreign(board: Board, region: str) -> bool:
    return region in board.rules.foreign[board.turn]


def destroyable(board: Board) -> tuple[str, ...]:
    besieged = [unit.region for unit in board.active.units if unit.hostile]
    if len(besieged) < board.rules.numbers.armies_to_destroy:
        return ()
    return tuple(
        province
        for province in sorted(set(besieged))
        if besieged.count(province) >= board.rules.numbers.armies_to_destroy
        and province in (owner := board.nation(str(board.rules.region[province].home))).factories
        and not owner.at(province)
    )


def _sail_offers(board: Board) -> list[Offer]:
    ready = {u.region for u in board.active.units if u.kind == "fleet" and not u.moved}
    return [_sailing(origin, board.rules.sailing[origin]) for origin in sorted(ready)]


@lru_cache(maxsize=64)
def _sailing(origin: str, seas: tuple[str, ...]) -> Offer:
    return offer(m.Sail, origin=OneOf((origin,)), to=OneOf(seas))


def _army_offers(board: Board) -> list[Offer]:
    units = board.active.units
    if not (ready := sorted({(u.region, u.hostile) for u in units if u.kind == "army" and not u.moved})):
        return []
    ways, protected, foreign = routes(board), last_factories(board), board.rules.foreign[board.turn]
    # Where the nation is a friend already, that stance is offered first.
    guest = {u.region for u in units if not u.hostile} - {u.region for u in units if u.hostile}
    marches, turns = [], []
    for origin, hostile in ready:
        groups: dict[tuple[bool, ...], list[str]] = {}
        spared = last_factories(board, origin) if hostile else protected
        for to in ways.destinations(origin):
            peaceful = to not in foreign or to in spared
            groups.setdefault(
                (False,) if peaceful else (False, True) if to in guest else (True, False), []
            ).append(to)
        here, was = OneOf((origin,)), _STANCES[hostile,]
        marches += [
            offer(m.March, origin=here, to=OneOf(tuple(places)), hostile=_STANCES[stances], was_hostile=was)
            for stances, places in sorted(groups.items())
        ]
        if origin in foreign and (hostile or origin not in protected):
            turns.append(offer(m.ChangeStance, province=here, hostile=_STANCES[not hostile,]))
    return marches + turns


class Maneuver(AskSeat[Board], frozen=True):
    """Asks the government to act with one unit at a time, until it passes.

    Fleets are done once an army has moved.
    """

    fleets_done: bool = False

    def choice(self, board: Board) -> Choice:
        offers = [
            *([] if self.fleets_done else _sail_offers(board)),
            *_army_offers(board),
            *attack_offers(board),
        ]
        if provinces := destroyable(board):
            offers.append(offer(m.Destroy, province=OneOf(provinces)))
        return Choice(board.government(), (*offers, PASS), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        board, seat = scene.board, scene.board.government()
        match move:
            case m.Sail(origin, to):
                sailed = e.Moved(seat, board.turn, "fleet", origin, to)
                return *arrive(scene, Unit("fleet", origin), Unit("fleet", to, moved=True), sailed), self
            case m.March(origin, to, hostile, was_hostile):
                scene.board = replace(board, crossing=(origin, to))
                return Route(origin, to, hostile, was_hostile), Maneuver(fleets_done=True)
            case m.ChangeStance(province, hostile):
                changed = e.StanceChanged(seat, board.turn, province, hostile)
                old, new = Unit("army", province, not hostile), Unit("army", province, hostile, moved=True)
                if hostile:
                    return *arrive(scene, old, new, changed), self
                scene.board = board.swap(board.turn, old, new)
                scene.tell(changed)
                return (self,)
            case m.Attack():
                return *attack(scene, move, spent_first(board.active, move.region, move.own)), self
            case m.Destroy(province):
                _destroy(scene, province)
                return (self,)
        return (Chips(),)


class Route(AskSeat[Board], frozen=True):
    """Moves an army, asking which fleets carry it. That matters only while another has yet to move."""

    origin: str
    to: str
    hostile: bool
    was_hostile: bool

    def choice(self, board: Board) -> Choice:
        chains = tuple(map("+".join, routes(board).convoys(self.origin, self.to)))
        if sum([unit.kind == "army" and not unit.moved for unit in board.active.units]) == 1:
            chains = chains[:1]
        return Choice(board.government(), (offer(m.Convoy, seas=OneOf(chains)),), m.Convoy(chains[0]))

    def answer(self, scene: Scene, move: Move) -> Tasks:
        assert isinstance(move, m.Convoy)
        seas = tuple(filter(None, move.seas.split("+")))
        board = _carrying(replace(scene.board, crossing=None), seas)
        scene.board, stance = board, self.hostile if is_foreign(board, self.to) else None
        marched = e.Moved(board.government(), board.turn, "army", self.origin, self.to, seas, stance)
        old, new = (
            Unit("army", self.origin, self.was_hostile),
            Unit("army", self.to, self.hostile, moved=True),
        )
        return arrive(scene, old, new, marched)


def ferries_are_contested(board: Board) -> bool:
    """Whether a second army might yet need a fleet in this maneuver, so that the choice of convoy matters."""
    ready = [unit.region for unit in board.active.units if unit.kind == "army" and not unit.moved]
    # A battle could reopen a railway to the coast.
    if len(board.open_provinces) < len(board.rules.homes[board.turn]):
        return len(ready) > 1
    return len([region for region in ready if routes(board).embarking(region)]) > 1


def stack_size(board: Board, move: m.Sail | m.March) -> int:
    """How many units could make the same move one after another, if none were lost and the fleets suffice."""
    if isinstance(move, m.Sail):
        return board.active.units.count(Unit("fleet", move.origin))
    armies = board.active.units.count(Unit("army", move.origin, move.was_hostile))
    for gone in range(armies):
        if not (convoys := routes(board).convoys(move.origin, move.to)):
            return gone
        board = _carrying(board, convoys[0])
    return armies


def _carrying(board: Board, seas: tuple[str, ...]) -> Board:
    """The board once a fleet in each of these seas has carried an army."""
    for sea in seas:
        fleet = next(unit for unit in board.active.at(sea) if not unit.carried)
        board = board.swap(board.turn, fleet, replace(fleet, carried=True))
    return board


def _destroy(scene: Scene, province: str) -> None:
    board, armies = scene.board, scene.board.rules.numbers.armies_to_destroy
    for _ in range(armies):
        board = board.swap(board.turn, spent_first(board.active, province, "hostile"))
    owner = board.nation(str(board.rules.region[province].home))
    scene.board = board.with_nation(
        owner.id, factories=tuple(site for site in owner.factories if site != province)
    )
    scene.tell(e.Destroyed(board.government(), board.turn, province, armies))
