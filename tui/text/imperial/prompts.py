"""What a seat is asked, and what each of its moves would cost and do."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.drafts import Draft
from engine.imperial import moves as m
from engine.imperial import scoring
from engine.imperial.orders import Defend
from engine.imperial.phases.industry import full_output, open_provinces, shortfall
from engine.imperial.phases.investor import buy, interest_paid, rightful_government
from engine.imperial.phases.rondel import action_of, cost_of, passes_investor
from engine.imperial.phases.taxation import levy
from engine.imperial.routes import Routes
from engine.imperial.state import Board
from engine.offers import Item
from engine.requests import Choice
from engine.values import Move, Pass
from tui.text.imperial import events
from tui.text.imperial import names as n
from tui.text.imperial.position import survey
from tui.text.translator import N_, Translator
from tui.text.wording import Label

_TASKS = {
    "setup": N_("buy a bond of {nation}, or pass"),
    "rondel": N_("move {nation} on the rondel"),
    "factory": N_("build a factory for {nation}"),
    "production": N_("produce units for {nation}"),
    "import": N_("import units for {nation}, from its {treasury}m"),
    "maneuver": N_("maneuver {nation}: fleets first, then armies"),
    "chips": N_("place your nation's last chips"),
    "investor": N_("invest, with {cash}m in hand"),
}
# The label of passing, and what it means.
_PASSES = {
    "rondel": (
        N_("Let it pass"),
        N_("The nation takes the action that it chose, and an Investor turn follows."),
    ),
    "factory": (N_("Build nothing"), N_("Anyone may first give to the treasury, to make up the price.")),
    "import": (N_("Done importing"), N_("The treasury keeps what it has left.")),
    "maneuver": (
        N_("End the maneuver"),
        N_("Each sea or neutral land with one nation alone in it gets its chip."),
    ),
    "battle": (N_("Do not fight"), N_("If nobody fights, all the units stay.")),
    "investor": (N_("Buy nothing"), N_("Keep your cash. Each million of it scores a point.")),
}
_QUESTIONS = {
    "origin": N_("from where?"),
    "to": N_("from {origin} to where?"),
    "hostile": N_("as an enemy, or as a friend?"),
    "was_hostile": N_("which army leaves?"),
    "province": N_("in which province?"),
    "region": N_("in which region?"),
    "regions": N_("which regions get the last chips?"),
    "nation": N_("which nation?"),
    "target": N_("which of its units?"),
    "own": N_("which unit do you lose?"),
    "armies": N_("which factories make armies?"),
    "fleets": N_("which shipyards make fleets?"),
    "price": N_("which bond of {nation}?"),
    "trade": N_("outright, or as an upgrade?"),
    "amount": N_("how many millions to {nation}?"),
    "against": N_("whom does {nation} fight?"),
    "times": N_("for how many rounds?"),
}
_FOES = {
    "all": N_("every unit that arrives"),
    "invaders": N_("hostile armies at home"),
    "nobody": N_("nobody"),
}
_KINDS: dict[type[Move], str] = {
    m.ForceStop: N_("Stop it on Investor"),
    m.Produce: N_("Produce in full"),
    m.ProduceAt: N_("Choose the factories…"),
    m.PlaceChips: N_("Place the chips…"),
    m.Sail: N_("Move a fleet…"),
    m.March: N_("Move an army…"),
    m.Attack: N_("Attack…"),
    m.ChangeStance: N_("Change a stance…"),
}


@dataclass(frozen=True)
class Prompts:
    tr: Translator
    names: Sequence[str]
    board: Board
    seat: int

    def task(self, choice: Choice) -> str:
        tr, board, kinds = self.tr, self.board, {offer.move for offer in choice.offers}
        facts: dict[str, object] = {"nation": n.nation(tr, board.turn), "cash": board.cash[self.seat]}
        if board.arrival:
            facts |= {"unit": n.piece(tr, board.arrival.piece), "region": n.region(tr, board.arrival.region)}
        facts["own"] = n.nation(tr, board.defender or board.turn)
        if m.ForceStop in kinds:
            return tr(
                "does your Swiss Bank stop {nation} on its way to {space}?",
                space=n.space(tr, str(board.planned)),
                **facts,
            )
        if m.Convoy in kinds:
            return tr("choose the fleets that carry it")
        if m.Lose in kinds:
            return tr("{own} is attacked: which army is lost?", **facts)
        if m.Fight in kinds:
            return tr("{unit} of {nation} enters {region}: does {own} fight?", **facts)
        if board.arrival:
            return tr("{nation} meets others in {region}: attack?", **facts)
        return tr(_TASKS[board.phase], treasury=board.active.treasury, **facts)

    def label(self, draft: Draft) -> Label:
        tr, board, move = self.tr, self.board, draft.move
        if not draft.answers and type(move) in _KINDS:
            return Label(tr(_KINDS[type(move)]))
        match move:
            case m.Advance(space):
                cost = cost_of(board, space)
                return Label(n.space(tr, space), n.money(tr, -cost) if cost else tr("free"))
            case m.Build(province, gift):
                return Label(
                    n.region(tr, province), self._gift(gift) or n.piece(tr, board.rules.makes(province))
                )
            case m.Import(kind, _, gift):
                return Label(tr("Import {unit}", unit=n.piece(tr, kind)), self._gift(gift))
            case m.Sail(origin) | m.March(origin):
                kind = "fleet" if isinstance(move, m.Sail) else "army"
                ready = sum(unit.kind == kind and not unit.moved for unit in board.active.at(origin))
                one, many = ("fleet", "{n} fleets") if kind == "fleet" else ("army", "{n} armies")
                return Label(n.region(tr, origin), tr.plural(one, many, ready))
            case m.Convoy(seas):
                return Label(tr.commas(n.region(tr, sea) for sea in seas.split("+") if sea))
            case m.ChangeStance(province, hostile):
                turn = N_("Turn hostile in {region}") if hostile else N_("Turn friendly in {region}")
                return Label(
                    tr(turn, region=n.region(tr, province))
                    if not draft.asking
                    else tr("Stance in {region}", region=n.region(tr, province))
                )
            case m.Attack(region):
                return Label(tr("Attack in {region}", region=n.region(tr, region)))
            case m.Fight(own) | m.Lose(own):
                message = N_("Fight with {unit}") if isinstance(move, m.Fight) else N_("Lose {unit}")
                return Label(tr(message, unit=n.piece(tr, own)))
            case m.Destroy(province):
                return Label(tr("Destroy the factory in {region}", region=n.region(tr, province)))
            case m.Invest(nation) | m.Gift(nation) | Defend(nation=nation):
                return self._nation(nation)
            case Pass():
                return Label(tr(self._pass[0]))
        return Label(tr(_KINDS[type(move)]))

    def question(self, draft: Draft) -> str:
        tr, answers = self.tr, draft.answers
        origin = n.region(tr, answers["origin"]) if "origin" in answers else ""
        nation = n.nation(tr, answers["nation"]) if "nation" in answers else ""
        return tr(_QUESTIONS.get(str(draft.asking), N_("which?")), origin=origin, nation=nation)

    def item(self, draft: Draft, item: Item) -> Label:
        tr = self.tr
        match draft.asking, item:
            case "nation", str():
                return self._nation(item)
            case "hostile", _:
                return Label(tr("Hostile"), tr("blocks it")) if item else Label(tr("Friendly"))
            case "was_hostile", _:
                return Label(n.piece(tr, "hostile" if item else "army"))
            case "unit" | "target" | "own", _:
                return Label(n.piece(tr, item))
            case "price", int():
                interest = self.board.rules.interest[item]
                return Label(tr("The {price}m bond", price=item), tr("pays {interest}", interest=interest))
            case "trade", int():
                cost = n.money(tr, item - getattr(draft.move, "price", 0))
                return Label(tr("Upgrade your {price}m", price=item) if item else tr("Buy it outright"), cost)
            case "against", str():
                return Label(tr(_FOES[item]))
            case "space", str():
                return Label(n.space(tr, item))
            case "gift", int():
                return Label(self._gift(item))
            case "seas", _:
                return self.label(draft.answer(item))
        return Label(n.region(tr, item))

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
                seas = Routes(board).convoys(origin, to)[0]
                way = tr("By convoy across {seas}.", seas=n.regions(tr, seas)) if seas else tr("By land.")
                return f"{way} {survey(tr, board, to)}"
            case m.Convoy():
                return tr("One fleet in each of these seas carries this army, and no other this turn.")
            case m.ChangeStance(province) | m.Destroy(province) | m.Attack(province):
                return survey(tr, board, province)
            case m.Fight() | m.Lose():
                said = tr("Each side loses one unit.")
                return f"{said} {survey(tr, board, board.arrival.region)}" if board.arrival else said
            case m.Invest():
                return self._investment(move)
            case m.Gift(nation, amount):
                treasury = board.nation(nation).treasury + amount
                return tr("Its treasury would hold {treasury}m. A gift buys no credit.", treasury=treasury)
            case Defend(nation=nation, against=against):
                return tr("{nation} fights {foes}.", nation=n.nation(tr, nation), foes=tr(_FOES[against]))
            case Pass():
                return tr(self._pass[1])
        return ""

    @property
    def _pass(self) -> tuple[str, str]:
        return _PASSES.get(self.board.phase, _PASSES["investor"])

    def _gift(self, gift: int) -> str:
        return self.tr("you give {gift}m", gift=gift) if gift else ""

    def _nation(self, id: str) -> Label:
        return Label(n.nation(self.tr, id), self.tr("power {power}", power=self.board.nation(id).power))

    def _card(self) -> str:
        return self.tr("Then {name} invests.", name=self.names[self.board.card or 0])

    def _action(self, action: str) -> str:
        """What a stop would do, and above all if it would do nothing."""
        tr, board, nation, numbers = self.tr, self.board, self.board.active, self.board.rules.numbers
        match action:
            case "taxation":
                taxed = levy(board)
                return events.word(tr, self.names, taxed) + (" " + tr("That ends the game!")) * (
                    taxed.power >= board.rules.goal
                )
            case "investor":
                return (
                    events.word(tr, self.names, interest_paid(board))
                    + (" " + self._card()) * board.rules.investor_card
                )
            case "factory" if not set(open_provinces(board)) - set(nation.factories):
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
                return tr("Free units in {regions}.", regions=n.regions(tr, sites))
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
            "{price}m bond: pay {cost}m, for {credit}m of credit in all. {flag} Your score would go from "
            "{old} to {new}.",
            price=move.price,
            cost=move.price - move.trade,
            credit=nation.credit(seat),
            flag=flag,
            old=scoring.score(board, seat),
            new=scoring.score(after, seat),
        )
