"""The `easy` bot."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import mean
from typing import TypeVar

from engine.law import books, gallery, rehearsal, vetting
from engine.law import moves as m
from engine.law.appraisal import advantage, grounds, is_safe_to_join, rank, worth
from engine.law.forecast import forecast
from engine.law.phases import clans, permissions
from engine.law.running.court import Court
from engine.law.running.machine import Tasks
from engine.law.state import Board, Trial
from engine.law.statutes import Bill, Text
from engine.offers import Offer, OneOf, admitting, examples
from engine.requests import Choice
from engine.values import Cast, Decision, Move, Pass

M = TypeVar("M", bound=Move)

_MOST_FREE_MOVES, _DRAFTS_TRIED = 6, 3
_CHARGES = {
    "Subversion": ("refused proposals", "ignored proposals"),
    "Press-ganging": ("failed clans", "failed clans"),
    "Sadism": ("harsh votes",),
}


def easy(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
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
        free = (self._use, self._proclaim, self._found, self._join, self._draw, self._complain)
        moves = (each() for each in free if board.free < _MOST_FREE_MOVES)
        return next(filter(None, moves), None) or (self._rule() if m.Accept in kinds else self._issue())

    def vote(self, paper: Offer) -> Move:
        board, poll, seat = self._board, self._board.poll, self._seat
        assert poll
        if board.trial and paper.move is m.Sentence:
            return m.Sentence(min(self._sentence(board.trial), poll.bounds[1] if poll.bounds else 0))
        if poll.bounds:
            return paper.sample(self._random).move
        if poll.bill:
            seen = forecast(board, poll.bill)
            good = advantage(seen, seat) > 0 or (advantage(seen, seat) == 0 and not grounds(seen))
            return m.Vote(good != (poll.matter == "veto"))
        if board.proposal:
            seen = forecast(board, board.proposal.bill)
            return m.Vote(not grounds(seen) and advantage(seen, seat) >= 0 and self._chance(0.8))
        if seat == board.emperor:
            return m.Vote(self._chance(0.5))
        aye, no = (
            mean(worth(rehearsal.ballot(board, way, luck).board, seat) for luck in (False, True))
            for way in (True, False)
        )
        return m.Vote(aye > no or (aye == no and self._chance(0.7)))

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

    def _gain(self, act: Callable[[Court], Tasks], rounds: int = 0) -> float:
        """What an act gains the seat, averaged over the worst dice and the best.

        It counts the income of so many idle `rounds` to follow.
        """
        gains = []
        for luck, (after, *_) in zip((False, True), rehearsal.both_ways(self._board, act), strict=True):
            gain = worth(after, self._seat) - worth(self._board, self._seat)
            # A higher rank is the way to win, whatever income it gives up.
            if rounds and not after.over and rank(after, self._seat) <= rank(self._board, self._seat):
                later, anyway = (rehearsal.idle_round(each, luck).board for each in (after, self._board))
                gain += rounds * (
                    later.gold[self._seat]
                    - anyway.gold[self._seat]
                    - after.gold[self._seat]
                    + self._board.gold[self._seat]
                )
            gains.append(gain)
        return mean(gains)

    # Moves that do not end the turn

    def _use(self) -> Move | None:
        moves = self._samples(m.Use)
        if self._seat == self._board.emperor:
            return self._random.choice(moves) if moves and self._chance(0.5) else None
        # The starting Law's come first, and are the ones that lead to victory.
        for move in (*moves[:2], *self._random.sample(moves[2:], min(len(moves[2:]), 4))):
            gain = self._gain(lambda court: permissions.use(court, self._seat, move), rounds=8)  # noqa: B023
            if gain > 0 or (gain == 0 and not self._board.free and self._chance(0.2)):
                return move
        return None

    def _proclaim(self) -> Move | None:
        """Picks a proclamation, if any.

        The Emperor repeals what has broken. Now and then he, or a peer, has an idea of his own.
        """
        board = self._board
        if board.free or not any(each.move is m.Annul for each in self._offers):
            return None
        if board.broken and self._is_legal(repeal := m.Annul(board.broken)):
            return repeal
        if not self._chance(0.05 if self._seat == board.emperor else 0.02):
            return None
        drafts = [m.Proclaim(text.prose, text.clauses, amends) for amends, text in self._drafts()]
        return self._best(drafts)

    def _found(self) -> Move | None:
        board, seat = self._board, self._seat
        if rank(board, seat) or board.gold[seat] < 8 or board.recorded("failed clans", seat) > 2:
            return None
        text = self._random.choice([each for each in gallery.templates() if each.charter]).sample(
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
                gain = self._gain(lambda court: clans.deal(court, seat, move), rounds=3)  # noqa: B023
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
            if ahead and self._guilt(move.accused, move.charge) >= 3 and self._chance(0.15):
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
        assert self._board.proposal
        seen = forecast(self._board, self._board.proposal.bill)
        if (reason := grounds(seen)) == "broken":
            return m.Ignore("It never comes to an end.")
        wary = bool({"wins", "throne", "overrules"} & set(seen.powers))
        return m.Accept() if not reason and self._chance(0.3 if wary else 0.85) else m.Refuse()

    def _drafts(self, charter: bool = False) -> list[tuple[int, Text]]:
        shelf = [each for each in gallery.templates() if each.charter == charter]
        drafts = [(0, each.sample(self._random)) for each in self._random.sample(shelf, _DRAFTS_TRIED)]
        figures = [each for each in gallery.figures(self._board) if each.name != "round limit"]
        if figures and not charter:
            figure = self._random.choice(figures)
            step = self._random.choice((-1, 1)) * max(1, figure.value // 5)
            drafts.append((figure.rule, figure.amended(max(0, figure.value + step))))
        return drafts

    def _best(self, drafts: Sequence[Move]) -> Move | None:
        """The draft that serves the seat best, of those that stand a chance."""
        bills = [
            (move, vetting.bill_of(self._board, self._seat, move)) for move in drafts if self._is_legal(move)
        ]
        seen = [
            (move, forecast(self._board, bill))
            for move, bill in bills
            if bill and not _repeats(self._board, bill)
        ]
        scored = [
            (advantage(each, self._seat) + self._random.random(), move)
            for move, each in seen
            if not grounds(each) and (each.bill.text or advantage(each, self._seat) > 1)
        ]
        return max(scored, key=lambda pair: pair[0])[1] if scored else None

    def _issue(self) -> Move | None:
        board, opinions = self._board, self._samples(m.Opine)
        for clan in board.clans_of(self._seat):
            if clan.findings and self._is_legal(mending := m.Strike(clan.id, clan.findings[0].article)):
                return mending
        if opinions and self._chance(0.07):
            clan_id = self._random.choice(opinions).clan
            if move := self._best(
                [m.Opine(clan_id, text.prose, text.clauses) for _, text in self._drafts(True)]
            ):
                return move
        assembly = any(
            ("assembly", OneOf((False, True))) in each.fields for each in self._offers
        ) and self._chance(0.3)
        drafts: list[Move] = [
            m.Propose(text.prose, text.clauses, amends, assembly) for amends, text in self._drafts()
        ]
        made = [rule.number for rule in board.statutes.book().in_force if not rule.is_original]
        drafts += [m.Repeal(self._random.choice(made), assembly)] if made else []
        plain = m.Propose(gallery.PLAIN)
        return self._best(drafts) or (plain if self._is_legal(plain) else None)


def _repeats(board: Board, bill: Bill) -> bool:
    """Whether a rule in force differs from it in its figures alone, or a repeal is of a starting article."""
    rules = board.statutes.book(bill.clan).in_force
    if bill.text is None:
        return any(rule.number == bill.rule and rule.versions[0].bill.authority == "start" for rule in rules)
    figureless = str.maketrans("", "", "0123456789")
    return not bill.rule and bill.text.prose.translate(figureless) in (
        rule.text.prose.translate(figureless) for rule in rules if rule.text
    )
