"""Gathers the wording of Ming Court for the shared screens."""

from collections.abc import Sequence
from dataclasses import replace

from engine.drafts import Draft
from engine.ming.ballots import without_names
from engine.ming.events import GameEnded, RoundBegan, Voted
from engine.ming.game import MOST_SECRET_SEATS, courts_for, shipped
from engine.ming.moves import Proclaim
from engine.ming.phases.orders import nominees
from engine.ming.state import Board
from engine.offers import Item, OneOf, offer
from engine.requests import Choice
from engine.values import Cast, Decision, Event, Move
from tui.text.beats import Beat
from tui.text.ming import names as n
from tui.text.ming import position, rulebook, standing
from tui.text.ming.disclosure import disclosure
from tui.text.ming.hints import Hints
from tui.text.ming.offices import HINDRANCES, SHORT, THRONE, power_name
from tui.text.ming.prompts import FOLDED, Prompts, order_to_fill
from tui.text.ming.story import captions, events, summary, talk
from tui.text.prompter import Label
from tui.text.rulebook import Section
from tui.text.summary import Ending, RoundSummary
from tui.text.translator import N_
from tui.text.wording import Caption, Measure, Overview, Wording

OBJECTIONS = {
    **HINDRANCES,
    "not_your_power": N_("That power is another office's."),
    "not_its_duty": N_(
        "The Emperor names an officer responsible or, if the office is vacant, any civil one."
    ),
    "only_in_the_garden": N_("The Emperor uses his abilities only in the Garden, and one at most."),
    "two_different_visitors": N_("The leader is in the Garden already. The other visitor is someone else."),
    "at_most_half": N_("The Emperor agrees to at most half of the advice, which is {most}."),
    "takes_no_orders": N_("The military, the Tutor and the Prince take no orders, at any price."),
    "outside_duties": N_("A task outside one's duties takes {cost} prestige."),
    "cabinet_s_own_task": N_("A Cabinet member gives the task to anyone but itself."),
    "submits_no_memorials": N_(
        "The Cabinet, the Tutor and, except after a Behead, the Prince submit no memorials."
    ),
    "another_branch": N_("A memorial can be against a minister of the same branch only."),
    "faction_full": N_("A minister has one faction, and a faction at most {most} members."),
    "claim_too_high": N_("That claim takes {needed} prestige."),
}

OPTIONS = {
    "court": (
        N_("Court"),
        N_("One of the courts recommended for this many seats, or any of the fifteen offices."),
    ),
    "offices": (N_("Offices"), N_("Offices are dealt at random, or chosen in seat order.")),
    "rounds": (N_("Rounds"), N_("If nobody has claimed a victory by then, stability decides.")),
    "open_table": (
        N_("Open table"),
        N_("Memorials and claims are made in the open, instead of in secret."),
    ),
    "votes": (N_("Votes"), N_("Disputes are settled by a secret ballot, or by a show of hands.")),
    "postal": (
        N_("Postal game"),
        N_("A shorter game with fewer mails: a head start, and memorials sealed in the audience."),
    ),
}
_SETTINGS = {
    "recommended": N_("usual"),
    "any": N_("any"),
    "dealt": N_("dealt"),
    "chosen": N_("chosen"),
    "by_size": N_("by size"),
    "secret": N_("secret"),
    "hands": N_("hands"),
}

MEASURES = {
    "prestige": Measure(N_("Your prestige")),
    "rival": Measure(N_("The prestige of the leading rival"), more_is_better=False),
    "stability": Measure(N_("Stability")),
    "allies": Measure(N_("Your allies")),
    "visits": Measure(N_("Your visits to the Garden")),
}

GROUPS = {
    "orders": N_("Orders attempted"),
    "subjects": N_("Advice submitted"),
    "powers": N_("Powers used"),
    "troubles": N_("Troubles"),
    "crises": N_("Crises"),
}
_ENDINGS = {
    **n.GOALS,
    "reign": N_("The throne stands"),
    "collapse": N_("The throne totters"),
    "restoration": N_("The throne outlasts a claim"),
}


class MingWording(Wording[Board]):
    objections = OBJECTIONS
    rules_broken = rulebook.BROKEN
    prompter = Prompts
    orders = standing.Orders
    yardstick = N_("Prestige")
    options = OPTIONS
    measures = MEASURES
    groups = GROUPS
    headings = (RoundBegan, GameEnded)
    aside = (N_("Power"), N_("use a power out of turn"))

    def setting(self, value: Item, seats: int) -> Label:
        tr = self.tr
        if not isinstance(value, str):
            return super().setting(value, seats)
        note = ""
        if value == "by_size":
            note = tr("A secret ballot up to {n} seats, and a show of hands above that.", n=MOST_SECRET_SEATS)
        elif value == "recommended" and (courts := courts_for(shipped(), seats)):
            note = tr.plural(
                "For {seats} seats there is one court, with every office.",
                "For {seats} seats, one of {n} courts is drawn.",
                len(courts),
                seats=seats,
            )
        return Label(tr(_SETTINGS[value]), note)

    def event(self, board: Board, event: Event) -> str:
        if isinstance(event, Voted) and not self.names_voters:
            event = without_names(event)
        return events.word(self.tr, self.names, board, event)

    def table_talk(self, board: Board, event: Event) -> tuple[int, str] | None:
        if isinstance(event, Voted) and not self.names_voters:
            return None
        return talk.table_talk(self.tr, self.names, board, event)

    def settled(self, board: Board, seat: int, draft: Draft) -> Draft:
        """Also lists an order's proper office first, which one offer for several orders cannot do."""
        draft = draft.settled()
        if draft.kind is not Proclaim or not (order := order_to_fill(draft)):
            return draft
        fields = dict(draft.offers[0].fields) | {str(draft.asking): OneOf(nominees(board, order))}
        return replace(draft, offers=(offer(Proclaim, **fields),))

    def decision(self, board: Board, choice: Choice, decision: Decision) -> list[str]:
        """In a postal audience a decision is an open move and a sealed memorial, and both are told."""
        told = super().decision(board, choice, decision)
        if not decision.secret or isinstance(decision.move, Cast):
            return told
        way, hint = super().decision(board, choice, Decision(decision.move))
        return [f"{way} › {told[0]}", f"{hint} {told[1]}"]

    def disclosure(self, board: Board) -> str:
        return disclosure(self.tr, board)

    def unfolds(self, kind: type[Move]) -> bool:
        return kind not in FOLDED and super().unfolds(kind)

    def hint(self, board: Board, seat: int, move: Move) -> str:
        return self.order(board, seat, move) or self._hints(board, seat).hint(move)

    def advice(self, board: Board, seat: int, draft: Draft) -> str:
        return self.order(board, seat, draft.move) or self._hints(board, seat).advice(draft)

    def secret(self, board: Board, seat: int, secret: Move) -> str:
        return self._prompts(board, seat).chosen(secret)

    def counted(self, board: Board, group: str, item: str) -> str:
        tr = self.tr
        match group:
            case "offices":
                return tr(SHORT.get(item, THRONE.short))
            case "endings":
                return tr(_ENDINGS[item])
            case "crises":
                return tr("at stability {by}", by=item)
        return power_name(tr, item) if group == "powers" else n.card(tr, board, item)

    def position(self, board: Board) -> list[str]:
        return position.lines(self.tr, self.names, board)

    def overview(self, board: Board) -> Overview:
        return position.overview(self.tr, self.names, board)

    def rulebook(self, board: Board) -> list[Section]:
        return rulebook.sections(self.tr, board)

    def section_now(self, board: Board) -> str:
        return {"reactions": "garden", "seating": "aim", "over": "aim"}.get(board.phase, board.phase)

    def fortunes(self, board: Board) -> dict[int, int]:
        return {seat: n.prestige(board, seat) for seat in board.ministers}

    def caption(self, beat: Beat[Board]) -> Caption:
        return captions.caption(self.tr, self.names, beat) or super().caption(beat)

    def turning_title(self, beat: Beat[Board]) -> str:
        return captions.turning_title(self.tr, self.names, beat)

    def round_summary(self, beats: Sequence[Beat[Board]]) -> RoundSummary:
        return summary.of_round(self.tr, self.names, beats)

    def ending(self, board: Board, ranking: Sequence[Sequence[int]]) -> Ending:
        return captions.ending(self.tr, self.names, board)

    def secret_title(self, board: Board) -> str:
        if board.before_court is not None:
            return self.tr("A secret vote")
        return self.tr("A secret claim") if board.phase == "reckoning" else self.tr("A sealed memorial")

    def components(self, board: Board) -> list[Section]:
        return position.sections(self.tr, self.names, board)

    def scores(self, board: Board) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
        return captions.scores(self.tr, board)

    def brief_score(self, board: Board, seat: int) -> str:
        return f"{captions.stars_claimed(board, seat)} {super().brief_score(board, seat):>3}"

    def secret_task(self, board: Board, choice: Choice) -> str:
        if board.phase == "audience":
            return self.tr("now choose your memorial, or pass to submit none")
        return super().secret_task(board, choice)

    def _hints(self, board: Board, seat: int) -> Hints:
        return Hints(self.tr, self.names, board, seat)

    def _prompts(self, board: Board, seat: int) -> Prompts:
        return Prompts(self.tr, self.names, board, seat)
