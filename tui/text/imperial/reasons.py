"""Why the strong bot advises a move, as a player would put it."""

from engine.imperial import moves as m
from engine.imperial import scoring
from engine.imperial.evaluation import forecast
from engine.imperial.medium.aims import Aim
from engine.imperial.medium.maneuver import Plan
from engine.imperial.medium.stakes import Stakes, holdings
from engine.imperial.outlook import is_about_to_fall
from engine.imperial.phases.rondel import action_of, passes_investor
from engine.imperial.phases.taxation import levy
from engine.imperial.rules import NATIONS
from engine.imperial.state import Board
from engine.values import Move, Pass
from tui.text.imperial import names as n
from tui.text.prompter import Addressed
from tui.text.translator import N_

_PURPOSES = {
    "claim": N_("take {region}"),
    "hold": N_("guard {region}"),
    "free": N_("free {region}"),
    "block": N_("block {region}"),
    "destroy": N_("destroy the factory in {region}"),
}
_MOST_AIMS = 4


class Reasons(Addressed[Board]):
    def of(self, move: Move) -> str:
        tr, board = self.tr, self.board
        match move:
            case m.Advance(space):
                return self._stop(space)
            case m.Invest():
                return self._bond(move)
            case m.Sail() | m.March() | m.Attack() | m.Destroy() | m.ChangeStance():
                return self._plan(may_sail=isinstance(move, m.Sail))
            case m.Build():
                return tr("A factory adds to every tax that is still to come.")
            case m.Import():
                return self._more_units()
            case Pass() if board.phase == "maneuver":
                return tr("The other units do most good where they stand.")
            case Pass() if board.phase == "investor":
                return tr("No bond on offer looks likely to repay its price as well as a later one.")
        return ""

    def _stop(self, space: str) -> str:
        tr, board, nation = self.tr, self.board, self.board.active
        held = holdings(board, nation)
        share = {"nation": n.nation(tr, nation.id), "own": held[self.seat], "all": sum(held)}
        match action_of(space):
            case "taxation" if levy(board).power >= board.rules.goal:
                return ""
            case "taxation":
                return tr(
                    "You hold {own}m of the {all}m of interest that {nation}'s power multiplies.", **share
                )
            case "investor" if is_about_to_fall(board, nation):
                return tr("You may lose this flag at the next investment, so empty the treasury first.")
            case "investor":
                return tr("It turns the treasury into cash, with which you can buy bonds.")
            case "maneuver":
                return self._plan(may_sail=True)
            case _ if board.card == self.seat and passes_investor(nation, space):
                return tr("It passes Investor while you hold the card, so you invest at once.")
            case "factory":
                return tr("A factory adds to every tax that is still to come.")
        return self._more_units()

    def _more_units(self) -> str:
        if len(self.board.open_provinces) < len(self.board.rules.homes[self.board.turn]):
            return self.tr("It takes new units to throw the invaders out.")
        return self.tr("New units can take chips at the next maneuver, and each chip adds to the tax.")

    def _plan(self, may_sail: bool) -> str:
        adopted = Plan(Stakes(self.board, self.seat), may_sail).adopted.values()
        aims = sorted(adopted, key=lambda aim: (aim.purpose == "hold", -aim.worth))[:_MOST_AIMS]
        return self.tr("The plan is to {aims}.", aims=self.tr.series(map(self._aim, aims))) if aims else ""

    def _aim(self, aim: Aim) -> str:
        return self.tr(_PURPOSES[aim.purpose], region=n.region(self.tr, aim.region))

    def _bond(self, move: m.Invest) -> str:
        tr, board = self.tr, self.board
        factor = forecast(board).factors[NATIONS.index(move.nation)]
        interest = board.rules.interest[move.price] - board.rules.interest.get(move.trade, 0)
        return tr(
            "{nation} should go from ×{now} to about ×{then}, so your {cost}m would score about {points}, "
            "besides its interest.",
            nation=n.nation(tr, move.nation),
            now=scoring.factor(board, board.nation(move.nation)),
            then=tr.decimal(factor, 1),
            cost=move.price - move.trade,
            points=round(interest * factor),
        )
