"""What a move would cost and do. Every figure comes from a forecast by the engine."""

from engine.drafts import Draft
from engine.ming import ballots
from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.ballots import names_voters
from engine.ming.phases.audience import is_last_word
from engine.ming.phases.factions import union
from engine.ming.phases.memorials import memorial_of
from engine.ming.phases.orders import nominees
from engine.ming.phases.victory import goals_open, is_restored
from engine.ming.previews import forecast
from engine.ming.rules import EMPEROR, GOALS, Goal
from engine.ming.state import Matter
from engine.values import Cast, Move, Pass
from tui.text.ming import names as n
from tui.text.ming.disclosure import disclosure
from tui.text.ming.offices import about, summary, with_numbers
from tui.text.ming.prompts import order_to_fill, power_of
from tui.text.ming.stakes import Stakes
from tui.text.ming.story.captions import restoration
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
# For a move whose target has yet to be chosen. The figures depend on the target, so these have none.
_PLAIN: dict[type[Move], str] = {
    m.Invite: _FACTION,
    m.LeaveFaction: N_("You stop sharing its gains and losses at once."),
    m.Assign: N_(
        "It overrides the Emperor and the majority. A minister who did not ask for it pays nothing."
    ),
    m.Annul: N_("It is not judged, and its fee is lost."),
    m.Impeach: N_("You and a peer stake prestige on a contest. The defender wins a tie."),
}


class Hints(Stakes):
    def advice(self, draft: Draft) -> str:
        """The hint for a draft, which assumes no target that has yet to be chosen."""
        if draft.kind.is_form and draft.answers:
            return self._of_the_last_answer(draft)
        if draft.asking and not draft.answers and (general := self._in_general(draft.kind)):
            return general
        return self.hint(draft.move)

    def _of_the_last_answer(self, draft: Draft) -> str:
        board, answers = self.board, list(draft.answers.values())
        if order := order_to_fill(draft):
            others = [each for each in board.hands[len(answers) // 2] if each != order]
            return f"{self.of_passing_over(others)} {self.task(order, nominees(board, order)[0])}".strip()
        seat = answers[-1]
        if not isinstance(seat, int):
            return self.tr("You back nobody in this dispute.")
        if draft.kind is m.Proclaim:
            return self.task(str(answers[-2]), seat)
        return self._of_a_mark(ballots.matters(board, self.seat)[len(answers) - 1], seat)

    def hint(self, move: Move) -> str:
        board, seat = self.board, self.seat
        said = (
            self._of_a_task(move)
            or self._of_a_memorial(move)
            or self._of_the_garden(move)
            or self._of_a_power(move)
            or self._of_the_rest(move)
        )
        ends = (
            board.phase == "audience"
            and not isinstance(move, Pass | m.Seek)
            and is_last_word(board, seat, move)
        )
        return f"{said} {self.tr('It ends your audience.')}" if ends else said

    def _in_general(self, kind: type[Move]) -> str:
        if kind in _PLAIN:
            return with_numbers(self.tr, _PLAIN[kind], self.board.rules.numbers)
        power = _ABILITIES.get(kind) or power_of(kind)
        return about(self.tr, self.board, power) if power else ""

    def _of_a_task(self, move: Move) -> str:
        match move:
            case m.Issue(order, seat) | m.Assign(order, seat):
                return self.task(order, seat)
            case m.Proclaim():
                return " ".join(
                    self.tr.labelled(
                        n.card(self.tr, self.board, each.order), self.task(each.order, each.seat)
                    )
                    for each in move.issues
                )
            case m.Seek(order):
                return self.task(order, self.seat, asks=True)
            case m.Name() | m.Back() | m.MarkPaper():
                marks = ballots.marks(self.board, self.seat, move).items()
                said = " ".join(self._of_a_mark(matter, seat) for matter, seat in marks)
                return said or self.tr("You back nobody in this dispute.")
        return ""

    def _of_a_mark(self, matter: Matter, seat: int) -> str:
        """What it means to name or to back a seat in one dispute."""
        tr, board, name = self.tr, self.board, self.names[seat]
        if isinstance(matter, int):
            verdict = forecast.verdicts(board, {matter: seat == board.memorials[matter].seat})
            wins = tr("If {name} wins: {effects}.", name=name, effects=self.effects(verdict))
            return f"{tr('You back {name}.', name=name)} {wins}"
        if self.seat != EMPEROR:
            return f"{tr('You back {name}.', name=name)} {self.task(matter, seat)}"
        is_voted_on = ballots.voters(board, matter)
        then = tr("A majority can override you.") if is_voted_on else tr("Too few are left to override you.")
        return f"{self.task(matter, seat)} {then}"

    def _of_a_memorial(self, move: Move) -> str:
        tr, board = self.tr, self.board
        if memorial_of(self.seat, move):
            fee, after = forecast.submitted(board, self.seat, move)
            outcome = Stakes(tr, self.names, after, self.seat).outcome(len(board.memorials))
            said = tr("It costs {fee}. {outcome}", fee=fee, outcome=outcome)
            is_early = board.phase == "audience"
            return f"{said} {tr('The orders are rolled first, and may change this.')}" if is_early else said
        match move:
            case m.Annul(number):
                return tr("You prevent this. {outcome}", outcome=self.outcome(number))
            case m.Approve(()):
                return tr("You agree with nobody.")
            case m.Approve(numbers):
                effects = self.effects(forecast.verdicts(board, dict.fromkeys(numbers, True)))
                return tr("If the Emperor agrees: {effects}.", effects=effects)
        return ""

    def _of_the_garden(self, move: Move) -> str:
        tr, board = self.tr, self.board
        match move:
            case m.Favour() if board.claims and board.phase == "reckoning":
                return tr("The claims are equal, so your choice wins the game.")
            case m.Favour(seat) | m.Summon(seat):
                return self._visit(seat)
            case m.Behead() | m.SendBrocade() | m.Uphold() | m.Decide() | m.Redirect():
                return self.ability(forecast.ability(board, self.seat, move))
            case Pass() if board.ability:
                return f"{tr('You let it be.')} {self.ability(forecast.resolution(board))}"
            case m.Forbid() | m.CloseGarden() if board.ability:
                cost = forecast.paid(forecast.power(board, self.seat, move))
                stopped = tr("You prevent this. {outcome}", outcome=self.ability(forecast.resolution(board)))
                if cost:
                    return tr("It costs {fee}. {outcome}", fee=cost, outcome=stopped)
                return f"{tr('Nobody visits the Garden.')} {stopped}"
            case m.Threaten():
                refused = forecast.power(board, self.seat, move, reply=m.Refuse())
                outcome = tr(
                    "The Emperor cancels his ability, or else goes on: {effects}.",
                    effects=self.effects(refused),
                )
                return tr("It costs {fee}. {outcome}", fee=forecast.paid(refused), outcome=outcome)
            case m.Yield() if board.ability:
                return tr("Your ability is cancelled.")
            case m.Refuse() if board.ability:
                return tr(
                    "Your ability goes on: {effects}.", effects=self.effects(forecast.answer(board, move))
                )
        return ""

    def _of_a_power(self, move: Move) -> str:
        tr, board, seat, numbers = self.tr, self.board, self.seat, self.board.rules.numbers

        def effects(succeeds: bool = True, reply: Move | None = None) -> str:
            return self.effects(forecast.power(board, seat, move, succeeds, reply))

        match move:
            case m.Assassinate():
                return self.either(numbers.assassin_roll, effects(), effects(succeeds=False))
            case m.LayDownArms():
                return tr(
                    "If the Emperor gives way: {yielded}. If he refuses: {refused}.",
                    yielded=effects(reply=m.Yield()),
                    refused=effects(reply=m.Refuse()),
                )
            case m.Raid() | m.Execute() | m.Cut():
                return tr("The result: {effects}.", effects=effects())
            case m.Yield() | m.Refuse():
                return tr("The result: {effects}.", effects=self.effects(forecast.answer(board, move)))
            case m.TakeBonus() | m.Revise() | m.Repair() | m.TryForHeir():
                return self._payment(move)
            case m.Bind(patron):
                return tr(
                    "If {name} carries out an order, the bond brings: {effects}.",
                    name=self.names[patron],
                    effects=self.effects(forecast.bond(board, seat, patron)),
                )
            case m.Block(target):
                return self._block(target)
        return ""

    def _of_the_rest(self, move: Move) -> str:
        tr, board = self.tr, self.board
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
            case m.Invite(seat) | m.Join(seat) | m.Admit(seat):
                return self._faction(seat, needs_consent=not isinstance(move, m.Admit))
            case m.Seize(goal):
                return self._claim(goal)
        return self._in_general(type(move))

    def _visit(self, seat: int) -> str:
        tr, walk, name = self.tr, forecast.walk(self.board, seat), self.names[seat]
        said = tr("The walk: {effects}.", effects=self.effects(walk))
        if e.Promoted(seat) in walk.events:
            return f"{said} {tr('{name} joins the Cabinet.', name=name)}"
        if walk.board.under("cabinet", seat):
            return said
        run = tr(
            "It is {name}'s visit {n} of the {run} in a row that make a Cabinet member.",
            name=name,
            n=walk.board.seats[seat].visits,
            run=self.board.rules.numbers.cabinet_visits,
        )
        return f"{said} {run}"

    def _payment(self, move: Move) -> str:
        tr, numbers, paid = self.tr, self.board.rules.numbers, forecast.payment(self.board, self.seat, move)
        said = tr("At the end of round {n}: {effects}.", n=paid.board.round, effects=self.effects(paid))
        if isinstance(move, m.TryForHeir):
            born = tr("Roll {roll}+ for an heir. Heirs pay in every round.", roll=numbers.heir_roll)
            return f"{born} {said}"
        if isinstance(move, m.Repair):
            if self.board.round + move.rounds - 1 > self.board.last_round:
                return tr("It brings nothing if the game ends first, as it now would.")
            return f"{said} {tr('Rounds of rest after it: {n}.', n=numbers.repair_rest)}"
        rounds = numbers.bonus_rounds if isinstance(move, m.TakeBonus) else numbers.revision_rounds
        return f"{said} {tr('It runs until round {n}.', n=self.board.round + rounds - 1)}"

    def _block(self, target: int) -> str:
        tr, board, name = self.tr, self.board, self.names[target]
        said = tr("{name} gains nothing more this round, except shares of others' gains.", name=name)
        for charge in board.charges:
            if charge.seat == target and charge.outcome == "pending":
                return f"{said} {tr('{name} has yet to roll for an order.', name=name)}"
        return said

    def _faction(self, other: int, needs_consent: bool) -> str:
        tr, names, board = self.tr, self.names, self.board
        members = union(board, self.seat, other)
        said = [tr("{names} would be a faction.", names=tr.series(names[each] for each in members))]
        if needs_consent and (asked := [names[each] for each in members if each not in (self.seat, other)]):
            said.append(tr("{names} must agree too.", names=tr.series(asked)))
        said.append(with_numbers(tr, _FACTION, board.rules.numbers))
        if aloof := [names[each] for each in board.wielding("empress") if each in members]:
            said.append(tr("{names} is aloof, and takes none of it.", names=tr.series(aloof)))
        return " ".join(said)

    def _claim(self, goal: Goal) -> str:
        tr, board = self.tr, self.board
        after = forecast.claim(board, self.seat, goal).board
        last = after.last_round
        if any(goal in goals_open(board, other) for other in board.others(self.seat)):
            return tr(
                "You spend all your prestige. A rival can also claim this now: the higher claim wins, or if "
                "they are equal, more prestige."
            )
        if last == board.round:
            return restoration(tr, after) if is_restored(after) else tr("You win at once.")
        said = tr(
            "You spend all your prestige, and win unless someone claims with {higher} by the end of "
            "round {last}.",
            higher=board.rules.threshold(GOALS[GOALS.index(goal) + 1]),
            last=last,
        )
        return f"{said} {restoration(tr, after)}".strip()
