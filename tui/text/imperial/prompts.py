"""What a seat is asked, and what its options are called."""

from engine.drafts import Draft
from engine.imperial import moves as m
from engine.imperial.phases.rondel import cost_of
from engine.imperial.state import Board
from engine.offers import Item
from engine.requests import Choice
from engine.values import Move, Pass
from tui.text.imperial import names as n
from tui.text.imperial.destinations import tags
from tui.text.imperial.previews import passing
from tui.text.prompter import Label, Prompter
from tui.text.translator import N_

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


class Prompts(Prompter[Board]):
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
        if board.crossing:
            origin, to = (n.region(tr, each) for each in board.crossing)
            return tr("which fleets carry the army from {origin} to {to}?", origin=origin, to=to)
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
                # With only one place to go, choosing the unit makes the move.
                to = f" → {n.region(tr, move.to)}" if "to" in draft.answers else ""
                return Label(n.region(tr, origin) + to, tr.plural(one, many, ready))
            case m.ForceStop(gift):
                return Label(tr(_KINDS[m.ForceStop]), self._gift(gift))
            case m.Convoy(seas):
                return Label(tr.commas(n.region(tr, sea) for sea in seas.split("+") if sea))
            case m.ChangeStance(province, hostile):
                turn = N_("{region}: turn hostile") if hostile else N_("{region}: turn friendly")
                return Label(
                    tr(turn, region=n.region(tr, province))
                    if not draft.asking
                    else tr("{region}: stance", region=n.region(tr, province))
                )
            case m.Attack(region):
                return Label(tr("{region}: attack", region=n.region(tr, region)))
            case m.Fight(own) | m.Lose(own):
                message = N_("Fight with {unit}") if isinstance(move, m.Fight) else N_("Lose {unit}")
                return Label(tr(message, unit=n.piece(tr, own)))
            case m.Destroy(province):
                return Label(tr("{region}: destroy", region=n.region(tr, province)))
            case m.Invest(nation):
                return self._nation(nation)
            case m.Gift(nation):
                return Label(
                    n.nation(tr, nation),
                    tr("holds {amount}", amount=n.money(tr, board.nation(nation).treasury)),
                )
            case Pass():
                return Label(tr(passing(board)))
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
                message = (
                    N_("Upgrade to {price}m")
                    if getattr(draft.answer(item).move, "trade", 0)
                    else N_("The {price}m bond")
                )
                return Label(tr(message, price=item), tr("interest {interest}", interest=interest))
            case "trade", int():
                cost = n.money(tr, item - getattr(draft.move, "price", 0))
                return Label(tr("Upgrade your {price}m", price=item) if item else tr("Buy it outright"), cost)
            case "to", str():
                return Label(n.region(tr, item), tags(tr, self.board, str(draft.answers["origin"]), item))
            case "space", str():
                return Label(n.space(tr, item))
            case "gift", int():
                return Label(self._gift(item))
            case "seas", _:
                return self.label(draft.answer(item))
        return Label(n.region(tr, item))

    def _gift(self, gift: int) -> str:
        return self.tr("you give {gift}m", gift=gift) if gift else ""

    def _nation(self, id: str) -> Label:
        return Label(n.nation(self.tr, id), self.tr("power {power}", power=self.board.nation(id).power))
