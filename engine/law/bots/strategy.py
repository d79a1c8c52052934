"""What the strong bot searches with. It reads the game as a race, and legislates to change the course."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import pow
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.law import gallery, vetting
from engine.law import moves as m
from engine.law.bots import drafting, voting
from engine.law.bots.appraisal import has_a_way_to_win, plain_grounds, rank
from engine.law.bots.easy import easy
from engine.law.forecast import rehearsal
from engine.law.forecast.forecast import forecast
from engine.law.forecast.playing.gains import milked
from engine.law.interpreter.counsel import Counsel
from engine.law.phases.post import ballots
from engine.law.state import Board
from engine.offers import Offer, admitting, examples
from engine.requests import Choice
from engine.strategy import Strategy, share
from engine.values import Cast, Decision, Move

# The starting Law's way to the Chancellorship: what a seat must have at each step, and what it then pays.
_LADDER = (("county fortune", "county price"), ("duchy fortune", "duchy price"), ("petition fortune", ""))
# The figures that it amends, each with the most that it would raise it to.
_FIGURES = {name: 120 for step in _LADDER for name in step if name} | {"proposal reward": 12, "stipend": 12}
_AMENDMENTS, _TEMPLATES = 3, 2
# With more subjects, scrutiny is so slow that it tries only its best amendment.
_SMALL_TABLE = 6
# What a win is worth for each round that it is put off. At 1, a bot that trails would stall for ever.
_PATIENCE = 0.96


class Runner(NamedTuple):
    """A subject in the race. `income` is for a round in which it does nothing, and leaves out the stipend."""

    gold: int
    rank: int
    suspension: int
    income: float

    def rounds_to_go(self, figures: Mapping[str, int]) -> float:
        needed = paid = 0
        for fortune, price in _LADDER[max(0, self.rank - 1) :]:
            needed = max(needed, paid + max(figures[fortune], figures.get(price, 0)))
            paid += figures.get(price, 0)
        pace = max(1, self.income + figures["stipend"] + 0.8 * figures["proposal reward"])
        # A title in hand, and gold to spare, are proof against a change in the Law.
        margin = 0.3 * self.rank + 0.02 * self.gold
        return max(0, needed - self.gold) / pace + (0 if self.rank else 3) + self.suspension - margin


# What an Emperor would be, if he were deposed.
_NEWCOMER = Runner(0, 0, 0, 0)


class Race(NamedTuple):
    runners: Mapping[int, Runner]
    figures: Mapping[str, int]

    def prospects(self, seat: int) -> float:
        # A law may raise a subject to the throne, where nobody wins.
        if seat not in self.runners:
            return 0
        to_go = [each.rounds_to_go(self.figures) for each in self.runners.values()]
        doubt = 1.5 + 0.15 * max(0, min(to_go))
        place = list(self.runners).index(seat)
        return share([-each for each in to_go], place, doubt) * pow(_PATIENCE, max(0, to_go[place]))


@lru_cache(maxsize=32)
def race(board: Board) -> Race:
    counsel = Counsel(board)
    figures = {name: counsel.number(name, board.subjects[0]) or 0 for name in _FIGURES}
    later = [rehearsal.idle_round(board, luck).board for luck in (False, True)]
    runners = {}
    for seat in board.subjects:
        gold, held = board.gold[seat], rank(board, seat)
        income = fmean(each.gold[seat] for each in later) - gold - (figures["stipend"] if held else 0)
        runners[seat] = Runner(gold, held, board.suspension[seat], income)
    return Race(runners, figures)


class LawStrategy(Strategy[Board]):
    def budget(self, board: Board) -> int:
        return 50

    def candidates(
        self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random
    ) -> Sequence[Decision]:
        usual, seat, paper = easy(board, choice, secrets, random), choice.seat, choice.offers[0]
        # A search of one turn cannot see a postal round through.
        if board.postal:
            return [usual]
        # A ruling is a matter of fairness, which no search of its own prospects could improve on.
        if not board.is_subject(seat) or board.proposal or board.at_audience:
            return [usual]
        # A ballot that it would refuse may decide the game later than a search looks.
        if (
            board.poll
            and not board.trial
            and m.Vote(False) in (usual.move, usual.secret)
            and not board.poll.bill
        ):
            return [usual]
        if board.poll and board.poll.bill and not board.poll.bill.clan:
            return [usual]
        if board.poll:
            votes = list(examples(paper.sealed or (paper,)))[:4]
            return [usual, *(Decision(Cast(), each.move) if paper.sealed else each for each in votes)]
        # Joining a new clan only ever helps its founder. But if nobody did, there would be no nobles at all.
        if not _is_own_turn(board, choice) or isinstance(usual.move, m.Found | m.Apply):
            return [usual]
        # The race knows of no loophole, and of no way to win but the petition.
        if milked(board) or not has_a_way_to_win(board):
            return [usual]
        shelf = [each for each in gallery.shelved(board.revision) if each.mild and not each.charter]
        texts = [each.sample(random) for each in random.sample(shelf, _TEMPLATES)]
        moves = [
            *(
                each
                for each in _amendments(board, seat)[
                    : _AMENDMENTS if len(board.subjects) <= _SMALL_TABLE else 1
                ]
                if drafting.first_fair(board, seat, [each])
            ),
            *(m.Propose(text.prose, text.clauses) for text in texts if drafting.is_new(board, text)),
            *_uses(choice.offers, random),
        ]
        return [usual, *(Decision(move) for move in moves if _is_legal(board, choice, move))]

    def play(self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        # Scrutiny is too slow for every imagined game, and its own candidates have been through it.
        if board.proposal and admitting(choice.offers, m.Accept()):
            is_sound = not plain_grounds(forecast(board, board.proposal.bill))
            return Decision(m.Accept() if is_sound else m.Refuse())
        if board.poll and not (board.trial or ballots.is_joint(choice)):
            paper = choice.offers[0]
            vote = voting.answer(
                board, board.poll, choice.seat, (paper.sealed or (paper,))[0], random, plain_grounds
            )
            return Decision(Cast(), vote) if paper.sealed else Decision(vote)
        if not _is_own_turn(board, choice):
            return easy(board, choice, secrets, random)
        legal = (each for each in _amendments(board, choice.seat) if _is_legal(board, choice, each))
        return Decision(next(legal, choice.default))

    def has_seen_enough(self, start: Board, board: Board) -> bool:
        return (board.round, board.turn) != (start.round, start.turn)

    def prospects(self, board: Board, seat: int) -> float:
        return race(board).prospects(seat)

    def measures(self, board: Board, seat: int) -> Mapping[str, float]:
        runners, figures = race(board)
        to_go = {number: max(0, each.rounds_to_go(figures)) for number, each in runners.items()}
        own = to_go.pop(seat, _NEWCOMER.rounds_to_go(figures))
        return {"to_go": own, "rival": min(to_go.values(), default=0), "gold": board.gold[seat]}


def _is_own_turn(board: Board, choice: Choice) -> bool:
    has_the_floor = choice.seat == board.turn and not board.at_audience
    return has_the_floor and not (board.poll or board.trial or board.proposal)


def _is_legal(board: Board, choice: Choice, move: Move) -> bool:
    return bool(admitting(choice.offers, move)) and vetting.passes(board, choice.seat, move)


def _uses(offers: Sequence[Offer], random: Random) -> Iterator[Move]:
    """A move from each of the first two offers that laws have added. The starting Law's come first."""
    return (each.sample(random).move for each in [offer for offer in offers if offer.move is m.Use][:2])


def _amendments(board: Board, seat: int) -> list[Move]:
    """The boldest changes of a figure that a fair Emperor would hear, from the one that serves it best."""
    runners, figures = race(board)
    found = [
        (Race(runners, {**figures, each.name: value}).prospects(seat), each, value)
        for each in gallery.figures(board)
        if each.name in figures
        for value in {(each.value + 1) // 2, min(2 * each.value, _FIGURES[each.name])} - {each.value}
    ]
    found.sort(key=lambda each: (-each[0], each[2]))
    texts = ((figure.rule, figure.amended(value)) for _, figure, value in found[: 2 * _AMENDMENTS])
    return [m.Propose(text.prose, text.clauses, rule) for rule, text in texts]
