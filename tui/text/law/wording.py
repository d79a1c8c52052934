"""Gathers the wording of Imperial Law for the shared screens."""

from collections.abc import Sequence

from engine.drafts import Draft
from engine.law.events import GameEnded, RoundBegan
from engine.law.moves import Accept, Annul, Refuse, Repeal, Sentence, Strike
from engine.law.state import Board
from engine.offers import matching
from engine.requests import Choice
from engine.values import Decision, Event, Move
from tui.text.law import events, position, rulebook, stock
from tui.text.law import names as n
from tui.text.law.disclosure import disclosure
from tui.text.law.flaws import OBJECTIONS
from tui.text.law.orders import Orders
from tui.text.law.prompts import UNFOLDED, Prompts
from tui.text.rulebook import Section
from tui.text.translator import N_
from tui.text.wording import Measure, Overview, Wording

OPTIONS = {
    "petition": (
        N_("Petition"),
        N_("House rule: a rich Duke may petition to be Grand Chancellor, and so win."),
    ),
    "stipend": (N_("Stipend"), N_("House rule: nobles are paid each turn. Without it the climb is slow.")),
    "rounds": (N_("Rounds"), N_("House rule: after this round, rank and gold decide. 0 sets no limit.")),
    "scribe": (N_("Scribe"), N_("One seat may annotate the record. If none is chosen, it is the Emperor.")),
}

MEASURES = {
    "to_go": Measure(N_("Rounds until you could petition"), more_is_better=False),
    "rival": Measure(N_("Rounds until your best rival could")),
    "gold": Measure(N_("Your gold")),
}

GROUPS = {
    "proposed": N_("Templates proposed"),
    "enacted": N_("Templates enacted"),
    "rulings": N_("Rulings"),
    "deeds": N_("Deeds"),
}
_COUNTED = {
    "accepted": N_("accepted"),
    "reworded": N_("reworded"),
    "refused": N_("refused"),
    "ignored": N_("ignored"),
    "bound": N_("bound by the Assembly"),
    "clan": N_("a clan formed"),
    "trial": N_("a trial"),
    "overrun": N_("a law rolled back"),
    "chancellor": N_("a Grand Chancellor"),
    "law": N_("a win by another law"),
    "limit": N_("the round limit"),
}


class LawWording(Wording[Board]):
    objections = OBJECTIONS
    rules_broken = rulebook.BROKEN
    prompter = Prompts
    orders = Orders
    yardstick = N_("Gold")
    options = OPTIONS
    measures = MEASURES
    groups = GROUPS
    headings = (RoundBegan, GameEnded)
    aside = (N_("Aside"), N_("move out of turn"))

    def event(self, board: Board, event: Event) -> str:
        word = events.word if self.names_voters else events.word_without_voters
        return word(self.tr, self.names, event)

    def disclosure(self, board: Board) -> str:
        return " ".join(disclosure(self.tr, board))

    def secret(self, board: Board, seat: int, secret: Move) -> str:
        # A juror's vote outlasts the poll, while the Emperor breaks a tie.
        if isinstance(secret, Sentence):
            return self.tr("You vote for {sentence}.", sentence=n.sentence(self.tr, secret.turns))
        return super().secret(board, seat, secret)

    def unfolds(self, kind: type[Move]) -> bool:
        return kind in UNFOLDED

    def hint(self, board: Board, seat: int, move: Move) -> str:
        return self.order(board, seat, move) or self._prompts(board, seat).hint(move)

    def advice(self, board: Board, seat: int, draft: Draft) -> str:
        return self.order(board, seat, draft.move) or self._prompts(board, seat).advice(draft)

    def decision(self, board: Board, choice: Choice, decision: Decision) -> list[str]:
        picks, does = super().decision(board, choice, decision)
        if isinstance(decision.move, Accept | Refuse) and board.proposal:
            return [picks, n.prose(self.tr, board.proposal.bill)]
        if not (prose := getattr(decision.move, "prose", "")):
            return [picks] if isinstance(decision.move, Repeal | Annul | Strike) else [picks, does]
        kind = self.label(board, choice.seat, Draft((matching(choice.offers, decision.move),))).text
        return [
            self.tr.labelled(kind.removesuffix("…"), stock.prose(self.tr, prose)),
            *getattr(decision.move, "clauses", "").splitlines(),
        ]

    def suggestion(self, board: Board, choice: Choice, decision: Decision) -> str:
        if not (template := n.template_behind(decision.move)):
            return super().suggestion(board, choice, decision)
        kind = self.label(board, choice.seat, Draft((matching(choice.offers, decision.move),))).text
        return f"{kind.removesuffix('…')} › {self.tr(template.title)}"

    def counted(self, board: Board, group: str, item: str) -> str:
        return self.tr(item if group in ("proposed", "enacted") else _COUNTED[item])

    def position(self, board: Board) -> list[str]:
        return position.lines(self.tr, self.names, board)

    def overview(self, board: Board) -> Overview:
        return position.overview(self.tr, self.names, board)

    def rulebook(self, board: Board) -> list[Section]:
        return rulebook.sections(self.tr, board)

    def section_now(self, board: Board) -> str:
        return board.phase

    def fortunes(self, board: Board) -> dict[int, int]:
        return {seat: board.gold[seat] for seat in board.subjects}

    def components(self, board: Board) -> list[Section]:
        return position.sections(self.tr, self.names, board)

    def scores(self, board: Board) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
        tr = self.tr
        rows = [
            [
                n.gist(tr.commas(n.titles(tr, board, seat)), 30),
                *(
                    tr.number(each) if seat != board.emperor else ""
                    for each in (board.recorded("accepted proposals", seat), gold)
                ),
            ]
            for seat, gold in enumerate(board.gold)
        ]
        return [tr("Titles"), tr("Laws"), tr("Gold")], rows

    def _prompts(self, board: Board, seat: int) -> Prompts:
        return Prompts(self.tr, self.names, board, seat)
