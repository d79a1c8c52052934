"""What each move would cost and do, before it is made."""

from engine.drafts import Draft
from engine.imperial import moves as m
from engine.imperial import scoring
from engine.imperial.phases.industry import building_sites, full_output, shortfall
from engine.imperial.phases.investor import buy, interest_paid, rightful_government
from engine.imperial.phases.rondel import action_of, passes_investor
from engine.imperial.phases.taxation import levy, revenue
from engine.imperial.routes import routes
from engine.imperial.state import Board
from engine.values import Move, Pass
from tui.text.imperial import events
from tui.text.imperial import names as n
from tui.text.imperial.position import survey
from tui.text.prompter import Addressed
from tui.text.translator import N_

# The label of passing, and what it means.
_PASSES = {
    "rondel": (
        N_("Let it pass"),
        N_("The nation takes the action that it chose, and an Investor turn follows."),
    ),
    "factory": (
        N_("Build nothing"),
        N_("The treasury is {short}m short of a factory. Anyone may give to it first."),
    ),
    "import": (N_("Done importing"), N_("The treasury keeps what it has left.")),
    "maneuver": (
        N_("End the maneuver"),
        N_("Each sea or neutral land with one nation alone in it gets its chip."),
    ),
    "battle": (N_("Do not fight"), N_("If nobody fights, all the units stay.")),
    "investor": (N_("Buy nothing"), N_("Keep your cash. Each million of it scores a point.")),
}


def passing(board: Board) -> tuple[str, str]:
    return _PASSES.get(board.phase, _PASSES["investor"])


class Previews(Addressed[Board]):
    def advice(self, draft: Draft) -> str:
        """Describes only the part of the move that has been chosen so far."""
        tr, board = self.tr, self.board
        match draft.asking, draft.move:
            case "origin", _:
                return tr("Next, choose the unit.")
            case "to", m.Sail(origin) | m.March(origin):
                return f"{survey(tr, board, origin)} {tr('Next, choose where it goes.')}"
            case "province", m.Import():
                return tr(
                    "It costs the treasury {cost}m. Next, choose where.", cost=board.rules.numbers.import_cost
                )
            case "price", m.Invest(id):
                nation = board.nation(id)
                return tr(
                    "Power {power}, revenue {revenue}m. Its government has {theirs}m of credit, and you "
                    "have {yours}m.",
                    power=nation.power,
                    revenue=revenue(board, nation),
                    theirs=nation.credit(nation.government),
                    yours=nation.credit(self.seat),
                )
        return self.hint(draft.move)

    def hint(self, move: Move) -> str:
        tr, board = self.tr, self.board
        match move:
            case m.Advance(space):
                ends = space == "taxation" and levy(board).power >= board.rules.goal
                investing = board.rules.investor_card and passes_investor(board.active, space) and not ends
                return self._action(action_of(space)) + (" " + self._card() if investing else "")
            case m.ForceStop():
                return self._action("investor")
            case m.Build(province, gift):
                makes, cost = n.piece(tr, board.rules.makes(province)), board.rules.numbers.factory_cost
                said = tr(
                    "The treasury pays {cost}m. It makes {unit} at each Production.", cost=cost, unit=makes
                )
                return said + (" " + tr("You give it {gift}m first.", gift=gift) if gift else "")
            case m.Import(_, province, _):
                return survey(tr, board, province)
            case m.Sail(_, to):
                return survey(tr, board, to)
            case m.March(origin, to):
                seas = routes(board).convoys(origin, to)[0]
                way = tr("By convoy across {seas}.", seas=n.regions(tr, seas)) if seas else tr("By land.")
                return f"{way} {survey(tr, board, to)}"
            case m.Convoy():
                return tr("One fleet in each of these seas carries this army, and no other this turn.")
            case m.Attack(region):
                return f"{tr('Each side loses one unit.')} {survey(tr, board, region)}"
            case m.Destroy(province):
                said = tr("It costs {armies} armies.", armies=board.rules.numbers.armies_to_destroy)
                return f"{said} {survey(tr, board, province)}"
            case m.ChangeStance(province):
                return survey(tr, board, province)
            case m.Fight() | m.Lose():
                said = tr("Each side loses one unit.")
                return f"{said} {survey(tr, board, board.arrival.region)}" if board.arrival else said
            case m.Invest():
                return self._investment(move)
            case m.Gift(nation, amount):
                treasury = board.nation(nation).treasury + amount
                return tr("Its treasury would hold {treasury}m. A gift buys no credit.", treasury=treasury)
            case Pass() if board.phase == "factory" and not shortfall(
                board, board.rules.numbers.factory_cost
            ):
                return tr(_PASSES["import"][1])
            case Pass():
                return tr(passing(board)[1], short=shortfall(board, board.rules.numbers.factory_cost))
        return ""

    def _card(self) -> str:
        return self.tr("Then {name} invests.", name=self.names[self.board.card or 0])

    def _action(self, action: str) -> str:
        """What a stop would do, and above all if it would do nothing."""
        tr, board, nation, numbers = self.tr, self.board, self.board.active, self.board.rules.numbers
        match action:
            case "taxation":
                taxed = levy(board)
                said = events.word(tr, self.names, taxed)
                return said + " " + tr("That ends the game!") if taxed.power >= board.rules.goal else said
            case "investor":
                said = events.word(tr, self.names, interest_paid(board))
                return f"{said} {self._card()}" if board.rules.investor_card else said
            case "factory" if not building_sites(board):
                return tr("Useless: there is no site for a factory.")
            case "import" if not (board.room_for(nation, "army") or board.room_for(nation, "fleet")):
                return tr("Useless: the nation has all the units that it may have.")
            case "factory" | "import":
                cost = numbers.factory_cost if action == "factory" else numbers.import_cost
                if (short := shortfall(board, cost)) > board.cash[self.seat]:
                    return tr("The treasury is {short}m short, and you cannot make that up.", short=short)
                if short:
                    return tr("The treasury is {short}m short, which a gift could make up.", short=short)
                if action == "factory":
                    return tr(
                        "Build a factory, for {cost}m of the treasury's {treasury}m.",
                        cost=cost,
                        treasury=nation.treasury,
                    )
                return tr("Buy up to {most} units, for {cost}m each.", most=numbers.most_imports, cost=cost)
            case "production":
                made = full_output(board)
                if not (sites := (*made.armies, *made.fleets)):
                    return tr("Useless: no factory can make a unit.")
                return tr("New units, at no cost, in {regions}.", regions=n.regions(tr, sites))
        if not nation.units:
            return tr("Useless: the nation has no units to move.")
        return tr.plural(
            "Move {n} unit, fight, and claim regions.",
            "Move {n} units, fight, and claim regions.",
            len(nation.units),
        )

    def _investment(self, move: m.Invest) -> str:
        tr, board, seat = self.tr, self.board, self.seat
        after, before = buy(board, seat, move), board.nation(move.nation)
        nation = after.nation(move.nation)
        first = (board.active.government or 0) if board.card is None else board.card
        winner = rightful_government(after, nation, first)
        if winner != seat:
            flag = tr(
                "{name} has the flag, with {credit}m.",
                name=self.names[winner or 0],
                credit=nation.credit(winner),
            )
        else:
            flag = (
                tr("You keep the flag.")
                if before.government == seat
                else tr("That wins the flag, unless outbid.")
            )
        return tr(
            "{what}: pay {cost}m, for {credit}m of credit in all. {flag} Your score would go from "
            "{old} to {new}.",
            what=tr("Swap your {trade}m bond", trade=move.trade) if move.trade else tr("A new bond"),
            cost=move.price - move.trade,
            credit=nation.credit(seat),
            flag=flag,
            old=scoring.score(board, seat),
            new=scoring.score(after, seat),
        )
