"""What an order, a memorial's subject or a trouble does of its own."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import prestige
from engine.ming.office import Tasks
from engine.ming.rules import Post, Term
from engine.ming.stability import Sway
from engine.ming.state import Board, Trend
from engine.tasks import Scene


def named(board: Board, who: str | None, doer: int) -> Sequence[int]:
    match who:
        case "doer":
            return (doer,)
        case "allies":
            return [seat for seat in board.faction(doer) if seat != doer]
        case "others":
            return board.others(doer)
        case "all":
            return board.ministers
        case "civil" | "military":
            return board.branch(who)
        case "leader":
            return board.leaders
        case "last":
            least = min(each.prestige for each in board.seats[1:])
            return [seat for seat in board.ministers if board.seats[seat].prestige == least]
        case "factions" | "loners":
            return [
                seat for seat in board.ministers if bool(board.seats[seat].faction) == (who == "factions")
            ]
    return board.holding(cast(Post, who)) if who else ()


def enact(scene: Scene[Board], card: str, terms: Sequence[Term], doer: int) -> Tasks:
    """Carries out a card's terms. Each looks at the court as it was before any of them."""
    board, tasks = scene.board, list[Sway]()
    # A trouble is no minister's doing, so it reaches the Empress too.
    cause, by = ("trouble", None) if card in board.rules.trouble else ("card", doer)
    for term in terms:
        if term.what == "prestige":
            prestige.change(scene, named(board, term.who, doer), term.by, cause, by=by, card=card)
        elif term.what == "stability":
            tasks.append(Sway(term.by, cause, card))
        elif term.what == "visits":
            for seat in named(board, term.who, doer):
                _near(scene, seat, term.by, card)
        else:
            trend = Trend(card, term.what, term.by, board.round + 1, board.round + term.rounds)
            others = (each for each in scene.board.trends if (each.card, each.rate) != (card, term.what))
            # A card that comes again runs on, and does not add to itself.
            earlier = (each.since for each in board.trends if (each.card, each.rate) == (card, term.what))
            scene.board = replace(
                scene.board, trends=(*others, replace(trend, since=min(earlier, default=trend.since)))
            )
            scene.tell(e.Trended(trend))
    return tasks


def _near(scene: Scene[Board], seat: int, by: int, card: str) -> None:
    """Changes a seat's run of Garden visits. The last visit of a run must be a real one."""
    board = scene.board
    before = board.seats[seat].visits
    after = max(0, min(board.rules.numbers.cabinet_visits - 1, before + by))
    if after != before and not board.under("cabinet", seat):
        scene.board = board.with_seat(seat, visits=after)
        scene.tell(e.Neared(seat, after, card))
