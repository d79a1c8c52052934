"""What a seat is asked, and the names of its answers."""

from engine.doges import contest, effects
from engine.doges import moves as m
from engine.doges.phases.buying import sold_out_doges
from engine.doges.phases.defamation import finalist
from engine.doges.phases.discard import excess
from engine.doges.phases.proposals import is_one_shot
from engine.doges.rules import Effect
from engine.doges.state import Board, Phase
from engine.drafts import Draft
from engine.offers import Item, kinds_in
from engine.requests import Choice
from engine.values import Cast, Move
from tui.text.doges.cards import card_name
from tui.text.doges.effects import COMMON, SELFISH, amount, marked, sentence, short_wary
from tui.text.doges.obedience import Obedience
from tui.text.doges.position import marks
from tui.text.prompter import Label, Prompter
from tui.text.translator import N_

_LATEST_WORDS = 3
_PASSES: dict[Phase, str] = {
    "upkeep": N_("Keep my doges"),
    "buying": N_("Done buying"),
    "proposals": N_("Propose nothing"),
    "bidding": N_("Back nobody"),
    "corruption": N_("Corrupt nobody"),
    "defamation": N_("Let it be"),
}


class Prompts(Prompter[Board]):
    def task(self, choice: Choice) -> str:
        tr, board, kinds = self.tr, self.board, {offer.move for offer in choice.offers}
        match board.phase:
            case "upkeep":
                return tr("renew the decree, or keep your doges")
            case "buying" if sold_out_doges(board, self.seat):
                return tr("no card is for sale: run errands, or take doges")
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
            case "bidding" if m.BackInstead in kinds_in(choice.offers):
                return tr("stake on your card, or take it back and back another")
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
                cost = self._cost(numbers.repair_cost)
                return Label(tr("◐ Send troops"), tr("{cost} each", cost=cost) if draft.asking else cost)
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
                return Label(tr("Back {card}", card=self._name(card)), self._word(card))
            case m.Corrupt(card):
                rate = tr("{cost} per 10", cost=self._cost(numbers.corruption_cost))
                return Label(tr("Corrupt {card}", card=self._name(card)), rate)
            case m.Defame():
                return Label(tr("Defame it"))
            case m.Obey():
                return Label(tr("Obey"), self._heresy(move))
            case m.Refuse((card,)) if not draft.asking:
                return Label(tr("Refuse {card}", card=self._name(card)), self._heresy(move))
            case m.Refuse():
                return Label(tr("Refuse…"), "" if draft.asking else self._heresy(move))
            case m.Discard():
                return Label(tr("Discard…"))
            case Cast():
                return Label(tr("Make your secret choice"))
        if board.phase == "buying" and (doges := sold_out_doges(board, self.seat)):
            return Label(tr("Take doges"), amount(tr, "doges", doges, signed=True))
        return Label(tr(_PASSES[board.phase]))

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
            return (
                Label(tr("Buy it, and be done"), passes=True)
                if item
                else Label(tr("Buy it, and buy again after the others"))
            )
        if isinstance(item, int):
            return Label(
                self._name(self.board.river[item].card), self._cost(self.board.rules.numbers.repair_cost)
            )
        return Label(self._name(item), amount(tr, "wedges", 1, signed=True) if draft.kind is m.Refuse else "")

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
            case m.BackInstead(card, doges):
                return tr(
                    "You take your card back, and back {card} with {doges} doges.",
                    card=self._name(card),
                    doges=doges,
                )
            case m.Back(card, doges):
                return tr("You back {card} with {doges} doges.", card=self._name(card), doges=doges)
            case m.Corrupt(card, doges):
                return tr("You corrupt {doges} doges from {card}.", card=self._name(card), doges=doges)
        return tr("You chose: {choice}.", choice=tr(_PASSES[self.board.phase]))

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
        return card_name(self.tr, self.board, card) if card else self.tr("empty")

    def _effects(self, card: str) -> tuple[Effect, Effect]:
        return self.board.rules.card[card].effects

    def _cost(self, wary: int) -> str:
        return short_wary(self.tr, -wary, signed=True) if wary else self.tr("free")

    def _word(self, card: str) -> str:
        """What a card in the contest promises, and how good its author's word has lately been."""
        bid = self.board.contest[contest.bid_for(self.board, card)]
        promise = COMMON if contest.promises_a_seal(self.board, bid) else SELFISH
        if bid.standing:
            return f"{promise} {self.tr('Decree')}"
        return f"{promise} {marks(self.board.seats[bid.author].record[-_LATEST_WORDS:])}".rstrip()

    def _heresy(self, move: Move) -> str:
        return Obedience(self.tr, self.names, self.board, self.seat).heresy(move)
