"""The easy bot: it gives each move a rough worth, and takes the best with a little whim."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.ming import cards
from engine.ming import moves as m
from engine.ming.office import offices
from engine.ming.phases.memorials import memorial_of, peers
from engine.ming.phases.orders import price
from engine.ming.phases.verdicts import wins_on_prestige
from engine.ming.rules import DIE, EMPEROR, GOALS, Term
from engine.ming.standing import harms
from engine.ming.state import Board
from engine.offers import SomeOf, examples
from engine.requests import Choice
from engine.values import Cast, Decision, Move

_WHIM = 3.0
# What a minister can be expected to gain in a good round.
_PACE = 25


def easy(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    mind, first = _mind(board, choice.seat), choice.offers[0]
    if first.move is m.Approve:
        domain = first.fields[0][1]
        assert isinstance(domain, SomeOf) and isinstance(mind, _Emperor)
        return Decision(mind.approve([n for n in domain.items if isinstance(n, int)], domain.most, random))
    # One whim for each kind and a smaller one for each move, or a kind with many targets would always win.
    moves = [each.move for each in examples(first.sealed or choice.offers)]
    whims = {kind: random.gauss(0, _WHIM) for kind in dict.fromkeys(map(type, moves))}
    best = max(moves, key=lambda move: mind.worth(move) + whims[type(move)] + random.uniform(-1, 1))
    return Decision(Cast(), best) if first.sealed else Decision(best)


def ranked(board: Board, choice: Choice) -> list[Decision]:
    """Every decision on offer, with those that the bot thinks best first."""
    mind, sealed = _mind(board, choice.seat), choice.offers[0].sealed
    moves = sorted((each.move for each in examples(sealed or choice.offers)), key=mind.worth, reverse=True)
    return [Decision(Cast(), move) if sealed else Decision(move) for move in moves]


def _mind(board: Board, seat: int) -> "_Mind":
    return _Emperor(board, seat) if seat == EMPEROR else _Minister(board, seat)


class _Mind:
    """How a seat values its moves. Passing is worth nothing, and a point of a minister's own prestige one."""

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat, self.numbers = board, seat, board.rules.numbers
        self.top = max(each.prestige for each in board.seats)

    def held(self, seat: int) -> int:
        return self.board.seats[seat].prestige

    def menace(self, seat: int) -> float:
        """How great a threat a seat is, from 0 for the obscure to 1 for the leader."""
        return (self.held(seat) / max(1, self.top)) ** 2

    def liking(self, seat: int) -> float:
        """What a point for that seat is worth."""
        raise NotImplementedError

    def calm(self, points: int) -> float:
        raise NotImplementedError

    def worth(self, move: Move) -> float:
        raise NotImplementedError

    def terms(self, terms: Sequence[Term], doer: int) -> float:
        worth = 0.0
        for term in terms:
            seats = cards.named(self.board, term.who, doer)
            worth += sum(map(self.liking, seats)) * term.by * (3 if term.what == "visits" else 1)
            if term.what == "stability":
                worth += self.calm(term.by)
            elif term.what == "decay":
                worth += self.calm(-term.by * term.rounds)
        return worth

    @property
    def odds(self) -> float:
        return (DIE + 1 - self.board.rate("order_roll")) / DIE

    @property
    def task(self) -> float:
        return self.odds * self.board.rate("order_reward") - (1 - self.odds) * self.numbers.order_penalty


class _Emperor(_Mind):
    """The Emperor's mind. He holds the leader back and the realm together, until the last round."""

    def liking(self, seat: int) -> float:
        return 0.2 - 0.5 * self.menace(seat)

    def calm(self, points: int) -> float:
        margin = self.board.stability + min(0, points) - self.numbers.emperor_wins_above
        return points * (1.5 if margin <= 5 else 0.6)

    def danger(self, seat: int) -> float:
        """How much it is worth to set this seat back."""
        board = self.board
        bar = board.rules.threshold(GOALS[0])
        if board.claims or self.held(seat) < bar - 2 * _PACE:
            return 0.25 * self.menace(seat)
        return 1.0 if self.held(seat) >= bar - _PACE else 0.5

    def approve(self, numbers: Sequence[int], most: int, random: Random) -> Move:
        def worth(number: int) -> float:
            memorial = self.board.memorials[number]
            card = self.board.rules.subject[memorial.subject or ""]
            reward = self.numbers.advice_reward * self.liking(memorial.seat)
            return 3 + reward + self.terms(card.success, memorial.seat) + random.gauss(0, _WHIM)

        ranked = sorted(((worth(number), number) for number in numbers), reverse=True)
        return m.Approve(tuple(sorted(number for worth, number in ranked[:most] if worth > -_WHIM)))

    def worth(self, move: Move) -> float:
        board, numbers = self.board, self.numbers
        match move:
            case m.Issue(order, seat):
                card = board.rules.order[order]
                effects = self.odds * self.terms(card.success, seat) + (1 - self.odds) * self.terms(
                    card.failure, seat
                )
                return effects + self.task * self.liking(seat)
            case m.Name(seat) | m.Favour(seat) | m.Summon(seat):
                return 10 * self.liking(seat) + board.seats[seat].visits
            case m.Behead(seat):
                return numbers.behead_loss * self.danger(seat) + self.calm(-numbers.behead_instability)
            case m.SendBrocade(seat):
                return numbers.behead_loss * self.danger(seat) - 12
            case m.Uphold(seat, effect):
                return 5 * self.liking(seat) * (-1 if effect in ("block", "revision", "repair") else 1) - 3
            case m.Decide(seat, number):
                target = board.memorials[number].target
                return 15 * (self.liking(seat) - (self.liking(target) if target else 0)) - 2
            case m.Cut(amount):
                return (
                    amount * 2 * self.danger(board.holding("eunuchs")[0])
                    + self.calm(-numbers.cut_instability)
                    - 8
                )
            case m.Yield() if board.phase == "tasks":
                return -numbers.arms_loss * sum(map(self.liking, board.holding("war")))
            case m.Refuse() if board.phase == "tasks":
                return self.calm(-numbers.arms_instability)
            case m.Refuse() if board.ability:
                beheads = board.ability.kind == "behead"
                stake = numbers.behead_loss * self.danger(board.ability.seat) if beheads else 0
                return stake + self.calm(-numbers.threat_instability)
        return 0


class _Minister(_Mind):
    def __init__(self, board: Board, seat: int) -> None:
        super().__init__(board, seat)
        self.allies = board.faction(seat)

    def liking(self, seat: int) -> float:
        if seat in self.allies:
            return 1 if seat == self.seat else 0.3
        return 0.3 if seat == self.board.seats[self.seat].patron else -0.05 - 0.3 * self.menace(seat)

    def calm(self, points: int) -> float:
        return 0

    def worth(self, move: Move) -> float:
        match move:
            case m.Invite(seat) | m.Join(seat) | m.Admit(seat):
                # The Tutor makes far more of a faction than it gives, and a leader needs no help.
                eager = 8 if self.seat in self.board.wielding("tutor") else 0
                if self.seat in self.board.wielding("empress"):
                    eager -= 6
                if seat in self.board.wielding("tutor"):
                    eager -= 9
                return eager - 2 * self.menace(seat) + (-3 if isinstance(move, m.Invite) else 3)
            case m.LeaveFaction():
                trails = any(self.held(ally) > self.held(self.seat) + 2 * _PACE for ally in self.allies)
                return -4 if trails else -12
            case m.Seek(order):
                card = self.board.rules.order[order]
                return (
                    self.task
                    + self.odds * self.terms(card.success, self.seat)
                    - price(self.board, order, self.seat)
                    - 5
                )
            case m.Back(seat):
                return 3 + 10 * self.liking(seat)
            case m.Assign(order, seat):
                return self.task * (self.liking(seat) - self.liking(self.board.charge(order).seat))
            case m.Annul(number):
                memorial = self.board.memorials[number]
                return -15 * self.liking(memorial.seat) + (
                    10 * self.liking(memorial.target) if memorial.target else 0
                )
            case m.Advise() | m.Remonstrate() | m.Impeach():
                return self._memorial(move) - self.board.rate("memorial_fee")
            case m.Seize(goal):
                return self._claim(GOALS.index(goal))
        return self._power(move)

    def _memorial(self, move: Move) -> float:
        board, numbers, memorial = self.board, self.numbers, memorial_of(self.seat, move)
        assert memorial
        if memorial.subject:
            effects = self.terms(board.rules.subject[memorial.subject].success, self.seat)
            # The Emperor is deaf to advice from those who are strong enough to be heeded on himself.
            heard = 0.3 if self.held(self.seat) > numbers.heeded_above else 0.7 - 0.2 * self.menace(self.seat)
            return heard * (numbers.advice_reward + effects)
        chance = float(wins_on_prestige(board, memorial))
        if not memorial.target:
            return chance * numbers.remonstrance_reward - (1 - chance) * 3 * numbers.remonstrance_penalty
        if memorial.method == "sides":
            friends = sum(peer in self.allies for peer in peers(board, self.seat))
            chance = min(
                0.85, 0.45 + 0.1 * friends + 0.8 * (self.menace(memorial.target) - self.menace(self.seat))
            )
        return (2 * chance - 1) * numbers.impeachment_stake * (0.6 - self.liking(memorial.target))

    def _claim(self, rank: int) -> float:
        """What it is worth to claim the goal of this rank now.

        It holds out for more while it leads by far and has the time, or while a rival would outbid it.
        """
        board, held = self.board, self.held(self.seat)
        if rank == len(GOALS) - 1:
            return 100
        rival = max(self.held(other) for other in board.others(self.seat))
        higher, left = board.rules.threshold(GOALS[rank + 1]), board.last_round - board.round
        outbid = rival + min(left or self.numbers.last_rounds, self.numbers.last_rounds) * _PACE >= higher
        within_reach = left and held + left * _PACE * 0.7 >= higher
        if not within_reach:
            return 50 + rank
        return rank + (
            -8 if outbid else 8 if board.claims or rival >= board.rules.threshold(GOALS[rank]) else 1
        )

    def _power(self, move: Move) -> float:
        board, numbers = self.board, self.numbers
        match move:
            case m.TakeOffice(office):
                return -4 * sum(not board.holding(needed) for needed in offices()[office].needs)
            case m.Bind(seat):
                patron = board.seats[self.seat].patron
                return 6 * self.menace(seat) + (8 if patron is None else -6 - 6 * self.menace(patron))
            case m.Assassinate(seat) | m.Block(seat) | m.Revise(seat) | m.Execute(seat):
                return 2 - 15 * self.liking(seat)
            case m.LayDownArms():
                return -5 - 3 * numbers.arms_loss * sum(map(self.liking, board.holding("war")))
            case m.Raid():
                return -5 - 3 * numbers.raid_loss * sum(map(self.liking, board.holding("revenue")))
            case m.TakeBonus() | m.TryForHeir() | m.Copy():
                return 20
            case m.Pool():
                # A pool freezes the standings.
                return 8 if self.seat in board.leaders else -8
            case m.Declare(stance):
                # Its gains would go with its losses, and once the Emperor heeds it they are the greater.
                losing = board.under("revision", self.seat) and self.held(self.seat) <= numbers.heeded_above
                wanted = "pass" if losing else "keep"
                if stance == wanted:
                    return 8
                return -9 if stance == "share" else -12
            case m.Repair(rounds):
                in_time = board.round + rounds - 1 <= board.last_round
                return 10 + numbers.repairs[rounds - 1] / (rounds + numbers.repair_rest) if in_time else 10
            case m.Grant(seat):
                return 1 + 15 * self.liking(seat)
            case m.Overrule():
                return 15 if harms(board, self.seat) else 2
        return self._reaction(move)

    def _reaction(self, move: Move) -> float:
        board, numbers, ability = self.board, self.numbers, self.board.ability
        stake = 0.0
        if ability and ability.kind == "behead":
            stake = min(numbers.behead_loss, self.held(ability.seat)) * self.liking(ability.seat)
        elif ability and harms(board, self.seat):
            stake = 10
        match move:
            case m.CloseGarden():
                about_to_join = board.seats[self.seat].visits == numbers.cabinet_visits - 1
                worth = stake - board.rate("garden_reward") + (6 if about_to_join else 0)
                return worth - 8 if board.phase == "audience" else worth
            case m.Forbid():
                return stake - numbers.forbid_cost + 3
            case m.Threaten():
                return 0.6 * stake - numbers.threat_cost + 3
            case m.Redirect(seat) if ability and ability.kind == "behead":
                return stake - numbers.behead_loss * self.liking(seat) - 3
            case m.Redirect(seat):
                return 10 * self.liking(seat)
        return 0
