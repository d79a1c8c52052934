"""Gathers the wording of Palace of the Doges for the shared screens."""

from collections.abc import Sequence

from engine.doges import foresight, scoring
from engine.doges.events import Defamed, GameEnded, Revealed, RoundBegan
from engine.doges.moves import Buy, Intend, Obey, Propose
from engine.doges.obvious import could_buy_again
from engine.doges.state import Board
from engine.drafts import Draft
from engine.requests import Choice
from engine.values import Decision, Event, Move, Pass
from tui.text.beats import Beat
from tui.text.doges import events, moments, position, rulebook, summary, talk
from tui.text.doges.cards import card_name
from tui.text.doges.effects import mark
from tui.text.doges.orders import Orders
from tui.text.doges.previews import Previews
from tui.text.doges.prompts import Prompts
from tui.text.rulebook import Section
from tui.text.summary import Ending, RoundSummary
from tui.text.translator import N_
from tui.text.wording import Caption, Measure, Overview, Wording

OBJECTIONS = {
    "too_dear": N_("That costs {cost} wary, and the seat has {wary}."),
    "slot_blocked": N_("A revolt blocks that slot until someone sends troops."),
    "slot_empty": N_("That slot is empty until the river moves."),
    "errands_come_first": N_("Errands are run only at the start of a seat's first buying turn."),
    "already_scholar": N_("That seat is a scholar already."),
    "no_heresy": N_("Penance needs a wedge of heresy to remove."),
    "no_revolt_there": N_("Troops reopen only slots that a revolt has blocked."),
    "not_in_hand": N_("That card is not in the seat's hand."),
    "crown_needs_doges": N_("With no decree standing, a black crown needs a stake of {doges} doges."),
    "aim_at_a_rival": N_("An effect cannot be aimed at its own author."),
    "bidders_do_not_back": N_("Only a seat with nothing in the contest may back another's card."),
    "take_card_back_first": N_("A proposer backs another's card only by taking its own back: back_instead."),
    "card_is_backed": N_("A card that another seat has backed cannot be taken back."),
    "decree_unchallenged": N_("The decree can be backed only while another seat's card challenges it."),
    "too_few_doges": N_("The seat has only {doges} doges."),
    "doges_in_tens": N_("Doges are staked and corrupted in tens."),
    "only_staked_doges": N_("Only doges that are staked on a rival's card can be corrupted."),
    "own_card": N_("A seat cannot refuse its own card."),
    "wheel_full": N_("Each refusal takes a wedge, and the seat's wheel has no room for so many."),
    "discard_to_limit": N_("The seat must discard exactly {count}, down to its hand limit."),
}

OPTIONS = {
    "rounds": (N_("Rounds"), N_("Rounded up, so that every seat opens equally often.")),
    "postal": (N_("Postal"), N_("A shorter game with far fewer waits, which is the default by mail.")),
    "open_table": (N_("Open table"), N_("Stakes are made openly, in turn. Without it they are secret.")),
    "backing": (N_("Backing"), N_("A seat may stake behind another's card, to share in the common good.")),
    "scholars": (N_("Scholar"), N_("A scholar may keep more cards in hand, which suits a newcomer.")),
}

MEASURES = {
    "seals": Measure(N_("Your seals by the next round")),
    "rival": Measure(N_("Your best rival's seals"), more_is_better=False),
    "decree": Measure(N_("Times in 100 that the decree is yours"), places=0),
    "wedges": Measure(N_("Your wedges of heresy"), more_is_better=False),
    "doges": Measure(N_("Your doges"), places=0),
    "wary": Measure(N_("Your wary"), places=0),
}

GROUPS = {
    "cards": N_("Cards bought"),
    "effects": N_("Effects enacted"),
    "decrees": N_("Announcements revealed"),
    "deeds": N_("Deeds"),
}
_COUNTED = {
    "honest": N_("true, and not backed"),
    "honest_backed": N_("true, and backed"),
    "bluff": N_("a bluff, not backed"),
    "bluff_backed": N_("a bluff that was backed"),
    "tax": N_("taxing"),
    "troops": N_("sending troops"),
    "penance": N_("penance"),
    "study": N_("study"),
    "backing": N_("backing, rewarded"),
    "defence": N_("saving the decree"),
    "taking_back": N_("taking a card back"),
    "corruption": N_("corruption"),
    "defamation": N_("defamation"),
    "heresy": N_("heresy"),
    "revolt": N_("revolt"),
}


class DogesWording(Wording[Board]):
    objections = OBJECTIONS
    rules_broken = rulebook.BROKEN
    prompter = Prompts
    orders = Orders
    yardstick = N_("Seals")
    options = OPTIONS
    measures = MEASURES
    groups = GROUPS
    headings = (RoundBegan, GameEnded)
    passes = (Pass, Obey)

    def event(self, board: Board, event: Event) -> str:
        return events.word(self.tr, self.names, board, event)

    def table_talk(self, board: Board, event: Event) -> tuple[int, str] | None:
        return talk.line(self.tr, self.names, self.talkers, board, event)

    def caption(self, beat: Beat[Board]) -> Caption:
        if isinstance(beat.event, Revealed):
            return moments.reveal(self.tr, self.names, beat.board, beat.event)
        if isinstance(beat.event, Defamed):
            return moments.upset(self.tr, self.names, beat.board, beat.event)
        return super().caption(beat)

    def round_summary(self, beats: Sequence[Beat[Board]]) -> RoundSummary:
        return summary.round_summary(self.tr, self.names, beats)

    def ending(self, board: Board, ranking: Sequence[Sequence[int]]) -> Ending:
        return moments.ending(self.tr, self.names, board, ranking)

    def secret_title(self, board: Board) -> str:
        return self.tr("A secret bribe") if board.phase == "corruption" else self.tr("A secret stake")

    def settled(self, board: Board, seat: int, draft: Draft) -> Draft:
        """A buyer who could afford nothing more is not asked whether to keep buying."""
        draft = draft.settled()
        if draft.kind is not Buy or draft.asking != "done":
            return draft
        done = draft.answer(True)
        return draft if could_buy_again(foresight.after(board, seat, done.move), seat) else done

    def hint(self, board: Board, seat: int, move: Move) -> str:
        return self.order(board, seat, move) or Previews(self.tr, self.names, board, seat).hint(move)

    def secret(self, board: Board, seat: int, secret: Move) -> str:
        return self._prompts(board, seat).secret(secret)

    def decision(self, board: Board, choice: Choice, decision: Decision) -> list[str]:
        if isinstance(decision.move, Propose) and isinstance(decision.secret, Intend):
            return self._prompts(board, choice.seat).proposal(decision.move, decision.secret)
        return super().decision(board, choice, decision)

    def counted(self, board: Board, group: str, item: str) -> str:
        if group == "effects":
            card, number = item.split()
            effect = board.rules.card[card].effects[int(number)]
            return f"{card_name(self.tr, board, card)} {mark(effect)}{int(number) + 1}"
        return card_name(self.tr, board, item) if group == "cards" else self.tr(_COUNTED[item])

    def position(self, board: Board) -> list[str]:
        return position.lines(self.tr, self.names, board)

    def overview(self, board: Board) -> Overview:
        return position.overview(self.tr, self.names, board)

    def rulebook(self, board: Board) -> list[Section]:
        return rulebook.sections(self.tr, board)

    def section_now(self, board: Board) -> str:
        return board.phase

    def fortunes(self, board: Board) -> dict[int, int]:
        return {seat: scoring.score(board, seat)[0] for seat in range(len(board.seats))}

    def components(self, board: Board) -> list[Section]:
        return position.cards(self.tr, self.names, board)

    def scores(self, board: Board) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
        return moments.standings(self.tr, board)

    def _prompts(self, board: Board, seat: int) -> Prompts:
        return Prompts(self.tr, self.names, board, seat)
