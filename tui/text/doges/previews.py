"""What each move would cost and do. Every figure is read from the board that the engine foresees."""

from engine.doges import contest, effects, foresight, scoring
from engine.doges import moves as m
from engine.doges.phases.defamation import finalist
from engine.doges.phases.enactment import backers_to_reward
from engine.doges.phases.upkeep import is_lapsing
from engine.doges.state import Board, Phase
from engine.values import Cast, Move, Pass
from tui.text.doges.cards import card_name
from tui.text.doges.effects import amount, marked
from tui.text.doges.obedience import Obedience
from tui.text.prompter import Addressed
from tui.text.translator import N_

_PASSES: dict[Phase, str] = {
    "upkeep": N_("The decree goes on with the doges that it has left."),
    "buying": N_("Buy nothing more this round."),
    "proposals": N_("Keep your hand for a later round."),
    "bidding": N_("Keep your doges for a later contest."),
    "corruption": N_("Keep your wary, and leave the stakes as they are."),
    "defamation": N_("Keep your wary, and leave the finalist's stake as it is."),
}


class Previews(Addressed[Board]):
    def hint(self, move: Move) -> str:
        tr, board = self.tr, self.board
        then = foresight.after(board, self.seat, move)
        match move:
            case m.Renew() if then.decree:
                return tr(
                    "{card} goes back up to {doges} doges, and you keep {left}.",
                    card=card_name(tr, self.board, then.decree.card),
                    doges=then.decree.doges,
                    left=then.seats[self.seat].doges,
                )
            case m.Buy(slot) if card := board.river[slot].card:
                doges = then.seats[self.seat].doges - board.seats[self.seat].doges
                return tr("+{doges} doges. {card}", doges=doges, card=self._card(card))
            case m.Tax() | m.SendTroops() | m.DoPenance() | m.Study():
                return f"{self._errand(move, then)} {self._half_moon(then)}"
            case m.Propose(card):
                return self._card(card)
            case m.Discard(cards):
                return " ".join(
                    tr.labelled(card_name(tr, self.board, card), self._card(card)) for card in cards
                )
            case m.Stake():
                return self._bid(self._own_bid, then)
            case m.Back(card):
                number = contest.bid_for(then, card)
                said = [self._reward(number, then), self._bid(number, then)]
                if isinstance(move, m.BackInstead):
                    said.insert(0, tr("Your own card returns to your hand."))
                return " ".join(said)
            case m.Corrupt(card):
                return self._corruption(card, then)
            case m.Defame():
                return self._defamation()
            case m.Obey():
                return Obedience(tr, self.names, board, self.seat).hint((), then)
            case m.Refuse(cards):
                return Obedience(tr, self.names, board, self.seat).hint(cards, then)
            case Cast():
                return tr("Nobody sees your choice until all are revealed together.")
            case Pass() if board.phase == "upkeep" and is_lapsing(board):
                return tr("The decree has no doges left, so it lapses.")
            case Pass() if doges := then.seats[self.seat].doges - board.seats[self.seat].doges:
                return tr("No card is for sale, so you take {doges} doges from the bank.", doges=doges)
            case Pass():
                return tr(_PASSES[board.phase])
        return ""

    @property
    def _own_bid(self) -> int:
        own = contest.own_bid(self.board, self.seat)
        assert own is not None
        return own

    def _card(self, card: str) -> str:
        first, second = (marked(self.tr, effect) for effect in self.board.rules.card[card].effects)
        return self.tr("{first}, or {second}.", first=first, second=second)

    def _errand(self, errand: Move, then: Board) -> str:
        tr = self.tr
        wary = abs(then.seats[self.seat].wary - self.board.seats[self.seat].wary)
        match errand:
            case m.Tax() if then.unrest >= then.unrest_limit and then.rules.postal:
                return tr("Gain {wary} wary. A revolt breaks out as your turn ends!", wary=wary)
            case m.Tax() if then.unrest >= then.unrest_limit:
                return tr("Gain {wary} wary, and start a revolt!", wary=wary)
            case m.Tax():
                return tr(
                    "Gain {wary} wary. Unrest rises to {unrest}; at {limit} there is a revolt.",
                    wary=wary,
                    unrest=then.unrest,
                    limit=then.unrest_limit,
                )
            case m.SendTroops(slots):
                return tr.plural(
                    "Pay {wary} wary to reopen {n} blocked slot.",
                    "Pay {wary} wary to reopen {n} blocked slots.",
                    len(slots),
                    wary=wary,
                )
            case m.DoPenance():
                if saved := scoring.heresy_owed(self.board, self.seat) - scoring.heresy_owed(then, self.seat):
                    seals = amount(tr, "seals", saved)
                    return tr("Remove one wedge of heresy, which saves {seals} at the end.", seals=seals)
                return tr("Remove one wedge of heresy.")
        return tr(
            "Pay {wary} wary to become a scholar for good. Your hand limit is then {limit}.",
            wary=wary,
            limit=effects.hand_limit(then, self.seat),
        )

    def _half_moon(self, then: Board) -> str:
        if not then.seats[self.seat].present:
            return self.tr("This is your last half-moon: you could not buy, propose or bid this round.")
        oratory = then.rules.numbers.half_moon_oratory
        return self.tr("It takes a half-moon: −{oratory} oratory this round.", oratory=oratory)

    def _bid(self, number: int, then: Board) -> str:
        tr, bid = self.tr, then.contest[number]
        rivals = [rival.total for rival in then.contest if rival is not bid]
        facts = {"card": card_name(tr, self.board, bid.card), "total": bid.total}
        if not rivals:
            return tr("{card} is unopposed. Its doges will defend it as the decree.", **facts)
        said = [
            tr("{card} would total {total}; its best rival has {best} so far.", best=max(rivals), **facts)
        ]
        if bid.total == max(rivals):
            if contest.standings(then)[0] == number:
                said.append(tr("It would win that tie, by turn order."))
            else:
                said.append(tr("It would lose that tie, by turn order."))
        if bid.author == self.seat:
            said.append(
                tr("If it falls, they are lost.") if bid.standing else tr("A losing stake comes back.")
            )
        return " ".join(said)

    def _reward(self, number: int, then: Board) -> str:
        tr, bid, numbers = self.tr, then.contest[number], then.rules.numbers
        if bid.standing and not contest.promises_a_seal(then, bid):
            return tr("The decree is † selfish, so backing it earns no seal.")
        if not any(effect.common for effect in then.rules.card[bid.card].effects):
            return tr("It has no ♥ effect, so backing it earns no seal.")
        if self.seat not in backers_to_reward(then, bid):
            return tr("Backing with less than {least} earns no seal.", least=numbers.backer_stake)
        seals = amount(tr, "seals", numbers.backer_seals)
        if bid.standing:
            return tr("If it holds only thanks to its backers, you gain {seals}.", seals=seals)
        return tr("If it is enacted for the ♥ good, you gain {seals}.", seals=seals)

    def _corruption(self, card: str, then: Board) -> str:
        tr = self.tr
        moved = tr(
            "Pay {wary} wary: {card} falls to {theirs}, and your card rises to {yours}.",
            wary=self.board.seats[self.seat].wary - then.seats[self.seat].wary,
            card=card_name(tr, self.board, card),
            theirs=then.contest[contest.bid_for(then, card)].total,
            yours=then.contest[self._own_bid].total,
        )
        front = card_name(tr, self.board, then.contest[contest.standings(then)[0]].card)
        return f"{moved} {tr('{card} is then in front, if nobody else corrupts.', card=front)}"

    def _defamation(self) -> str:
        tr, board = self.tr, self.board
        rolls, front = foresight.defamation_rolls(board, self.seat), contest.standings(board)[0]
        cost = tr(
            "You pay {cost} wary for each ten rolled, {most} at most.",
            cost=rolls[0].wary,
            most=rolls[-1].wary,
        )
        if not (telling := [roll for roll in rolls if roll.front != front]):
            odds = tr(
                "{card} stays in front whatever you roll, but {finalist} loses up to {doges} doges.",
                card=card_name(tr, self.board, board.contest[front].card),
                finalist=card_name(tr, self.board, finalist(board).card),
                doges=rolls[-1].doges,
            )
            return f"{odds} {cost}"
        winner = board.contest[telling[0].front]
        facts = {
            "die": telling[0].die,
            "chances": len(telling),
            "card": card_name(tr, self.board, winner.card),
        }
        if winner.author == self.seat:
            odds = tr("Roll {die} or more, {chances} in 10, and your {card} goes in front.", **facts)
        else:
            name = self.names[winner.author]
            odds = tr(
                "Roll {die} or more, {chances} in 10, and {name}'s {card} goes in front.", name=name, **facts
            )
        return f"{odds} {cost}"
