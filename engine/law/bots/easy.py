"""The `easy` bot."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from engine.law import books, gallery, vetting
from engine.law import moves as m
from engine.law.bots import drafting, using, voting
from engine.law.bots.appraisal import detail, grounds, is_safe_to_join, misgivings, rank, worth
from engine.law.forecast.forecast import forecast
from engine.law.forecast.playing.gains import loophole, milked
from engine.law.language.vocabulary import REVISED
from engine.law.phases import clans
from engine.law.phases.post import ballots, session
from engine.law.state import Board, Trial
from engine.offers import Offer, OneOf, admitting, examples
from engine.requests import Choice
from engine.values import Cast, Decision, Move, Pass

M = TypeVar("M", bound=Move)

_MOST_FREE_MOVES, _ROUNDS_OF_DRAFTS = 6, 3
_CHARGES = {
    "Subversion": ("refused proposals", "ignored proposals"),
    "Press-ganging": ("failed clans", "failed clans"),
    "Sadism": ("harsh votes",),
}


def easy(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    if ballots.is_joint(choice):
        return ballots.decide(board, choice.seat, lambda alone, single: easy(alone, single, secrets, random))
    if session.is_planning(choice):
        return session.plan(
            board, choice.seat, lambda planned, single: easy(planned, single, secrets, random)
        )
    bot = _Bot(board, choice, random)
    if board.poll:
        paper = choice.offers[0]
        vote = bot.vote(paper.sealed[0] if paper.sealed else paper)
        return Decision(Cast(), vote) if paper.sealed else Decision(vote)
    return Decision(bot.move() or choice.default)


class _Bot:
    def __init__(self, board: Board, choice: Choice, random: Random) -> None:
        self._board, self._seat, self._offers, self._random = board, choice.seat, choice.offers, random

    def move(self) -> Move | None:
        board, kinds = self._board, {each.move for each in self._offers}
        if m.Find in kinds:
            return m.Find("lawful")
        if m.Sentence in kinds:
            return self._offers[0].sample(self._random).move
        if m.BuyTime in kinds:
            return m.BuyTime() if board.gold[self._seat] >= 9 and self._chance(0.5) else Pass()
        if board.trial:
            return None
        if m.Accept in kinds:
            return self._repeal() or self._govern() or self._rule()
        if board.at_audience or not board.is_subject(self._seat):
            return self._repeal() or self._govern()
        free = (
            self._repeal,
            self._milk,
            self._use,
            self._proclaim,
            self._found,
            self._join,
            self._draw,
            self._complain,
        )
        moves = (each() for each in free if board.free < _MOST_FREE_MOVES)
        return next(filter(None, moves), None) or self._issue()

    def vote(self, paper: Offer) -> Move:
        board, poll = self._board, self._board.poll
        assert poll
        if board.trial and paper.move is m.Sentence:
            return m.Sentence(min(self._sentence(board.trial), poll.bounds[1] if poll.bounds else 0))
        return voting.answer(board, poll, self._seat, paper, self._random)

    def _chance(self, odds: float) -> bool:
        return self._random.random() < odds

    def _samples(self, kind: type[M]) -> list[M]:
        moves = [each.sample(self._random).move for each in self._offers if each.move is kind]
        return [move for move in moves if isinstance(move, kind)]

    def _all(self, kind: type[M]) -> list[M]:
        moves = examples(each for each in self._offers if each.move is kind)
        return [each.move for each in moves if isinstance(each.move, kind)]

    def _is_legal(self, move: Move) -> bool:
        return bool(admitting(self._offers, move)) and vetting.passes(self._board, self._seat, move)

    # Moves that do not end the turn

    def _govern(self) -> Move | None:
        """Whatever a ruler does before or in place of a ruling."""
        return (self._use() or self._proclaim()) if self._board.free < _MOST_FREE_MOVES else None

    def _milk(self) -> Move | None:
        move = loophole(self._board, self._seat)
        return move if move and self._is_legal(move) else None

    def _use(self) -> Move | None:
        return using.choose(self._board, self._seat, self._samples(m.Use), self._random)

    def _repeal(self) -> Move | None:
        """The Emperor repeals a law that has broken or can be milked, and a peer moves to."""
        board = self._board
        if board.free > 1 or not any(each.move is m.Annul for each in self._offers):
            return None
        repeal = m.Annul(board.broken or milked(board) or 0)
        return repeal if self._is_legal(repeal) else None

    def _proclaim(self) -> Move | None:
        """Now and then the Emperor, or a peer, has an idea of his own."""
        board = self._board
        if board.free or not any(each.move is m.Proclaim for each in self._offers):
            return None
        if not self._chance(0.02 if board.is_subject(self._seat) else 0.05):
            return None
        drafts = drafting.drafts(board, self._random)
        move = self._best([m.Proclaim(text.prose, text.clauses, amends) for amends, text in drafts])
        return drafting.first_fair(board, self._seat, [move]) if move else None

    def _found(self) -> Move | None:
        board, seat = self._board, self._seat
        if rank(board, seat) or board.gold[seat] < 8 or board.recorded("failed clans", seat) > 2:
            return None
        text = self._random.choice([each for each in gallery.shelved(board.revision) if each.charter]).sample(
            self._random
        )
        move = m.Found(gallery.clan_name(board), text.prose, text.clauses)
        return move if self._is_legal(move) else None

    def _join(self) -> Move | None:
        """Picks a clan to join or to leave, if any.

        It makes up the numbers of a new clan whose charter costs it little, and leaves one that costs it
        much.
        """
        board, seat = self._board, self._seat
        moves: list[m.Apply | m.Leave] = [*self._all(m.Apply), *self._all(m.Leave)]
        for move in moves:
            clan = board.clan(move.clan)
            assert clan
            if not is_safe_to_join(board, clan.id):
                if isinstance(move, m.Leave):
                    return move
            elif self._chance(0.05 if clan.formed else 0.5):
                gain = using.gain(board, seat, partial(clans.deal, seat=seat, move=move), rounds=3)
                if gain > (-4 if isinstance(move, m.Apply) else 4):
                    return move
        return None

    def _draw(self) -> Move | None:
        banks = {
            move.clan: self._board.gold_of(books.of_clan(move.clan)) for move in self._samples(m.Withdraw)
        }
        return next((m.Withdraw(clan, bank) for clan, bank in banks.items() if bank >= 5), None)

    def _complain(self) -> Move | None:
        board = self._board
        for move in self._samples(m.Complain):
            ahead = worth(board, move.accused) > worth(board, self._seat)
            if (
                ahead
                and self._guilt(move.accused, move.charge) >= 3
                and self._chance(0.04 if board.postal else 0.15)
            ):
                return move
        return None

    def _guilt(self, accused: int, charge: str) -> int:
        """The counts against the accused, less those that have been punished."""
        counts = sum(self._board.recorded(fact, accused) for fact in _CHARGES.get(charge, ()))
        return counts - 3 * self._board.recorded("convictions", accused) if charge in _CHARGES else 3

    def _sentence(self, trial: Trial) -> int:
        ahead = worth(self._board, trial.accused) > worth(self._board, self._seat)
        severity = (
            self._guilt(trial.accused, trial.charge) + (2 if ahead else 0) + self._random.randint(-2, 1)
        )
        return max(int(self._seat == trial.plaintiff), (severity - 2) // 2)

    # Legislation

    def _rule(self) -> Move:
        board, seat = self._board, self._seat
        assert board.proposal
        seen = forecast(board, board.proposal.bill)
        if board.is_subject(seat) and seen.ending and seat in seen.ending.winners:
            return m.Accept()
        reason = grounds(seen) or misgivings(seen)
        if reason == "broken" and self._is_legal(ignoring := m.Ignore("It never comes to an end.")):
            return ignoring
        if not reason:
            return m.Accept()
        return m.Refuse(reason, detail(seen, reason)) if board.revision >= REVISED else m.Refuse()

    def _best(self, moves: Sequence[Move]) -> Move | None:
        return drafting.best(self._board, self._seat, list(filter(self._is_legal, moves)), self._random)

    def _issue(self) -> Move | None:
        board, opinions = self._board, self._samples(m.Opine)
        for clan in board.clans_of(self._seat):
            if clan.findings and self._is_legal(mending := m.Strike(clan.id, clan.findings[0].article)):
                return mending
        if urgent := self._urgent():
            return urgent
        if opinions and self._chance(0.07):
            clan_id, drafts = self._random.choice(opinions).clan, drafting.drafts(board, self._random, True)
            if move := self._best([m.Opine(clan_id, text.prose, text.clauses) for _, text in drafts]):
                return move
        return next(filter(None, (self._propose() for _ in range(_ROUNDS_OF_DRAFTS))), None)

    def _urgent(self) -> Move | None:
        """The repeal of a law that a rival does better by milking, or a way to win where there is none."""
        board, seat = self._board, self._seat
        is_behind = any(worth(board, each) > worth(board, seat) for each in board.subjects)
        if is_behind and (rule := milked(board)) and self._is_legal(repeal := m.Repeal(rule)):
            return repeal
        ways = [m.Propose(text.prose, text.clauses) for text in drafting.ways_to_win(board, self._random)]
        return drafting.first_fair(board, seat, list(filter(self._is_legal, ways)))

    def _propose(self) -> Move | None:
        board = self._board
        may_ask = any(("assembly", OneOf((False, True))) in each.fields for each in self._offers)
        assembly = may_ask and self._chance(0.3)
        moves: list[Move] = [
            m.Propose(text.prose, text.clauses, amends, assembly)
            for amends, text in drafting.drafts(board, self._random)
        ]
        made = [rule.number for rule in board.statutes.book().in_force if not rule.is_original]
        moves += [m.Repeal(self._random.choice(made), assembly)] if made else []
        return self._best(moves)
