"""Gathers the wording of Imperial for the shared screens."""

from collections.abc import Sequence

from engine.drafts import Draft
from engine.imperial import moves as m
from engine.imperial import scoring
from engine.imperial.events import BondsOffered, GameEnded, RoundBegan
from engine.imperial.phases.maneuver import stack_size
from engine.imperial.phases.rondel import steps_to
from engine.imperial.state import Board
from engine.offers import Item
from engine.requests import Choice
from engine.values import Decision, Event, Move
from tui.text.beats import Beat
from tui.text.imperial import captions, events, position, rulebook, summary
from tui.text.imperial.destinations import nearest_first
from tui.text.imperial.names import PHASES, code, nation, region
from tui.text.imperial.orders import Orders
from tui.text.imperial.previews import Previews
from tui.text.imperial.prompts import Prompts
from tui.text.imperial.reasons import Reasons
from tui.text.rulebook import Section
from tui.text.summary import Ending, RoundSummary
from tui.text.translator import N_
from tui.text.wording import Caption, Measure, Overview, Wording

OBJECTIONS = {
    "rondel_too_far": N_("A nation moves 1 to {most} spaces on the rondel."),
    "cash_short": N_("That costs {cost}m, and the player has {cash}m."),
    "interest_unpayable": N_(
        "The treasury and the government together cannot pay the other players' interest."
    ),
    "province_blocked": N_("A hostile army blocks that province."),
    "treasury_short": N_("The treasury is {short}m short. A gift can make that up."),
    "unit_limit": N_("The nation may have at most {most} units of that kind."),
    "fleets_first": N_("No fleet moves after an army has."),
    "harbour_s_own_sea": N_("A fleet leaves a harbour only for that harbour's own sea."),
    "one_sea_at_a_time": N_("A fleet at sea moves to one adjacent sea, and never back to land."),
    "no_route": N_("No step, railway or convoy takes that army there. A fleet carries one army a turn."),
    "last_factory": N_("A nation's last working factory cannot be blocked."),
    "no_unit_to_move": N_(
        "The nation has no such unit there that has yet to move. A hostile army needs “was_hostile”."
    ),
    "cannot_destroy": N_("Destroying a factory takes {armies} hostile armies, and no defender."),
    "bond_sold": N_("That bond is held already."),
    "bad_upgrade": N_("An upgrade swaps one's own bond for a dearer one of the same nation."),
}

OPTIONS = {
    "advanced": (N_("Advanced"), N_("Players buy their first bonds, instead of being dealt flags.")),
    "later_edition": (N_("2010 rules"), N_("The later edition: a 30m bond, more chips, and Swiss Banks.")),
    "investor_card": (
        N_("Investor"),
        N_("Without the Investor card, everyone may invest after each nation's turn."),
    ),
    "goal": (
        N_("Goal"),
        N_("The power that ends the game. Less than 25 is a house rule, for a shorter one."),
    ),
}

MEASURES = {
    "portfolio": Measure(N_("Your likely final score")),
    "rival": Measure(N_("Your best rival's likely score"), more_is_better=False),
    "flags": Measure(N_("Nations that you govern")),
    "cash": Measure(N_("Your cash, in millions")),
}

GROUPS = {
    "flags": N_("Flags dealt"),
    "bonds": N_("Bonds bought"),
    "actions": N_("Rondel actions"),
    "deeds": N_("Deeds"),
}
_DEEDS = {"battle": N_("a battle"), "destruction": N_("a factory destroyed"), "takeover": N_("a flag taken")}


class ImperialWording(Wording[Board]):
    objections = OBJECTIONS
    rules_broken = rulebook.BROKEN
    prompter = Prompts
    orders = Orders
    yardstick = N_("Score")
    options = OPTIONS
    measures = MEASURES
    groups = GROUPS
    headings = (BondsOffered, RoundBegan, GameEnded)
    remembered = ("hostile",)
    aside = (N_("Give"), N_("give to a treasury"))

    def event(self, board: Board, event: Event) -> str:
        return events.word(self.tr, self.names, event)

    def hint(self, board: Board, seat: int, move: Move) -> str:
        return self.order(board, seat, move) or self._previews(board, seat).hint(move)

    def advice(self, board: Board, seat: int, draft: Draft) -> str:
        return self.order(board, seat, draft.move) or self._previews(board, seat).advice(draft)

    def reason(self, board: Board, seat: int, move: Move) -> str:
        return Reasons(self.tr, self.names, board, seat).of(move)

    def listed(self, board: Board, seat: int, draft: Draft, items: tuple[Item, ...]) -> Sequence[Item]:
        if draft.asking != "to":
            return items
        return nearest_first(board, str(draft.answers["origin"]), [str(each) for each in items])

    def most_times(self, board: Board, move: Move) -> int:
        return stack_size(board, move) if isinstance(move, m.Sail | m.March) else 1

    def how_many(self, board: Board, move: Move) -> str:
        assert isinstance(move, m.Sail | m.March)
        origin, to = region(self.tr, move.origin), region(self.tr, move.to)
        return self.tr("how many go from {origin} to {to}?", origin=origin, to=to)

    def interrupts(self, board: Board) -> bool:
        return board.phase == "battle" or board.crossing is not None

    def completes_a_move(self, choice: Choice) -> bool:
        return choice.offers[0].move is m.Convoy

    def decision(self, board: Board, choice: Choice, decision: Decision) -> list[str]:
        """Words a decision, spelling out a place or a nation that is clear only under its question."""
        tr, (picks, does) = self.tr, super().decision(board, choice, decision)
        match decision.move:
            case m.Advance(space):
                spaces = steps_to(board.active, space)
                picks = (
                    tr.plural("{action}, {n} space on", "{action}, {n} spaces on", spaces, action=picks)
                    if spaces
                    else picks
                )
            case m.Build(province):
                picks = tr("Build in {region}", region=region(tr, province))
            case m.Sail(origin, to) | m.March(origin, to):
                hostile = getattr(decision.move, "hostile", False)
                way = N_("From {origin} to {to}, hostile") if hostile else N_("From {origin} to {to}")
                picks = tr(way, origin=region(tr, origin), to=region(tr, to))
            case m.Invest(debtor, price):
                picks = tr("The {price}m bond of {nation}", price=price, nation=nation(tr, debtor))
        return [picks, does]

    def counted(self, board: Board, group: str, item: str) -> str:
        if group == "deeds":
            return self.tr(_DEEDS[item])
        return self.tr(PHASES[item]) if group == "actions" else nation(self.tr, item)

    def position(self, board: Board) -> list[str]:
        return position.lines(self.tr, self.names, board)

    def overview(self, board: Board) -> Overview:
        return position.overview(self.tr, self.names, board)

    def rulebook(self, board: Board) -> list[Section]:
        return rulebook.sections(self.tr, board)

    def section_now(self, board: Board) -> str:
        return board.phase

    def fortunes(self, board: Board) -> dict[int, int]:
        return summary.scores(board)

    def caption(self, beat: Beat[Board]) -> Caption:
        return captions.caption(self.tr, self.names, beat)

    def round_summary(self, beats: Sequence[Beat[Board]]) -> RoundSummary:
        return summary.round_summary(self.tr, self.names, beats)

    def ending(self, board: Board, ranking: Sequence[Sequence[int]]) -> Ending:
        return captions.ending(self.tr, self.names, board, ranking)

    def components(self, board: Board) -> list[Section]:
        return position.sections(self.tr, self.names, board)

    def scores(self, board: Board) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
        tr = self.tr
        headings = [f"{code(tr, each.id)}×{scoring.factor(board, each)}" for each in board.nations]
        rows = [
            [
                *(scoring.bond_score(board, each, seat) for each in board.nations),
                cash,
                scoring.score(board, seat),
            ]
            for seat, cash in enumerate(board.cash)
        ]
        return [*headings, tr("Cash"), tr("Score")], [list(map(tr.number, row)) for row in rows]

    def _previews(self, board: Board, seat: int) -> Previews:
        return Previews(self.tr, self.names, board, seat)
