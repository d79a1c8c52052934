"""What each move is worth to a minister."""

from msgspec.structs import replace

from engine.ming import moves as m
from engine.ming.minds.mind import PACE, Mind
from engine.ming.office import offices
from engine.ming.phases.memorials import memorial_of, peers, with_standing
from engine.ming.phases.orders import price
from engine.ming.phases.verdicts import wins_on_prestige
from engine.ming.phases.victory import is_restored
from engine.ming.rules import GOALS
from engine.ming.standing import harms
from engine.ming.state import Board
from engine.values import Move

# What it costs to cross a minister, who will remember it.
_NEW_ENEMY = 4


class Minister(Mind):
    def __init__(self, board: Board, seat: int) -> None:
        super().__init__(board, seat)
        self.allies = board.faction(seat)

    def liking(self, seat: int) -> float:
        if seat == self.seat:
            return 1
        is_partner = seat in self.allies or seat == self.board.seats[self.seat].patron
        return (0.3 if is_partner else -0.05 - 0.3 * self.menace(seat)) + 0.3 * self.regard[seat]

    def calm(self, points: int) -> float:
        """Stability matters only to a claimant, whom the Emperor could still beat with it."""
        return -points if any(each.seat == self.seat for each in self.board.claims) else 0

    def worth(self, move: Move) -> float:
        match move:
            case m.Invite(seat) | m.Join(seat) | m.Admit(seat):
                return self._partner(seat) + (-2 if isinstance(move, m.Invite) else 7)
            case m.LeaveFaction():
                trails = any(self.held(ally) > self.held(self.seat) + 2 * PACE for ally in self.allies)
                wronged = min(self.regard[ally] for ally in self.allies)
                return (-4 if trails else -12) - 12 * wronged
            case m.Seek(order):
                return self._seeking(order)
            case m.Back(seat):
                return 3 + 10 * self.liking(seat)
            case m.Assign(order, seat):
                return self._task_for(order, seat) - self._task_for(order, self.board.charge(order).seat)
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

    def _partner(self, seat: int) -> float:
        """What speaks for or against a faction with a seat. A leader needs no help."""
        worth = 6 * self.regard[seat] - 2 * self.menace(seat)
        tutors, aloof = self.board.wielding("tutor"), self.board.wielding("empress")
        # The Tutor makes far more of a faction than it gives, and the Empress makes nothing of one.
        if self.seat in tutors:
            worth += 6
        if seat in tutors:
            worth -= 10
        return worth - 12 if self.seat in aloof or seat in aloof else worth

    def _seeking(self, order: str) -> float:
        """What it is worth to ask for a task. No whim makes it pay more than the task is likely to bring."""
        board, card = self.board, self.board.rules.order[order]
        holder = board.charge(order).seat

        def taken_by(seat: int) -> float:
            return self._task_for(order, seat) + self.odds(order, seat) * self.terms(card.success, seat)

        gain = (
            taken_by(self.seat) - taken_by(holder) - 4 * self.regard[holder] - price(board, order, self.seat)
        )
        return gain - _NEW_ENEMY if gain > _NEW_ENEMY else -20

    def _task_for(self, order: str, seat: int) -> float:
        return self.task(order, seat) * self.liking(seat)

    def _memorial(self, move: Move) -> float:
        board, numbers, memorial = with_standing(self.board), self.numbers, memorial_of(self.seat, move)
        assert memorial
        if memorial.subject:
            effects = self.terms(board.rules.subject[memorial.subject].success, self.seat)
            effects += self.relief(memorial.subject)
            # The Emperor is deaf to advice from those who are strong enough to be heeded on himself.
            heard = 0.3 if self.held(self.seat) > numbers.heeded_above else 0.7 - 0.2 * self.menace(self.seat)
            return heard * (numbers.advice_reward + effects)
        chance = float(wins_on_prestige(board, memorial))
        if not memorial.target:
            return chance * self._remonstrance() - (1 - chance) * 3 * numbers.remonstrance_penalty
        if memorial.method == "sides":
            chance = self._chance_by_sides(memorial.target)
        return (2 * chance - 1) * numbers.impeachment_stake * (0.6 - self.liking(memorial.target))

    def _chance_by_sides(self, target: int) -> float:
        """Allies stand by their own, and the other peers lean against the greater menace."""
        rivals, leaning = self.board.faction(target), self.menace(target) - self.menace(self.seat)
        lead = sum(
            1 if peer in self.allies else -1 if peer in rivals else leaning
            for peer in peers(self.board, self.seat)
            if peer != target
        )
        return 0.45 + 0.4 * max(-1, min(1, lead))

    def _remonstrance(self) -> float:
        if not self.board.rules.is_revised:
            return self.numbers.remonstrance_reward
        # A gain for all brings the goals nearer, which suits those in the lead.
        return self.board.rate("memorial_fee") + self.numbers.remonstrance_share * self.menace(self.seat) / 2

    def _claim(self, rank: int) -> float:
        """What it is worth to claim the goal of this rank now.

        It holds out for more while it leads by far and has the time, or while a rival would outbid it.
        """
        board, held = self.board, self.held(self.seat)
        if rank == len(GOALS) - 1:
            return 100
        if board.round < board.last_round and self._would_be_outlasted():
            return -8
        rival = max(self.held(other) for other in board.others(self.seat))
        higher, left = board.rules.threshold(GOALS[rank + 1]), board.last_round - board.round
        outbid = rival + min(left or self.numbers.last_rounds, self.numbers.last_rounds) * PACE >= higher
        within_reach = left and held + left * PACE * 0.7 >= higher
        if not within_reach:
            return 50 + rank
        return rank + (
            -8 if outbid else 8 if board.claims or rival >= board.rules.threshold(GOALS[rank]) else 1
        )

    def _would_be_outlasted(self) -> bool:
        """Whether the throne is so firm that the Emperor would beat a lesser claim."""
        shock = 0 if self.board.claims else self.numbers.claim_instability
        return is_restored(replace(self.board, stability=self.board.stability - shock))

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
                return 2 + 5 * self.liking(seat)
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
            case m.Forbid() | m.Threaten() if stake <= 0:
                return -20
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
