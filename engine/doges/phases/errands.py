"""Errands, each of which takes a half-moon."""

from msgspec.structs import replace

from engine.doges.events import LeftPalace, PenanceDone, Studied, Taxed, TroopsSent
from engine.doges.moves import DoPenance, SendTroops, Study, Tax
from engine.doges.phases import Scene, Tasks
from engine.doges.phases.revolt import revolt_if_restless
from engine.doges.state import Board
from engine.offers import Offer, SomeOf, offer
from engine.values import Move


def errand_offers(board: Board, number: int) -> list[Offer]:
    seat, numbers = board.seats[number], board.rules.numbers
    if not seat.present:
        return []
    offers = [offer(Tax)]
    blocked = tuple(n for n, slot in enumerate(board.river) if slot.blocked)
    if repairs := min(len(blocked), seat.wary // numbers.repair_cost):
        offers.append(offer(SendTroops, slots=SomeOf(blocked, 1, repairs)))
    if seat.wedges:
        offers.append(offer(DoPenance))
    if not seat.scholar and seat.wary >= numbers.study_cost:
        offers.append(offer(Study))
    return offers


def run_errand(scene: Scene, number: int, errand: Move) -> Tasks:
    board, numbers = scene.board, scene.board.rules.numbers
    seat = replace(board.seats[number], spent=board.seats[number].spent + 1)
    board = board.with_seat(number, seat)
    match errand:
        case Tax():
            scene.board = replace(board.gain(number, wary=numbers.tax), unrest=board.unrest + 1)
            scene.tell(Taxed(number, numbers.tax, scene.board.unrest))
        case SendTroops(slots):
            for slot in slots:
                board = board.with_slot(slot, replace(board.river[slot], blocked=False))
            cost = len(slots) * numbers.repair_cost
            scene.board = board.gain(number, wary=-cost)
            scene.tell(TroopsSent(number, tuple(sorted(slots)), cost))
        case DoPenance():
            scene.board = board.gain(number, wedges=-1)
            scene.tell(PenanceDone(number))
        case Study():
            board = board.with_seat(number, replace(seat, scholar=True))
            scene.board = board.gain(number, wary=-numbers.study_cost)
            scene.tell(Studied(number, numbers.study_cost))
    if not seat.present:
        scene.tell(LeftPalace(number))
    # By post the die waits until the turn ends, when the next seat can witness it at no cost.
    return () if board.rules.postal else revolt_if_restless(scene)
