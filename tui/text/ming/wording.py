"""Gathers the wording of Ming Court for the shared screens."""

from collections.abc import Sequence

from engine.drafts import Draft
from engine.ming.ballots import without_names
from engine.ming.events import GameEnded, RoundBegan, Voted
from engine.ming.game import recommended, shipped
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from engine.offers import Item
from engine.values import Event, Move
from tui.text.ming import events, position, rulebook, standing
from tui.text.ming import names as n
from tui.text.ming.disclosure import disclosure
from tui.text.ming.hints import Hints
from tui.text.ming.offices import HINDRANCES, SHORT, THRONE, TITLES, power_name, short
from tui.text.ming.prompts import FOLDED, Prompts
from tui.text.prompter import Label
from tui.text.rulebook import Section
from tui.text.translator import N_
from tui.text.wording import Measure, Overview, Wording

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
    "court": (N_("Court"), N_("The offices recommended for this many seats, or any of the fifteen.")),
    "offices": (N_("Offices"), N_("Offices are dealt at random, or chosen in seat order.")),
    "rounds": (N_("Rounds"), N_("If nobody has claimed a victory by then, stability decides.")),
    "open_table": (
        N_("Open table"),
        N_("Memorials are submitted in turn, instead of in secret and all at once."),
    ),
}
_SETTINGS = {"recommended": N_("usual"), "any": N_("any"), "dealt": N_("dealt"), "chosen": N_("chosen")}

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
    "crises": N_("Crises"),
}
_ENDINGS = {**n.GOALS, "reign": N_("The throne stands"), "collapse": N_("The throne totters")}


class MingWording(Wording[Board]):
    objections = OBJECTIONS
    rules_broken = rulebook.BROKEN
    prompter = Prompts
    orders = standing.Orders
    yardstick = N_("Prestige, with what is spent on a claim")
    options = OPTIONS
    measures = MEASURES
    groups = GROUPS
    headings = (RoundBegan, GameEnded)
    aside = (N_("Power"), N_("use a power out of turn"))

    def setting(self, value: Item, seats: int) -> Label:
        tr = self.tr
        if not isinstance(value, str):
            return super().setting(value, seats)
        court = recommended(shipped(), seats) if value == "recommended" else ()
        named = tr.series(tr(TITLES[post].short) for post in court)
        return Label(
            tr(_SETTINGS[value]), tr("For {n} seats: {offices}.", n=seats, offices=named) if court else ""
        )

    def event(self, board: Board, event: Event) -> str:
        if isinstance(event, Voted) and not self.names_voters:
            event = without_names(event)
        return events.word(self.tr, self.names, event)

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
        return power_name(tr, item) if group == "powers" else n.card(tr, item)

    def position(self, board: Board) -> list[str]:
        return position.lines(self.tr, self.names, board)

    def overview(self, board: Board) -> Overview:
        return position.overview(self.tr, self.names, board)

    def rulebook(self, board: Board) -> list[Section]:
        return rulebook.sections(self.tr, board)

    def section_now(self, board: Board) -> str:
        return {"reactions": "garden", "seating": "aim", "over": "aim"}.get(board.phase, board.phase)

    def fortunes(self, board: Board) -> dict[int, int]:
        return {
            seat: board.seats[seat].prestige
            + sum(each.prestige for each in board.claims if each.seat == seat)
            for seat in board.ministers
        }

    def components(self, board: Board) -> list[Section]:
        return position.sections(self.tr, self.names, board)

    def scores(self, board: Board) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
        tr, claims = self.tr, {each.seat: each for each in board.claims}
        rows = [
            [
                short(tr, board, seat),
                tr(n.SHORT_GOALS[claims[seat].goal]) if seat in claims else "",
                tr("stability {by}", by=board.stability)
                if seat == EMPEROR
                else tr.number(claims[seat].prestige if seat in claims else each.prestige),
            ]
            for seat, each in enumerate(board.seats)
        ]
        return [tr("Office"), tr("Claim") if claims else "", tr("Prestige")], rows

    def _hints(self, board: Board, seat: int) -> Hints:
        return Hints(self.tr, self.names, board, seat)

    def _prompts(self, board: Board, seat: int) -> Prompts:
        return Prompts(self.tr, self.names, board, seat)
