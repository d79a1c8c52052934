"""What each move would cost and do, before it is made."""

from engine.drafts import Draft
from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial import outlook, scoring
from engine.imperial.phases.chips import Chips, Claim
from engine.imperial.phases.industry import building_sites, shortfall
from engine.imperial.phases.investor import buy, rightful_government
from engine.imperial.phases.maneuver import is_foreign
from engine.imperial.phases.taxation import power_after_tax, revenue
from engine.imperial.routes import routes
from engine.imperial.state import Board, Unit
from engine.tasks import Scene
from engine.values import Move, Pass
from tui.text.imperial import events
from tui.text.imperial import names as n
from tui.text.imperial.position import survey
from tui.text.imperial.stops import Stops
from tui.text.prompter import Addressed
from tui.text.translator import N_

_PASSES = {
    "rondel": N_("Let it pass"),
    "factory": N_("Build nothing"),
    "import": N_("Done importing"),
    "maneuver": N_("End the maneuver"),
    "battle": N_("Do not fight"),
}


def passing(board: Board) -> str:
    """What passing is called in this phase."""
    return _PASSES.get(board.phase, N_("Buy nothing"))


class Previews(Addressed[Board]):
    def advice(self, draft: Draft) -> str:
        """Describes only the part of the move that has been chosen so far."""
        tr, board, move = self.tr, self.board, draft.move
        asking = draft.settled().asking
        match draft.asking, move:
            case "origin", _:
                return tr("Next, choose the unit.")
            case "to", m.Sail(origin) | m.March(origin):
                return f"{survey(tr, board, origin)} {tr('Next, choose where it goes.')}"
            case "hostile" | "was_hostile", m.March(origin, to) if asking:
                return f"{self._way(origin, to)} {survey(tr, board, to)}"
            case "province", m.Import():
                return (
                    f"{self._price(board.rules.numbers.import_cost, move.gift)} {tr('Next, choose where.')}"
                )
            case "price", m.Invest(id):
                return self._nation(id)
            case "region" | "province", m.Attack() | m.ChangeStance():
                return tr("Next, choose where.")
            case "nation" | "target" | "own", m.Attack(region) if asking:
                return f"{tr('Each side loses one unit.')} {survey(tr, board, region)}"
            case "armies" | "fleets", m.ProduceAt():
                return tr("Choose which factories make a unit. Each unit is free, and is paid at every tax.")
        return self.hint(move)

    def hint(self, move: Move) -> str:
        tr, board, numbers = self.tr, self.board, self.board.rules.numbers
        stops = Stops(tr, self.names, board, self.seat)
        match move:
            case m.Advance(space):
                return stops.advance(space)
            case m.ForceStop(gift):
                given = board.gain(self.seat, -gift).fund(board.turn, gift)
                then = Stops(tr, self.names, given, self.seat).action("investor")
                return f"{tr('You give it {gift}m first.', gift=gift)} {then}" if gift else then
            case m.Build(province, gift):
                makes = tr(
                    "It makes {unit} at each Production.", unit=n.piece(tr, board.rules.makes(province))
                )
                built = board.with_nation(board.turn, factories=(*board.active.factories, province))
                return f"{self._price(numbers.factory_cost, gift)} {makes} {self._revenue(built, board.turn)}"
            case m.Produce():
                return stops.production()
            case m.Import(_, province, gift):
                return f"{self._price(numbers.import_cost, gift)} {survey(tr, board, province)}"
            case m.Sail(_, to):
                return survey(tr, board, to)
            case m.March(origin, to, hostile, was_hostile):
                stance = self._stance(Unit("army", origin, was_hostile), Unit("army", to, hostile))
                return " ".join(filter(None, (self._way(origin, to), stance, survey(tr, board, to))))
            case m.Convoy():
                return tr("One fleet in each of these seas carries this army, and no other this turn.")
            case m.Attack(region, enemy, target, own):
                return f"{self._losses(own, enemy, target)} {survey(tr, board, region)}"
            case m.Fight(own) if board.arrival:
                losses = self._losses(own, board.turn, board.arrival.piece)
                return f"{losses} {survey(tr, board, board.arrival.region)}"
            case m.Lose():
                return tr("A province stays blocked only while a hostile army is left in it.")
            case m.Destroy(province):
                said = tr(
                    "The factory is destroyed, and so are {armies} armies.", armies=numbers.armies_to_destroy
                )
                return f"{said} {survey(tr, board, province)}"
            case m.ChangeStance(province, hostile):
                stance = self._stance(Unit("army", province, not hostile), Unit("army", province, hostile))
                return f"{stance} {survey(tr, board, province)}"
            case m.Invest():
                return self._investment(move)
            case m.Gift(nation, amount):
                treasury = board.nation(nation).treasury + amount
                return tr("Its treasury would hold {treasury}m. A gift buys no credit.", treasury=treasury)
            case Pass():
                return self._pass()
        return ""

    def _pass(self) -> str:
        tr, board = self.tr, self.board
        short = shortfall(board, board.rules.numbers.factory_cost)
        match board.phase:
            case "rondel":
                return tr("Unless another Swiss Bank stops it, the nation takes the action that it chose.")
            case "factory" if short and building_sites(board):
                return tr("The treasury is {short}m short of a factory.", short=short)
            case "factory" | "import":
                return tr("The treasury keeps what it has left.")
            case "maneuver":
                return self._chips()
            case "battle":
                return tr("If nobody fights, all the units stay.")
        return tr("Keep your cash. Each million of it scores a point.")

    def _chips(self) -> str:
        """The chips that would be placed and lost if the maneuver ended now."""
        tr, scene, said = self.tr, Scene(self.board), list[str]()
        for claim in Chips().run(scene):
            assert isinstance(claim, Claim)
            if (count := claim.count(scene.board)) == len(claim.regions):
                said.append(events.word(tr, self.names, e.ChipsPlaced(claim.nation, claim.regions)))
            else:
                facts = {"nation": n.nation(tr, claim.nation), "regions": n.regions(tr, claim.regions)}
                said.append(tr("{nation} has chips for {count} of {regions}.", count=count, **facts))
        said += [events.word(tr, self.names, lost) for lost in scene.events]
        return " ".join(said) or tr("No chip changes hands.")

    def _price(self, cost: int, gift: int) -> str:
        said = self.tr("The treasury pays {cost}m.", cost=cost)
        return f"{said} {self.tr('You give it {gift}m first.', gift=gift)}" if gift else said

    def _revenue(self, after: Board, id: str) -> str:
        old, new = (revenue(board, board.nation(id)) for board in (self.board, after))
        said = self.tr("Revenue of {nation}: {old}m→{new}m.", nation=n.nation(self.tr, id), old=old, new=new)
        return said if old != new else ""

    def _way(self, origin: str, to: str) -> str:
        tr, (seas, *others) = self.tr, routes(self.board).convoys(origin, to)
        if others:
            return tr("By convoy.")
        return tr("By convoy across {seas}.", seas=n.regions(tr, seas)) if seas else tr("By land.")

    def _stance(self, old: Unit, new: Unit) -> str:
        """What an army's stance in a foreign province would do to it."""
        tr, board = self.tr, self.board
        if not is_foreign(board, new.region):
            return ""
        if not new.hostile:
            return tr("As a friend, it blocks nothing.")
        cost = self._revenue(board.swap(board.turn, old, new), str(board.rules.region[new.region].home))
        return f"{tr('It blocks the province.')} {cost}".rstrip()

    def _losses(self, own: str, enemy: str, target: str) -> str:
        tr = self.tr
        facts = {"unit": n.piece(tr, own), "enemy": n.nation(tr, enemy), "target": n.piece(tr, target)}
        return tr("You lose {unit}, and {enemy} loses {target}.", **facts)

    def _nation(self, id: str) -> str:
        tr, board, nation = self.tr, self.board, self.board.nation(id)
        said = tr(
            "Power {power}, and +{gain} at its next tax.",
            power=nation.power,
            gain=power_after_tax(board, nation) - nation.power,
        )
        yours = nation.credit(self.seat)
        if nation.government is None:
            flag = tr("Nobody governs it yet, and you have {yours}m of credit.", yours=yours)
        elif nation.government == self.seat:
            rival = yours - outlook.margin(nation)
            flag = tr(
                "You govern it with {yours}m of credit. Your nearest rival has {rival}m.",
                yours=yours,
                rival=rival,
            )
        else:
            flag = tr(
                "{name} governs it with {theirs}m of credit, and you have {yours}m.",
                name=self.names[nation.government],
                theirs=nation.credit(nation.government),
                yours=yours,
            )
        return f"{said} {flag}"

    def _investment(self, move: m.Invest) -> str:
        tr, board, seat = self.tr, self.board, self.seat
        after, before = buy(board, seat, move), board.nation(move.nation)
        nation = after.nation(move.nation)
        first = (board.active.government or 0) if board.card is None else board.card
        winner = rightful_government(after, nation, first)
        assert winner is not None
        if winner == seat == before.government:
            flag = tr("You keep the flag, unless outbid.")
        elif winner == seat:
            flag = tr("That wins the flag, unless outbid.")
        elif winner == before.government:
            flag = tr(
                "{name} keeps the flag, with {credit}m.",
                name=self.names[winner],
                credit=nation.credit(winner),
            )
        else:
            flag = tr(
                "{name} would take the flag, with {credit}m.",
                name=self.names[winner],
                credit=nation.credit(winner),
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
