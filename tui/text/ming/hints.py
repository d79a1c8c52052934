"""What a move would cost and do."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.drafts import Draft
from engine.ming import moves as m
from engine.ming.ballots import names_voters
from engine.ming.phases.audience import is_last_word
from engine.ming.phases.factions import union
from engine.ming.phases.memorials import memorial_of
from engine.ming.phases.orders import price
from engine.ming.phases.verdicts import wins_on_prestige
from engine.ming.phases.victory import goals_open
from engine.ming.rules import GOALS, POSTS, Term
from engine.ming.state import Board, Memorial
from engine.values import Cast, Move, Pass
from tui.text.ming import names as n
from tui.text.ming.disclosure import disclosure
from tui.text.ming.offices import about, summary, with_numbers
from tui.text.ming.prompts import power_of
from tui.text.prompter import Addressed
from tui.text.translator import N_

_ABILITIES: dict[type[Move], str] = {
    m.Behead: "behead",
    m.Uphold: "uphold",
    m.Decide: "decide",
    m.Execute: "behead",
}
_FACTION = N_(
    "Each member also takes 1/{faction_divisor} of the others' gains and losses, but none of their costs."
)
_STANCES = {
    "keep": N_("Your gains and losses are your own, until you say otherwise."),
    "share": N_("You and the military split your gains and losses equally, until you say otherwise."),
    "pass": N_("The military take all your gains and losses, until you say otherwise."),
}
_PLAIN: dict[type[Move], str] = {
    m.Invite: _FACTION,
    m.LeaveFaction: N_("You stop sharing its gains and losses at once."),
    m.Name: N_("A majority of the uninvolved ministers can still override you."),
    m.Assign: N_(
        "It overrides the Emperor and the majority. A minister who did not ask for it pays nothing."
    ),
    m.Annul: N_("It is not judged, and its fee is lost."),
    m.Impeach: N_(
        "The winner gains {impeachment_stake}, and the loser loses as much. The defender wins a tie."
    ),
}


class Hints(Addressed[Board]):
    def advice(self, draft: Draft) -> str:
        """The hint for a draft, which assumes no target that has yet to be chosen."""
        if draft.asking and not draft.answers and (general := self._in_general(draft.kind)):
            return general
        return self.hint(draft.move)

    def hint(self, move: Move) -> str:
        board, seat = self.board, self.seat
        said = self._of_an_order(move) or self._of_a_memorial(move) or self._of_the_rest(move)
        ends = (
            board.phase == "audience"
            and not isinstance(move, Pass | m.Seek)
            and is_last_word(board, seat, move)
        )
        return f"{said} {self.tr('It ends your audience.')}" if ends else said

    def outcome(self, memorial: Memorial) -> str:
        """What a memorial does if it succeeds, or how it is going to be judged."""
        tr, board, numbers = self.tr, self.board, self.board.rules.numbers
        if memorial.subject:
            common = [Term("prestige", numbers.advice_reward, "doer")]
            effects = self._together(common, board.rules.subject[memorial.subject].success, n.AUTHOR)
            slights = with_numbers(
                tr, N_("Outshone, the others lose {advice_slight} (at most {most_slights} a round)."), numbers
            )
            return tr("If the Emperor agrees: {effects}.", effects=effects) + f" {slights}"
        own, wins = board.standing[memorial.seat], wins_on_prestige(board, memorial)
        if memorial.target is None:
            if wins:
                message = N_(
                    "Above {heeded_above} it succeeds: its author +{remonstrance_reward}, the others "
                    "+{remonstrance_share} (less after the round's first)."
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
        winner = self.names[memorial.seat if wins else memorial.target]
        message = (
            N_("{stake} is at stake. If the sides are level, {name} wins, at {own} against {other}.")
            if memorial.method == "sides"
            else N_("At {own} against {other}, {name} wins {stake}, and the other loses as much.")
        )
        said = tr(
            message,
            name=winner,
            own=own,
            other=board.standing[memorial.target],
            stake=numbers.impeachment_stake,
        )
        return said + self._aloof([memorial.target])

    def stakes(self, order: str) -> tuple[str, str]:
        """What an order's success would do, and what its failure would."""
        board, numbers, card = self.board, self.board.rules.numbers, self.board.rules.order[order]
        reward = [
            Term("prestige", board.rate("order_reward"), "doer"),
            Term("stability", numbers.order_stability),
        ]
        penalty = [
            Term("prestige", -numbers.order_penalty, "doer"),
            Term("stability", -numbers.order_instability),
        ]
        return self._together(reward, card.success), self._together(penalty, card.failure)

    def _together(self, common: Sequence[Term], own: Sequence[Term], doer: str = n.OFFICER) -> str:
        """Words two lists of terms as one, adding up like terms and leaving out vacant offices."""
        totals = Counter[Term]()
        for term in (*common, *own):
            if not any(term.who == post and not self.board.holding(post) for post in POSTS):
                totals[replace(term, by=0)] += term.by
        return n.terms(self.tr, (replace(term, by=by) for term, by in totals.items() if by), doer)

    def _aloof(self, seats: Sequence[int]) -> str:
        aloof = [self.names[seat] for seat in self.board.wielding("empress") if seat in seats]
        return (
            " " + self.tr("{names} is aloof, and takes none of it.", names=self.tr.series(aloof))
            if aloof
            else ""
        )

    def _in_general(self, kind: type[Move]) -> str:
        if kind in _PLAIN:
            return with_numbers(self.tr, _PLAIN[kind], self.board.rules.numbers)
        power = _ABILITIES.get(kind) or power_of(kind)
        return about(self.tr, self.board, power) if power else ""

    def _of_an_order(self, move: Move) -> str:
        tr, board = self.tr, self.board
        if not isinstance(move, m.Issue | m.Seek):
            return ""
        success, failure = self.stakes(move.order)
        said = tr(
            "Roll {roll}+: {success}. Else: {failure}.",
            roll=board.rate("order_roll"),
            success=success,
            failure=failure,
        )
        cost = price(board, move.order, self.seat) if isinstance(move, m.Seek) else 0
        return tr("{cost} if you get it. {stakes}", cost=tr.number(-cost), stakes=said) if cost else said

    def _of_a_memorial(self, move: Move) -> str:
        tr, board = self.tr, self.board
        if memorial := memorial_of(self.seat, move):
            return tr(
                "It costs {fee}. {outcome}", fee=board.rate("memorial_fee"), outcome=self.outcome(memorial)
            )
        match move:
            case m.Annul(number) | m.Approve((number,)):
                return self.outcome(board.memorials[number])
            case m.Decide(_, number):
                named = n.memorial(tr, self.names, board.memorials[number])
                return f"{tr.stopped(named)} {about(tr, board, 'decide')}"
            case m.Approve(numbers):
                authors = tr.series(self.names[board.memorials[number].seat] for number in numbers)
                return (
                    tr("You agree with {names}.", names=authors) if numbers else tr("You agree with nobody.")
                )
        return ""

    def _of_the_rest(self, move: Move) -> str:
        tr, names, board, numbers = self.tr, self.names, self.board, self.board.rules.numbers
        match move:
            case Cast() if board.before_court is not None:
                return disclosure(tr, board)
            case Pass() if board.before_court is not None and not names_voters(board):
                return tr("You back nobody. On the secret ballot that stays hidden; on the board it is seen.")
            case Cast():
                return tr("The choices are revealed together, for all to see.")
            case Pass():
                return tr("You have no more to say." if board.phase == "audience" else "You let it be.")
            case m.TakeOffice(office) | m.Copy(office):
                return summary(tr, board, office, copied=isinstance(move, m.Copy))
            case m.Declare(stance):
                return tr(_STANCES[stance])
            case m.Name() if len(board.charge(str(board.before_court)).contenders) == len(board.ministers):
                return tr("Every minister contends, so nobody votes.")
            case m.Uphold(seat, effect):
                return tr(
                    "{name}: “{effect}” lasts one more round.",
                    name=names[seat],
                    effect=tr(n.EFFECTS[effect][1]),
                )
            case m.Seize(goal) if any(goal in goals_open(board, other) for other in board.others(self.seat)):
                return tr(
                    "A rival can also claim this now. The higher claim wins, or if they are equal, more "
                    "prestige."
                )
            case m.Invite(seat) | m.Join(seat) | m.Admit(seat):
                members = union(board, self.seat, seat)
                said = tr("{names} would be a faction.", names=tr.series(names[each] for each in members))
                return f"{said} {with_numbers(tr, _FACTION, numbers)}{self._aloof(members)}"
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
        board = self.board
        visits = 1 if board.under("cabinet", seat) else board.seats[seat].visits + 1
        message = (
            N_("{name} gains {gain}, and joins the Cabinet.")
            if visits == board.rules.numbers.cabinet_visits
            else N_("{name} gains {gain}. It is visit {n} of the {run} in a row that make a Cabinet member.")
        )
        return self.tr(
            message,
            name=self.names[seat],
            gain=0 if board.under("block", seat) else board.rate("garden_reward"),
            n=visits,
            run=board.rules.numbers.cabinet_visits,
        )

    def _demand(self, yields: bool) -> str:
        tr, board, numbers = self.tr, self.board, self.board.rules.numbers
        if yields:
            message = (
                N_("Your ability is cancelled.")
                if board.ability
                else N_("War loses {arms_loss}.")
                if board.holding("war")
                else N_("With War vacant, nobody loses by it.")
            )
            return with_numbers(tr, message, numbers)
        loss = numbers.threat_instability if board.ability else numbers.arms_instability
        return tr("You lose {n} stability.", n=loss) + self._crisis(loss)

    def _crisis(self, loss: int) -> str:
        now = self.board.stability
        brings = any(now > mark.stability >= now - loss for mark in self.board.rules.numbers.marks)
        return " " + self.tr("That would bring a crisis.") if brings else ""
