"""The easy bot: rules of thumb, no search. It grabs empty regions, taxes when it pays, and backs winners."""

from collections.abc import Mapping
from random import Random

from engine.imperial import moves as m
from engine.imperial.phases.industry import building_sites, full_output
from engine.imperial.phases.investor import buy, interest_paid, rightful_government
from engine.imperial.phases.rondel import action_of, cost_of, steps_to
from engine.imperial.phases.taxation import levy, tax_space
from engine.imperial.state import Board, Nation
from engine.offers import examples
from engine.requests import Choice
from engine.values import Decision, Move, Pass

# How much chance colours a judgement, in millions.
WHIM = 0.8
# About how many more times a nation pays interest in a whole game.
INTEREST_STOPS = 3


def easy(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    if board.phase in ("production", "chips"):
        return Decision(choice.default)
    moves = [decision.move for decision in examples(choice.offers)]
    worths = [worth(board, choice.seat, move) + random.uniform(0, WHIM) for move in moves]
    return Decision(moves[worths.index(max(worths))])


def worth(board: Board, seat: int, move: Move) -> float:
    nation = board.active
    match move:
        case Pass():
            return WHIM
        case m.Advance(space):
            return (
                _action(board, seat, action_of(space))
                - 1.2 * cost_of(board, space)
                - 0.3 * steps_to(nation, space)
            )
        case m.Build(province, gift):
            for_armies = 0.4 if board.rules.makes(province) == "army" else 0
            return 8 * (1 - _progress(board)) - 1.5 * gift + for_armies
        case m.Import(kind, _, gift):
            return 4 - 0.45 * len(nation.units) - 0.2 * nation.count(kind) - 2.5 * gift
        case m.Sail(origin, to):
            # Ahead of any army's move, after which it would be too late.
            worth = (
                _post(board, seat, to) - _duty(board, origin) + (0 if board.rules.region[origin].sea else 2)
            )
            return worth + 10 if worth > 1 else worth
        case m.March(origin, to, hostile):
            return _post(board, seat, to, hostile) - _duty(board, origin)
        case m.Attack(region, enemy):
            return _battle(board, seat, nation, board.nation(enemy), region)
        case m.Fight() if board.arrival and board.defender:
            return _battle(board, seat, board.nation(board.defender), nation, board.arrival.region)
        case m.Destroy() | m.ForceStop():
            return 2 if isinstance(move, m.Destroy) or nation.credit(seat) else -1
        case m.Invest():
            return _investment(board, seat, move)
        case m.Convoy(seas):
            return -seas.count("+")
    return -1


def _progress(board: Board) -> float:
    return max(nation.power for nation in board.nations) / board.rules.goal


def _action(board: Board, seat: int, action: str) -> float:
    nation, numbers, early = board.active, board.rules.numbers, 1 - _progress(board)
    match action:
        case "taxation":
            taxed = levy(board)
            return 1.5 * taxed.gained + taxed.bonus + 0.4 * taxed.funds
        case "factory":
            has_site = building_sites(board)
            return 2 + 5 * early if has_site and nation.treasury >= numbers.factory_cost else 0
        case "production":
            made = full_output(board)
            return (len(made.armies) + len(made.fleets)) * max(0.3, 2.2 - 0.25 * len(nation.units))
        case "maneuver":
            idle = sum(not _duty(board, unit.region) for unit in nation.units)
            room = board.rules.edition.chips - len(nation.chips)
            return 1.7 * min(idle, room, 4) + (3 if board.blocked & set(nation.factories) else 0)
        case "import":
            return min(numbers.most_imports, nation.treasury) * max(0, 1.3 - 0.3 * len(nation.units))
    payment = interest_paid(board)
    for_the_card = 1 if board.card == seat else 0
    return 0.7 * dict(payment.paid).get(seat, 0) - 2 * payment.from_government - 1 + for_the_card


def _duty(board: Board, region: str) -> float:
    """What is lost if the active nation's only unit there leaves."""
    nation = board.active
    if len(here := nation.at(region)) > 1:
        return 0
    if board.rules.region[region].home:
        return 2.5 if here[0].hostile else 0
    contested = any(other.at(region) for other in board.nations if other is not nation)
    return 4 if contested or region not in nation.chips else 0


def _post(board: Board, seat: int, region: str, hostile: bool = False) -> float:
    """What one more of the active nation's units there would bring."""
    nation, home = board.active, board.rules.region[region].home
    rivals = [other for other in board.nations if other is not nation]
    if home == nation.id:
        return 5 if region in board.blocked else -2
    if home:
        owner = board.nation(home)
        bites = hostile and region in owner.factories and region not in board.blocked and not owner.at(region)
        return (
            2.2 if bites and owner.government != seat and owner.credit(seat) < nation.credit(seat) / 2 else -2
        )
    if nation.at(region):
        return -1
    if region in nation.chips or len(nation.chips) >= board.rules.edition.chips:
        return 0.4
    if any(other.government == seat and region in other.chips for other in rivals):
        return 0.2
    return 3.5 - 2 * min(2, sum(len(other.at(region)) for other in rivals))


def _battle(board: Board, seat: int, own: Nation, enemy: Nation, region: str) -> float:
    if home := board.rules.region[region].home:
        return 4 if home == own.id and any(unit.hostile for unit in enemy.at(region)) else -1
    if enemy.government == seat:
        return -1
    # An even trade wins the chip only with a unit to spare, and otherwise just thins a crowded payroll.
    return 3 if len(own.at(region)) > len(enemy.at(region)) else 0.25 * len(own.units) - 0.3


def _investment(board: Board, seat: int, move: m.Invest) -> float:
    rules, nation, early = board.rules, board.nation(move.nation), 1 - _progress(board)
    pace = [2 + tax_space(board, each) - rules.numbers.lowest_tax for each in board.nations]
    taxations = min((rules.goal - each.power) / rate for each, rate in zip(board.nations, pace, strict=True))
    final_power = nation.power + 0.8 * taxations * pace[board.nations.index(nation)]
    interest = rules.interest[move.price] - rules.interest.get(move.trade, 0)
    after = buy(board, seat, move)
    flag = nation.government != seat and rightful_government(after, after.nation(nation.id), seat) == seat
    yields = final_power / rules.numbers.power_per_factor + INTEREST_STOPS * early * 0.6
    return interest * yields - (move.price - move.trade) + (5 * early if flag else 0)
