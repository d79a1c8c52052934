"""What a move would cost and do."""

from collections.abc import Sequence

from engine.drafts import Draft
from engine.ming import moves as m
from engine.ming.phases.audience import is_last_word
from engine.ming.phases.factions import union
from engine.ming.phases.memorials import memorial_of
from engine.ming.phases.orders import price
from engine.ming.phases.verdicts import wins_on_prestige
from engine.ming.rules import GOALS
from engine.ming.state import Board, Memorial
from engine.values import Cast, Move, Pass
from tui.text.ming import names as n
from tui.text.ming.offices import about, summary, with_numbers
from tui.text.ming.prompts import power_of
from tui.text.translator import N_, Translator

_ABILITIES: dict[type[Move], str] = {
    m.Behead: "behead",
    m.Uphold: "uphold",
    m.Decide: "decide",
    m.Execute: "behead",
}
_FACTION = N_(
    "Each member also takes 1/{faction_divisor} of the others' gains and losses, but none of their costs."
)
_PLAIN: dict[type[Move], str] = {
    m.Invite: _FACTION,
    m.LeaveFaction: N_("You stop sharing its gains and losses at once."),
    m.Name: N_("A majority of the uninvolved ministers can still override you."),
    m.Assign: N_("It overrides the Emperor and the majority. One who did not ask for it pays nothing."),
    m.Annul: N_("It is not judged, and its fee is lost."),
    m.Impeach: N_(
        "The winner gains {impeachment_stake}, and the loser loses as much. The defender wins a tie."
    ),
}


class Hints:
    def __init__(self, tr: Translator, names: Sequence[str], board: Board, seat: int) -> None:
        self._tr, self._names, self._board, self._seat = tr, names, board, seat

    def advice(self, draft: Draft) -> str:
        """It does not assume a target that has yet to be chosen."""
        if draft.asking and not draft.answers and (general := self._in_general(draft.kind)):
            return general
        return self.hint(draft.move)

    def hint(self, move: Move) -> str:
        board, seat = self._board, self._seat
        said = self._of_an_order(move) or self._of_a_memorial(move) or self._of_the_rest(move)
        ends = board.phase == "audience" and not isinstance(move, Pass) and is_last_word(board, seat, move)
        return f"{said} {self._tr('It ends your audience.')}" if ends else said

    def outcome(self, memorial: Memorial) -> str:
        """What a memorial does if it succeeds, or how it is going to be judged."""
        tr, board, numbers = self._tr, self._board, self._board.rules.numbers
        if memorial.subject:
            effects = n.terms(tr, board.rules.subject[memorial.subject].success, n.AUTHOR)
            reward, slight = numbers.advice_reward, numbers.advice_slight
            return tr(
                "If the Emperor agrees: its author +{reward}, the others −{slight}, {effects}.",
                reward=reward,
                slight=slight,
                effects=effects,
            )
        own, wins = board.standing[memorial.seat], wins_on_prestige(board, memorial)
        if memorial.target is None:
            if wins:
                message = N_(
                    "Above {heeded_above} prestige it succeeds: its author +{remonstrance_reward}, the "
                    "others +{remonstrance_share}."
                )
            elif own < numbers.scorned_below:
                message = N_(
                    "Below {scorned_below} prestige it fails, and everyone loses {remonstrance_penalty}."
                )
            else:
                message = N_(
                    "It needs prestige above {heeded_above}, so it fails: its author −{remonstrance_penalty}."
                )
            return with_numbers(tr, message, numbers)
        winner = self._names[memorial.seat if wins else memorial.target]
        message = (
            N_("{stake} is at stake. If the sides are level, {name} wins, at {own} against {other}.")
            if memorial.method == "sides"
            else N_("At {own} against {other}, {name} wins {stake}, and the other loses as much.")
        )
        return tr(
            message,
            name=winner,
            own=own,
            other=board.standing[memorial.target],
            stake=numbers.impeachment_stake,
        )

    def stakes(self, order: str) -> tuple[str, str]:
        """What it does besides the common reward, and besides the common penalty."""
        card = self._board.rules.order[order]
        return n.terms(self._tr, card.success), n.terms(self._tr, card.failure)

    def _in_general(self, kind: type[Move]) -> str:
        if kind in _PLAIN:
            return with_numbers(self._tr, _PLAIN[kind], self._board.rules.numbers)
        power = _ABILITIES.get(kind) or power_of(kind)
        return about(self._tr, self._board, power) if power else ""

    def _of_an_order(self, move: Move) -> str:
        tr, board, numbers = self._tr, self._board, self._board.rules.numbers
        if not isinstance(move, m.Issue | m.Seek):
            return ""
        success, failure = self.stakes(move.order)
        said = tr(
            "On a roll of {roll}+: its officer +{reward}, {success}. Else −{penalty}, {failure}.",
            roll=board.rate("order_roll"),
            reward=board.rate("order_reward"),
            success=success,
            penalty=numbers.order_penalty,
            failure=failure,
        )
        if isinstance(move, m.Issue):
            return tr("For {duty}. {stakes}", duty=n.duty(tr, board, move.order), stakes=said)
        cost = price(board, move.order, self._seat)
        return tr("You pay {cost} if you get it. {stakes}", cost=cost, stakes=said) if cost else said

    def _of_a_memorial(self, move: Move) -> str:
        tr, board = self._tr, self._board
        if memorial := memorial_of(self._seat, move):
            return tr(
                "It costs {fee}. {outcome}", fee=board.rate("memorial_fee"), outcome=self.outcome(memorial)
            )
        match move:
            case m.Annul(number) | m.Approve((number,)):
                return self.outcome(board.memorials[number])
            case m.Decide(_, number):
                return f"{n.memorial(tr, self._names, board.memorials[number])}. {about(tr, board, 'decide')}"
            case m.Approve(numbers):
                authors = tr.series(self._names[board.memorials[number].seat] for number in numbers)
                return (
                    tr("You agree with {names}.", names=authors) if numbers else tr("You agree with nobody.")
                )
        return ""

    def _of_the_rest(self, move: Move) -> str:
        tr, names, board, numbers = self._tr, self._names, self._board, self._board.rules.numbers
        match move:
            case Cast():
                return tr("The choices are opened together, and then published.")
            case Pass():
                return tr("You have no more to say." if board.phase == "audience" else "You let it be.")
            case m.TakeOffice(office) | m.Copy(office):
                return summary(tr, board, office)
            case m.Invite(seat) | m.Join(seat) | m.Admit(seat):
                members = tr.series(names[each] for each in union(board, self._seat, seat))
                return (
                    tr("{names} would be a faction.", names=members)
                    + " "
                    + with_numbers(tr, _FACTION, numbers)
                )
            case m.Back(seat):
                return tr("You back {name}.", name=names[seat])
            case m.Favour() if board.claims and board.phase == "reckoning":
                return tr("The claims are equal, so your choice wins the game.")
            case m.Favour(seat) | m.Summon(seat):
                return self._visit(seat)
            case m.Yield() | m.Refuse():
                return self._demand(isinstance(move, m.Yield))
            case m.Seize(goal) if goal == GOALS[-1]:
                return tr("You win at once.")
            case m.Seize(goal):
                higher = board.rules.threshold(GOALS[GOALS.index(goal) + 1])
                last = board.last_round if board.claims else board.round + numbers.last_rounds
                return tr(
                    "You spend all your prestige, and win unless someone claims with {higher} by the end of "
                    "round {last}.",
                    higher=higher,
                    last=last,
                )
            case m.Behead() | m.Execute():
                return self._in_general(type(move)) + self._crisis(numbers.behead_instability)
            case m.Cut():
                return self._in_general(m.Cut) + self._crisis(numbers.cut_instability)
        return self._in_general(type(move))

    def _visit(self, seat: int) -> str:
        board = self._board
        visits = 1 if board.under("cabinet", seat) else board.seats[seat].visits + 1
        message = (
            N_("{name} gains {gain}, and joins the Cabinet.")
            if visits == board.rules.numbers.cabinet_visits
            else N_("{name} gains {gain}. It is visit {n} of the {run} in a row that make a Cabinet member.")
        )
        return self._tr(
            message,
            name=self._names[seat],
            gain=board.rate("garden_reward"),
            n=visits,
            run=board.rules.numbers.cabinet_visits,
        )

    def _demand(self, yields: bool) -> str:
        tr, board, numbers = self._tr, self._board, self._board.rules.numbers
        if yields:
            message = (
                N_("Your ability is cancelled.")
                if board.ability
                else N_("War, if it is at court, loses {arms_loss}.")
            )
            return with_numbers(tr, message, numbers)
        loss = numbers.threat_instability if board.ability else numbers.arms_instability
        return tr("You lose {n} stability.", n=loss) + self._crisis(loss)

    def _crisis(self, loss: int) -> str:
        now = self._board.stability
        brings = any(now > mark.stability >= now - loss for mark in self._board.rules.numbers.marks)
        return " " + self._tr("That would bring a crisis.") if brings else ""
