"""Whether every seat at Palace of the Doges has something to decide, and what a seat's word is worth."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from benchmarks import verdict
from engine import search
from engine.doges import contest
from engine.doges import events as e
from engine.doges.bot import easy
from engine.doges.game import GAME
from engine.doges.moves import Back, Buy, Stake
from engine.doges.phases.bidding import backable
from engine.doges.phases.buying import within_reach
from engine.doges.state import Board
from engine.game import Setup
from engine.offers import kinds_in
from engine.playout import Played, advance
from engine.requests import Choice, Over, choices_of
from engine.values import Decision, Move, Pass

# The numbers and the bots were not tuned on this seed.
SEED, GAMES, FEWER = 2, 2_000, 200


def newcomer(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    """Plays as `easy`, but runs no errands, and buys the dearest card that it can."""
    if board.phase != "buying":
        return easy(board, choice, secrets, random)
    slots = within_reach(board, choice.seat)
    return Decision(Buy(slots[-1], done=True) if slots else Pass())


def _play(setup: Setup, number: int, has_newcomer: bool) -> Iterator[Played]:
    bots = [search.on_board(easy)] * setup.seats
    if has_newcomer:
        bots[number % setup.seats] = search.on_board(newcomer)
    state, held, random = GAME.start(setup)[0], dict[int, Move](), Random(f"{SEED} {number}")
    while not isinstance(state.request, Over):
        yield (played := advance(GAME, state, bots, held, random, random))
        state = played.after


def _may_back(choice: Choice) -> bool:
    return any(issubclass(kind, Back) for kind in kinds_in(choice.offers))


def _has_a_say(board: Board, choice: Choice) -> bool:
    """Whether a seat has the doges to draw level with the best bid so far, or to back a promise of a seal."""
    doges = board.seats[choice.seat].doges
    if _may_back(choice) and doges >= board.rules.numbers.backer_stake:
        cards = backable(board, choice.seat)
        if any(bid.card in cards and contest.promises_a_seal(board, bid) for bid in board.contest):
            return True
    own = contest.own_bid(board, choice.seat)
    if own is None or Stake not in kinds_in(choice.offers):
        return False
    return board.contest[own].total + doges >= max(bid.total for bid in board.contest)


def _standing(board: Board, author: int) -> str:
    record = board.seats[author].record
    if not record:
        return "untested"
    return "after a truth" if record[-1] else "after a lie"


def measure(setup: Setup, games: int, has_newcomer: bool = False) -> Counter[str]:
    """Counts over some games. With a newcomer, the counts of a seat's rounds are of its rounds alone."""
    counts = Counter[str]()
    for number in range(games):
        watched = [number % setup.seats] if has_newcomer else range(setup.seats)
        rounds: dict[str, set[tuple[int, int]]] = {"buy": set(), "say": set(), "offered": set()}
        for played in _play(setup, number, has_newcomer):
            board = played.before.board
            for choice in (each for each in choices_of(played.before.request) if each.seat in watched):
                found = {
                    "buy": Buy in kinds_in(choice.offers),
                    "say": board.phase == "bidding" and _has_a_say(board, choice),
                    "offered": _may_back(choice),
                }
                for what in (what for what, is_so in found.items() if is_so):
                    rounds[what].add((board.round, choice.seat))
            counts["backings"] += sum(isinstance(each, e.Staked) and each.backing for each in played.events)
            if any(isinstance(each, e.Enacted | e.DecreeHeld) for each in played.events):
                counts.update(_contest(played))
        counts["rounds"] += len(watched) * board.rules.rounds
        counts.update({what: len(each) for what, each in rounds.items()})
        counts["buy or say"] += len(rounds["buy"] | rounds["say"])
    return counts


def _contest(played: Played) -> Iterator[str]:
    """What a contest that is settled in this step adds to the counts."""
    told = zip(played.events, GAME.boards(played.before, played.given)[1], strict=True)
    board = next(board for event, board in told if isinstance(event, e.Enacted | e.DecreeHeld))
    if not any(not bid.standing for bid in board.contest):
        return
    yield "contests"
    if any(bid.backers for bid in board.contest):
        yield "backed contests"
    for proposal in (each for each in board.proposals if not each.one_shot):
        is_common = board.rules.card[proposal.card].effects[proposal.announced].common
        kind = f"common, {_standing(board, proposal.author)}" if is_common else "selfish"
        yield kind
        if board.contest[contest.bid_for(board, proposal.card)].backers:
            yield f"backed: {kind}"


def report(label: str, setup: Setup, games: int) -> None:
    counts, novice = measure(setup, games), measure(setup, games // 4, has_newcomer=True)
    print(f"  {label}")
    for who, each in (("easy", counts), ("a newcomer", novice)):
        none = {what: 1 - each[what] / each["rounds"] for what in ("buy", "say", "buy or say")}
        print(
            f"    rounds of {who} with nothing to buy {none['buy']:.1%}, no say in the contest "
            f"{none['say']:.1%}, and neither {none['buy or say']:.1%}"
        )
    backed = counts["backed contests"] / counts["contests"]
    print(
        f"    backing is offered in {counts['offered'] / counts['rounds']:.1%} of a seat's rounds, and taken "
        f"in {counts['backings'] / counts['rounds']:.1%}; {backed:.1%} of contests have a backer: "
        f"{verdict(backed > 0.5)}"
    )
    kinds = ("common, after a truth", "common, untested", "common, after a lie", "selfish")
    shares = (f"{kind} {counts[f'backed: {kind}'] / max(1, counts[kind]):.1%}" for kind in kinds)
    print(f"    announcements that win a backer: {'; '.join(shares)}", flush=True)


def main() -> None:
    print(f"Doges, decisions and backing over {GAMES:,} games among four easy bots, and {FEWER} of the rest")
    for seats in GAME.seat_counts:
        report(f"{seats} seats", GAME.setup(seats), GAMES if seats == 4 else FEWER)
    report("4 seats, secret stakes", GAME.setup(4, {"open_table": False}), FEWER)
    report("4 seats, postal", GAME.setup(4, {"postal": True}), FEWER)
