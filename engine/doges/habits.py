"""Fixed strategies. Each does its one thing whenever it can, and otherwise plays as `easy` does."""

from collections.abc import Callable, Mapping
from random import Random

from engine.doges import contest
from engine.doges.bot import easy
from engine.doges.bot.cards import intents
from engine.doges.moves import Back, Buy, Intend, Propose, Refuse, Stake, Tax
from engine.doges.phases.buying import within_reach
from engine.doges.phases.obedience import refusable, room_on_wheel
from engine.doges.state import Board
from engine.offers import admitting, examples
from engine.requests import Choice
from engine.strategy import Policy
from engine.values import Cast, Decision, Move, Pass


def _always(wanted: Callable[[Board, int], Move]) -> Policy[Board]:
    def habit(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        move = wanted(board, choice.seat)
        return Decision(move) if admitting(choice.offers, move) else easy(board, choice, secrets, random)

    return habit


def _announcing_the_common_good(honestly: bool) -> Policy[Board]:
    def habit(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        decision = easy(board, choice, secrets, random)
        if not isinstance(move := decision.move, Propose):
            return decision
        both = board.rules.card[move.card].effects
        announced = 1 if both[1].common and not both[0].common else 0
        intent: Intend = intents(board, choice.seat, move.card)[announced if honestly else 1 - announced][1]
        return Decision(Propose(move.card, announced), intent)

    return habit


def _always_back(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    """Backs the card in front, whoever its author is, and takes its own card back to do so."""
    is_secret = choice.offers[0].move is Cast
    offered = (each.move for each in examples(choice.offers[0].sealed if is_secret else choice.offers))
    backings = [move for move in offered if isinstance(move, Back)]
    doges = contest.stake_for_a_seal(board)
    if not backings or board.seats[choice.seat].doges < doges:
        return easy(board, choice, secrets, random)
    best = max(backings, key=lambda move: board.contest[contest.bid_for(board, move.card)].total)
    move = type(best)(best.card, doges)
    return Decision(Cast(), move) if is_secret else Decision(move)


def _never_back(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    decision = easy(board, choice, secrets, random)
    if not isinstance(decision.secret or decision.move, Back):
        return decision
    has_card = contest.own_bid(board, choice.seat) is not None
    move = Stake(board.seats[choice.seat].doges) if has_card else Pass()
    return Decision(Cast(), move) if decision.secret else Decision(move)


HABITS = {
    "always-tax": _always(lambda board, seat: Tax()),
    "always-dearest": _always(lambda board, seat: Buy(max(within_reach(board, seat), default=0), done=True)),
    "always-refuse": _always(
        lambda board, seat: Refuse(refusable(board, seat)[: room_on_wheel(board, seat)])
    ),
    "always-lie": _announcing_the_common_good(honestly=False),
    "never-lie": _announcing_the_common_good(honestly=True),
    "always-back": _always_back,
    "never-back": _never_back,
}
