"""Which rule a move breaks. The offers decide what is legal; this only explains a refusal."""

from engine.errors import IllegalMove
from engine.imperial import moves as m
from engine.imperial.phases.industry import shortfall
from engine.imperial.phases.maneuver import last_factories
from engine.imperial.phases.rondel import cost_of, steps_to
from engine.imperial.routes import routes
from engine.imperial.rules import NATIONS, RONDEL, Kind
from engine.imperial.state import Board, Unit


def objection(board: Board, seat: int, move: object) -> IllegalMove | None:
    rules, nation, numbers = board.rules, board.active, board.rules.numbers

    def at_limit(kind: Kind, wanted: int) -> IllegalMove | None:
        room = board.room_for(nation, kind)
        return IllegalMove("unit_limit", most=room + nation.count(kind)) if wanted > room else None

    def unpaid(cost: int, gift: int) -> IllegalMove | None:
        short = shortfall(board, cost)
        return IllegalMove("treasury_short", short=short) if short > min(gift, board.cash[seat]) else None

    def unmoved(kind: Kind, origin: str) -> bool:
        return any(unit.kind == kind and not unit.moved for unit in nation.at(origin))

    match board.phase, move:
        case "rondel", m.Advance(space) if space in RONDEL and seat == nation.government:
            if steps_to(nation, space) > numbers.most_steps:
                return IllegalMove("rondel_too_far", most=numbers.most_steps)
            if (cost := cost_of(board, space)) > board.cash[seat]:
                return IllegalMove("cash_short", cost=cost, cash=board.cash[seat])
            return IllegalMove("interest_unpayable")
        case "factory" | "import", m.Build(province) | m.Import(province=province) if (
            province in board.blocked
        ):
            return IllegalMove("province_blocked")
        case "factory", m.Build(_, gift):
            return unpaid(numbers.factory_cost, gift)
        case "import", m.Import(kind, _, gift):
            return at_limit(kind, 1) or unpaid(numbers.import_cost, gift)
        case "production", m.ProduceAt(armies, fleets):
            if board.blocked & {*armies, *fleets}:
                return IllegalMove("province_blocked")
            return at_limit("army", len(armies)) or at_limit("fleet", len(fleets))
        case "maneuver", m.Sail(origin, to) if unmoved("fleet", origin):
            port = rules.region[origin].port
            if to in ((port,) if port else rules.seas_by[origin]):
                return IllegalMove("fleets_first")
            return IllegalMove("harbour_s_own_sea" if port else "one_sea_at_a_time")
        case "maneuver", m.March(origin, to, hostile, was) if Unit("army", origin, was) in nation.units:
            if to not in routes(board).destinations(origin):
                return IllegalMove("no_route")
            return (
                IllegalMove("last_factory")
                if hostile and to in last_factories(board, origin if was else None)
                else None
            )
        case "maneuver", m.Sail() | m.March():
            return IllegalMove("no_unit_to_move")
        case "maneuver", m.ChangeStance(province, True) if province in last_factories(board):
            return IllegalMove("last_factory")
        case "maneuver", m.Destroy():
            return IllegalMove("cannot_destroy", armies=numbers.armies_to_destroy)
        case "setup" | "investor", m.Invest(id, price, trade) if id in NATIONS:
            holders = {bond.price: bond.seat for bond in board.nation(id).bonds}
            if price in holders:
                return IllegalMove("bond_sold")
            if trade and (holders.get(trade) != seat or trade > price):
                return IllegalMove("bad_upgrade")
            if price - trade > board.cash[seat]:
                return IllegalMove("cash_short", cost=price - trade, cash=board.cash[seat])
    return None
