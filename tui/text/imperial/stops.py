"""What a stop on each space of the rondel would do, once the move there is paid for."""

from engine.imperial import scoring
from engine.imperial.phases.industry import building_sites, full_output, import_sites, producers, shortfall
from engine.imperial.phases.investor import interest_paid, investors
from engine.imperial.phases.rondel import action_of, cost_of, passes_investor, swiss_banks
from engine.imperial.phases.taxation import after_tax, levy
from engine.imperial.state import Board
from tui.text.imperial import captions, events
from tui.text.imperial import names as n
from tui.text.prompter import Addressed


class Stops(Addressed[Board]):
    def advance(self, space: str) -> str:
        tr, board = self.tr, self.board
        paid = board.gain(board.government(), -cost_of(board, space))
        said = [Stops(tr, self.names, paid, self.seat).action(action_of(space))]
        ends = space == "taxation" and levy(board).power >= board.rules.goal
        if passes_investor(board.active, space) and not ends:
            said.append(self.investing())
        if swiss_banks(board, space):
            said.append(tr("A Swiss Bank may stop it on Investor."))
        return " ".join(filter(None, said))

    def investing(self) -> str:
        if self.board.card is None:
            return ""
        who = [self.names[seat] for seat in investors(self.board, self.board.card)]
        return self.tr("Then {who} may invest.", who=self.tr.series(who))

    def action(self, action: str) -> str:
        """What an action would do, and above all if it would do nothing."""
        tr, board = self.tr, self.board
        match action:
            case "taxation":
                return self._taxation()
            case "investor":
                return f"{events.word(tr, self.names, interest_paid(board))} {self.investing()}".rstrip()
            case "factory":
                return self._factory()
            case "import":
                return self._import()
            case "production":
                return self.production()
        if not board.active.units:
            return tr("Useless: the nation has no units to move.")
        one, many = "Move {n} unit, fight, and claim regions.", "Move {n} units, fight, and claim regions."
        return tr.plural(one, many, len(board.active.units))

    def production(self) -> str:
        tr, board = self.tr, self.board
        made, kinds = full_output(board), (producers(board, "army"), producers(board, "fleet"))
        if not (sites := (*made.armies, *made.fleets)):
            return tr("Useless: no factory can make a unit.")
        if any(0 < each.most < len(each.items) for each in kinds):
            one, many = "The limits leave room for {n} new unit.", "The limits leave room for {n} new units."
            return tr.plural(one, many, len(sites))
        return tr("New units, at no cost, in {regions}.", regions=n.regions(tr, sites))

    def _taxation(self) -> str:
        tr, taxed = self.tr, levy(self.board)
        after = after_tax(self.board, taxed)
        if taxed.power >= after.rules.goal:
            # The result comes first, so that a small screen never cuts it off.
            ends = f"{tr('That ends the game!')} {captions.result(tr, self.names, after)}"
            return f"{ends} {events.word(tr, self.names, taxed)}"
        rival = max(
            (s for s in range(len(after.cash)) if s != self.seat), key=lambda s: scoring.score(after, s)
        )
        standing = tr(
            "You would have {score}, and {rival} {theirs}.",
            score=scoring.score(after, self.seat),
            rival=self.names[rival],
            theirs=scoring.score(after, rival),
        )
        gains = tr(
            "It raises {revenue}m and keeps {funds}m. Power {was}→{power}, and your bonus {bonus}m.",
            revenue=taxed.revenue,
            funds=taxed.funds,
            was=self.board.active.power,
            power=taxed.power,
            bonus=taxed.bonus,
        )
        return f"{gains} {standing}"

    def _factory(self) -> str:
        tr, board, cost = self.tr, self.board, self.board.rules.numbers.factory_cost
        if not building_sites(board):
            return tr("Useless: there is no site for a factory.")
        return self._short_of(cost) or tr(
            "Build a factory, for {cost}m of the treasury's {treasury}m.",
            cost=cost,
            treasury=board.active.treasury,
        )

    def _import(self) -> str:
        tr, board, numbers = self.tr, self.board, self.board.rules.numbers
        if not (kinds := import_sites(board)):
            return tr("Useless: the nation has no room for another unit.")
        most, cost = (
            min(numbers.most_imports, sum(board.room_for(board.active, k) for k in kinds)),
            numbers.import_cost,
        )
        if cost:
            most = min(most, board.active.treasury // cost)
        one, many = (
            "The treasury can buy {n} unit, for {cost}m.",
            "The treasury can buy {n} units, for {cost}m each.",
        )
        return self._short_of(cost) or tr.plural(one, many, most, cost=cost)

    def _short_of(self, cost: int) -> str:
        if (short := shortfall(self.board, cost)) > self.board.cash[self.seat]:
            return self.tr("The treasury is {short}m short, and you cannot make that up.", short=short)
        return (
            self.tr("The treasury is {short}m short, which a gift could make up.", short=short)
            if short
            else ""
        )
