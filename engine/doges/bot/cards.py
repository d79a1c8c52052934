"""How the easy bot values a card, and what it announces."""

from random import Random

from engine.doges import effects, memory
from engine.doges.moves import Intend, Propose
from engine.doges.phases.proposals import is_one_shot, proposable
from engine.doges.scoring import score
from engine.doges.state import Board, Edict
from engine.doges.worth import WORTH, advantage
from engine.values import Decision

# In wary: how much chance colours a judgement, what revenge is worth, and what a bluff costs in good name.
WHIM, _REVENGE, _GOOD_NAME = 25_000, 25_000, 38_000
# How often a selfish decree is announced as the common good, to win backers.
_BLUFFS = 0.8
_TIE_BREAK = 0.1


def intents(board: Board, seat: int, card: str) -> list[tuple[float, Intend]]:
    """Each effect of a card, aimed as well as it can be, with its worth to its author."""
    rivals = sorted((s for s in board.turn_order if s != seat), key=lambda s: score(board, s), reverse=True)
    has_time_to_pay = board.rules.numbers.last_decree_pays or not board.is_last_round
    found = []
    for number, effect in enumerate(board.rules.card[card].effects):
        aims: list[int | None] = [*rivals] if effect.aimed else [None]
        worths = [_worth(board, Edict(seat, card, number, aim)) for aim in aims]
        best = max(worths)
        pays = effect.common and not is_one_shot(board, card) and has_time_to_pay
        found.append((best + WORTH["seals"] if pays else best, Intend(number, aims[worths.index(best)])))
    return found


def _worth(board: Board, edict: Edict) -> float:
    worth = advantage(board, edict, edict.author)
    if board.is_last_round:
        # Wary and doges only break ties now, so what counts is seals, and the wedges that cost them.
        return _TIE_BREAK * worth + _in_seals(board, edict)
    return worth + _REVENGE if edict.target in board.seats[edict.author].grudges else worth


def _in_seals(board: Board, edict: Edict) -> float:
    """How far an edict's seals and wedges put its author ahead of the average rival."""
    lead = 0.0
    for change in effects.changes(board, edict):
        if change.what in ("seals", "wedges"):
            worth = change.by * WORTH[change.what]
            lead += worth if change.seat == edict.author else -worth / (len(board.seats) - 1)
    return lead


def card_worth(board: Board, seat: int, card: str) -> float:
    """What a card is worth to a seat. One that can win the contest brings seals as well as its effect."""
    best = max(worth for worth, _ in intents(board, seat, card))
    return best if is_one_shot(board, card) else best + WORTH["seals"]


def propose(board: Board, seat: int, random: Random) -> Decision:
    card = max(proposable(board, seat), key=lambda card: card_worth(board, seat, card))
    both = board.rules.card[card].effects
    # A one-shot needs no backers, and a seat that nobody believes would win none.
    believed = any(memory.believes(board, rival, seat) for rival in board.turn_order if rival != seat)
    courting = board.rules.backing and not is_one_shot(board, card)

    def appeal(found: tuple[float, Intend]) -> float:
        worth, intent = found
        if courting and both[intent.effect].common and not board.is_last_round:
            worth += _GOOD_NAME
        return worth + random.uniform(0, 2 * WHIM)

    _, intent = max(intents(board, seat, card), key=appeal)
    other = 1 - intent.effect
    tempted = courting and believed and both[other].common and not both[intent.effect].common
    return Decision(Propose(card, other if tempted and random.random() < _BLUFFS else intent.effect), intent)
