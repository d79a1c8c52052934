"""What a seat is asked, and what each of its moves would cost and do."""

from msgspec.structs import replace

from engine.doges import contest, effects
from engine.doges import moves as m
from engine.doges.phases.defamation import finalist
from engine.doges.phases.discard import excess
from engine.doges.phases.obedience import refusable
from engine.doges.phases.proposals import is_one_shot
from engine.doges.rules import STANDING, TEN, Effect
from engine.doges.state import Board, Phase
from engine.drafts import Draft
from engine.offers import Item
from engine.requests import Choice
from engine.values import Cast, Move, Pass
from tui.text.doges.cards import card_name
from tui.text.doges.effects import amount, brief, marked, sentence, short_wary
from tui.text.prompter import Label, Prompter
from tui.text.translator import N_

# The label of passing, and what it means.
_PASSES: dict[Phase, tuple[str, str]] = {
    "upkeep": (N_("Keep my doges"), N_("The decree goes on with the doges that it has left.")),
    "buying": (N_("Done buying"), N_("Buy nothing more this round.")),
    "proposals": (N_("Propose nothing"), N_("Keep your hand for a later round.")),
    "bidding": (N_("Back nobody"), N_("Keep your doges for a later contest.")),
    "corruption": (N_("Corrupt nobody"), N_("Keep your wary, and leave the stakes as they are.")),
    "defamation": (N_("Let it be"), N_("Keep your wary, and leave the finalist's stake as it is.")),
}


class Prompts(Prompter[Board]):
    def task(self, choice: Choice) -> str:
        tr, board, kinds = self.tr, self.board, {offer.move for offer in choice.offers}
        match board.phase:
            case "upkeep":
                return tr("renew the decree, or keep your doges")
            case "buying":
                return (
                    tr("buy a privilege, or run errands first")
                    if m.Tax in kinds
                    else tr("buy again, or be done")
                )
            case "proposals":
                return tr("propose a privilege from your hand")
            case "bidding" if contest.own_bid(board, self.seat) is None:
                return tr("back another's card, or stay out")
            case "bidding":
                return tr("stake doges on your card")
            case "corruption":
                return tr("corrupt a rival's doges, or not")
            case "defamation":
                return tr("defame {card}, or let it be", card=self._name(finalist(board).card))
            case "obedience" if board.arrears:
                return tr("obey last round's cards, or refuse and be a heretic")
            case "obedience":
                return tr("obey, or refuse and be a heretic")
        count = excess(board, self.seat)
        return tr.plural(
            "discard {n} card, to your hand limit", "discard {n} cards, to your hand limit", count
        )

    def label(self, draft: Draft) -> Label:
        tr, board, numbers, move = self.tr, self.board, self.board.rules.numbers, draft.move
        match move:
            case m.Buy(slot):
                price = effects.prices(board, self.seat)[slot]
                return Label(self._name(board.river[slot].card), self._cost(price))
            case m.Tax():
                return Label(tr("◐ Tax your lands"), self._cost(-numbers.tax))
            case m.SendTroops():
                return Label(tr("◐ Send troops"), self._cost(numbers.repair_cost))
            case m.DoPenance():
                return Label(tr("◐ Do penance"))
            case m.Study():
                return Label(tr("◐ Study"), self._cost(numbers.study_cost))
            case m.Renew():
                return Label(tr("Renew the decree"), amount(tr, "doges", -numbers.upkeep))
            case m.Propose(card):
                return Label(self._name(card), tr("one-shot") if is_one_shot(board, card) else "")
            case m.Stake():
                return Label(tr("Stake doges"))
            case m.Back(card):
                return Label(tr("Back {card}", card=self._name(card)))
            case m.Corrupt(card):
                rate = tr("{cost} per 10", cost=self._cost(numbers.corruption_cost))
                return Label(tr("Corrupt {card}", card=self._name(card)), rate)
            case m.Defame():
                return Label(tr("Defame it"))
            case m.Obey():
                return Label(tr("Obey"))
            case m.Refuse((card,)) if not draft.asking:
                return Label(tr("Refuse {card}", card=self._name(card)), amount(tr, "wedges", 1, signed=True))
            case m.Refuse():
                return Label(tr("Refuse…"))
            case m.Discard():
                return Label(tr("Discard…"))
            case Cast():
                return Label(tr("Make your secret choice"))
        return Label(tr(_PASSES[board.phase][0]))

    def question(self, draft: Draft) -> str:
        tr = self.tr
        match draft.move:
            case m.Buy(slot):
                return tr("buy {card}, and then?", card=self._name(self.board.river[slot].card))
            case m.SendTroops():
                return tr("which slots do your troops reopen?")
            case m.Stake():
                own = self.board.contest[contest.own_bid(self.board, self.seat) or 0]
                return tr("how many doges do you stake on {card}?", card=self._name(own.card))
            case m.Back(card):
                return tr("how many doges do you put behind {card}?", card=self._name(card))
            case m.Corrupt(card):
                return tr("how many of the doges on {card} do you corrupt?", card=self._name(card))
            case m.Refuse():
                return tr("which do you refuse?")
        count = excess(self.board, self.seat)
        return tr.plural("discard {n} card: which?", "discard {n} cards: which?", count)

    def item(self, draft: Draft, item: Item) -> Label:
        tr = self.tr
        if draft.asking == "done":
            return Label(tr("Buy it, and be done") if item else tr("Buy it, and keep buying"))
        if isinstance(item, int):
            return Label(
                self._name(self.board.river[item].card), self._cost(self.board.rules.numbers.repair_cost)
            )
        return Label(self._name(item), amount(tr, "wedges", 1, signed=True) if draft.kind is m.Refuse else "")

    def hint(self, move: Move) -> str:
        tr, board, numbers = self.tr, self.board, self.board.rules.numbers
        match move:
            case m.Buy(slot) if card := board.river[slot].card:
                return tr("+{doges} doges. {card}", doges=numbers.slot_doges[slot], card=self._card(card))
            case m.Tax() | m.SendTroops() | m.DoPenance() | m.Study():
                return f"{self._errand(move)} {self._half_moon()}"
            case m.Propose(card):
                return self._card(card)
            case m.Discard(cards):
                return " ".join(self.tr.labelled(self._name(card), self._card(card)) for card in cards)
            case m.Stake(doges):
                return self._bid(contest.own_bid(board, self.seat), doges)
            case m.Back(card, doges):
                reward = tr(
                    "If it is enacted for the ♥ good, {least} or more earns {seals}.",
                    least=numbers.backer_stake,
                    seals=amount(tr, "seals", numbers.backer_seals),
                )
                return f"{self._bid(contest.bid_for(board, card), doges)} {reward}"
            case m.Corrupt(card, doges):
                return self._corruption(card, doges)
            case m.Defame():
                return self._defamation()
            case m.Obey():
                return tr("You suffer it: {losses}.", losses=self._at_stake(refusable(board, self.seat)))
            case m.Refuse(cards):
                return tr(
                    "You escape it: {losses}. Each wedge takes {oratory} off your oratory, "
                    "and every {per} cost a seal at the end.",
                    losses=self._at_stake(cards),
                    oratory=numbers.wedge_oratory,
                    per=numbers.wedges_per_seal,
                )
            case Cast():
                return tr("Nobody sees your choice until all are revealed together.")
            case Pass():
                return tr(_PASSES[board.phase][1])
        return ""

    def secret(self, secret: Move) -> str:
        tr = self.tr
        match secret:
            case m.Intend(number, target):
                card = next(each.card for each in self.board.proposals if each.author == self.seat)
                truth = sentence(
                    tr, self._effects(card)[number], None if target is None else self.names[target]
                )
                return tr("{card} will really be {truth}", card=self._name(card), truth=truth)
            case m.Stake(doges):
                return tr("You stake {doges} doges.", doges=doges)
            case m.Back(card, doges):
                return tr("You back {card} with {doges} doges.", card=self._name(card), doges=doges)
            case m.Corrupt(card, doges):
                return tr("You corrupt {doges} doges from {card}.", card=self._name(card), doges=doges)
        return tr("You chose: {choice}.", choice=tr(_PASSES[self.board.phase][0]))

    def proposal(self, move: m.Propose, intent: m.Intend) -> list[str]:
        tr, both = self.tr, self._effects(move.card)
        target = None if intent.target is None else self.names[intent.target]
        way = (
            N_("Propose {card}, truthfully")
            if move.announce == intent.effect
            else N_("Propose {card}, as a bluff")
        )
        return [
            tr(
                "{way} (it will be {effect})",
                way=tr(way, card=self._name(move.card)),
                effect=marked(tr, both[intent.effect], target),
            ),
            tr("Announce: {effect}.", effect=marked(tr, both[move.announce])),
        ]

    def _name(self, card: str | None) -> str:
        return card_name(self.tr, card) if card else self.tr("empty")

    def _effects(self, card: str) -> tuple[Effect, Effect]:
        return self.board.rules.card[card].effects

    def _cost(self, wary: int) -> str:
        return short_wary(self.tr, -wary, signed=True) if wary else self.tr("free")

    def _card(self, card: str) -> str:
        first, second = (marked(self.tr, effect) for effect in self._effects(card))
        return self.tr("{first}, or {second}.", first=first, second=second)

    def _errand(self, errand: Move) -> str:
        tr, board, numbers = self.tr, self.board, self.board.rules.numbers
        match errand:
            case m.Tax() if board.unrest + 1 >= board.unrest_limit and board.rules.postal:
                return tr("Gain {wary} wary. A revolt breaks out as your turn ends!", wary=numbers.tax)
            case m.Tax() if board.unrest + 1 >= board.unrest_limit:
                return tr("Gain {wary} wary, and start a revolt!", wary=numbers.tax)
            case m.Tax():
                return tr(
                    "Gain {wary} wary. Unrest rises to {unrest}; at {limit} there is a revolt.",
                    wary=numbers.tax,
                    unrest=board.unrest + 1,
                    limit=board.unrest_limit,
                )
            case m.SendTroops():
                return tr("Reopen blocked slots, at {wary} wary each.", wary=numbers.repair_cost)
            case m.DoPenance():
                return tr("Remove one wedge of heresy.")
        return tr(
            "Pay {wary} wary to raise your hand limit to {limit} for good.",
            wary=numbers.study_cost,
            limit=numbers.scholar_hand_limit,
        )

    def _half_moon(self) -> str:
        seat = self.board.seats[self.seat]
        if seat.moons - seat.spent == 1:
            return self.tr("This is your last half-moon: you could not buy, propose or bid this round.")
        oratory = self.board.rules.numbers.half_moon_oratory
        return self.tr("It takes a half-moon: −{oratory} oratory this round.", oratory=oratory)

    def _bid(self, number: int | None, doges: int) -> str:
        assert number is not None
        tr, bid = self.tr, self.board.contest[number]
        rivals = [rival.total for rival in self.board.contest if rival is not bid]
        facts = {"card": self._name(bid.card), "total": bid.total + doges}
        if not rivals:
            return tr("{card} is unopposed. Its doges will defend it as the decree.", **facts)
        standing = tr(
            "{card} would total {total}; its best rival has {best} so far.", best=max(rivals), **facts
        )
        if bid.total + doges == max(rivals):
            ahead = (
                contest.standings(self.board.with_bid(number, contest.add(bid, self.seat, doges)))[0]
                == number
            )
            standing += " " + (tr("Turn order wins that tie.") if ahead else tr("Turn order loses that tie."))
        if bid.author != self.seat:
            return standing
        fate = N_("If it falls, they are lost.") if bid.standing else N_("A losing stake comes back.")
        return f"{standing} {tr(fate)}"

    def _corruption(self, card: str, doges: int) -> str:
        board, own = self.board, contest.own_bid(self.board, self.seat)
        assert own is not None
        return self.tr(
            "Pay {wary} wary: {card} falls to {theirs}, and your card rises to {yours}.",
            wary=doges // TEN * board.rules.numbers.corruption_cost,
            card=self._name(card),
            theirs=board.contest[contest.bid_for(board, card)].total - doges,
            yours=board.contest[own].total + doges,
        )

    def _defamation(self) -> str:
        board, front, cost = self.board, finalist(self.board), self.board.rules.numbers.defamation_cost
        return self.tr(
            "Roll 10 to 100: that many of its {stake} doges desert it, and you pay {cost} wary for each ten, "
            "as far as your {wary} goes.",
            stake=front.stake,
            cost=cost,
            wary=board.seats[self.seat].wary,
        )

    def _at_stake(self, cards: tuple[str, ...]) -> str:
        """What each of these cards does to this seat, if it obeys."""
        tr, board, seat, parts = self.tr, effects.if_obeyed(self.board, self.seat), self.seat, []
        for edict in (each for each in board.edicts if each.card in cards):
            moved = [
                amount(tr, c.what, c.by, signed=True) for c in effects.changes(board, edict) if c.seat == seat
            ]
            bound = (term for number, term in effects.binding(board, edict) if number == seat)
            standing = tuple(replace(term, who="target") for term in bound if term.what in STANDING)
            moved += brief(tr, Effect(False, standing), self.names[seat])
            parts.append(f"{self._name(edict.card)}, {tr.series(moved) or tr('which costs you nothing now')}")
        return tr("; ").join(parts)
