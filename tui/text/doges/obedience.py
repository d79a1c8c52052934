"""What obeying or refusing would come to, read from the board that the engine foresees."""

from collections.abc import Sequence

from engine.doges import foresight, scoring
from engine.doges.phases.obedience import marked as with_refusals
from engine.doges.phases.obedience import refusable
from engine.doges.rules import HOLDINGS
from engine.doges.state import Board
from engine.values import Move
from tui.text.doges.cards import card_name
from tui.text.doges.effects import amount, brought
from tui.text.prompter import Addressed


class Obedience(Addressed[Board]):
    def heresy(self, move: Move) -> str:
        """The wedges that a move adds or removes, and the seals that this costs or saves, for a label."""
        tr, board, seat = self.tr, self.board, self.seat
        then = foresight.after(board, seat, move)
        wedges = then.seats[seat].wedges - board.seats[seat].wedges
        seals = scoring.heresy_owed(board, seat) - scoring.heresy_owed(then, seat)
        if not wedges:
            return ""
        cost = [amount(tr, "seals", seals, signed=True)] if seals else []
        return tr.commas([amount(tr, "wedges", wedges, signed=True), *cost])

    def gains(self, move: Move) -> str:
        """What a move adds to the seat's holdings, and takes from them, for its row in a roll call."""
        was, now = self.board.seats[self.seat], foresight.after(self.board, self.seat, move).seats[self.seat]
        moved = ((what, getattr(now, what) - getattr(was, what)) for what in HOLDINGS)
        return self.tr.commas(amount(self.tr, what, by, signed=True) for what, by in moved if by)

    def hint(self, refused: tuple[str, ...], then: Board) -> str:
        tr, cards, said = self.tr, refusable(self.board, self.seat), list[str]()
        if refused:
            said.append(tr("You escape it: {losses}.", losses=self._at_stake(refused, ())))
        if obeyed := [card for card in cards if card not in refused]:
            said.append(tr("You suffer it: {losses}.", losses=self._at_stake(obeyed, refused)))
        outcome = self._outcome(then)
        # Several cards make a long hint, whose end may be on a second page.
        return " ".join([*outcome, *said] if len(cards) > 1 else [*said, *outcome])

    def _outcome(self, then: Board) -> list[str]:
        tr, board, said = self.tr, self.board, list[str]()
        now, left = board.seats[self.seat], then.seats[self.seat]
        changed = (what for what in HOLDINGS if getattr(now, what) != getattr(left, what))
        if holdings := tr.series(amount(tr, what, getattr(left, what)) for what in changed):
            said.append(tr("You are left with {holdings}.", holdings=holdings))
            own = (board.effect_of(edict) for edict in board.edicts if edict.author == self.seat)
            if not board.arrears and any(term.seize for effect in own for term in effect.terms):
                said.append(tr("That is if the others obey."))
        return [*said, self._wedges(then)] if left.wedges > now.wedges else said

    def _wedges(self, then: Board) -> str:
        tr, numbers = self.tr, then.rules.numbers
        seals = amount(tr, "seals", scoring.heresy_owed(then, self.seat))
        if then.is_last_round and not then.arrears:
            return tr("Heresy then costs you {seals} at the end.", seals=seals)
        oratory = then.seats[self.seat].wedges * numbers.wedge_oratory
        if scoring.heresy_owed(then, self.seat):
            return tr(
                "Heresy then costs you {oratory} oratory, and {seals} at the end.",
                oratory=oratory,
                seals=seals,
            )
        return tr(
            "Heresy then costs you {oratory} oratory; every {per} wedges cost a seal at the end.",
            oratory=oratory,
            per=numbers.wedges_per_seal,
        )

    def _at_stake(self, cards: Sequence[str], refused: tuple[str, ...]) -> str:
        """What each of these cards does to the seat, if it refuses only those that are `refused`."""
        tr, seat, parts = self.tr, self.seat, []
        board = with_refusals(self.board.as_reckoned(), {seat: refused})
        for edict in (each for each in board.edicts if each.card in cards):
            moved = tr.series(brought(tr, board, edict, seat)) or tr("which costs you nothing now")
            parts.append(f"{card_name(tr, board, edict.card)}, {moved}")
        return tr("; ").join(parts)
