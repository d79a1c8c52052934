"""Gathers the wording of Imperial Law for the shared screens."""

from collections.abc import Iterator, Sequence

from engine.drafts import Draft
from engine.law import moves as m
from engine.law.events import GameEnded, RoundBegan
from engine.law.phases.post import session
from engine.law.state import Board
from engine.offers import Item, matching
from engine.requests import Choice
from engine.values import Decision, Event, Move, Pass
from tui.text.beats import Beat
from tui.text.law import events, position, rulebook, stock
from tui.text.law import names as n
from tui.text.law.disclosure import disclosure
from tui.text.law.flaws import OBJECTIONS
from tui.text.law.orders import Orders
from tui.text.law.outcomes import captions, ending, summary
from tui.text.law.outcomes.hints import Hints
from tui.text.law.outcomes.overview import overview
from tui.text.law.prompts import UNFOLDED, Prompts
from tui.text.prompter import Label
from tui.text.rulebook import Section
from tui.text.summary import Ending, RoundSummary
from tui.text.translator import N_
from tui.text.wording import Caption, Measure, Overview, Wording

OPTIONS = {
    "start": (N_("The Law"), N_("The Law that the game begins with.")),
    "postal": (
        N_("Postal"),
        N_("All move at once, and one sitting rules on it all. It is the default by mail."),
    ),
    "petition": (
        N_("Petition"),
        N_("House rule: a rich Duke may petition to win. Without it, you must invent the way to win."),
    ),
    "stipend": (N_("Stipend"), N_("House rule: nobles are paid each turn. Without it the climb is slow.")),
    "rounds": (N_("Rounds"), N_("House rule: after this round, rank and gold decide. 0 sets no limit.")),
    "scribe": (N_("Scribe"), N_("One seat may annotate the record. If none is chosen, it is the Emperor.")),
}

_STARTS = {
    "court": (N_("At court"), N_("The Emperor rules on Proposals, and a Duke may petition to win.")),
    "open": (N_("Open end"), N_("No law yet makes a Grand Chancellor: you must invent the way to win.")),
    "vote": (N_("By vote"), N_("As in Suber's Nomic, the Emperor plays, all vote, and 100 gold wins.")),
}
# The turn's menu. What follows a move that can vanish asks a question, so a repeated key does no harm.
_MENU = (m.Propose, m.Repeal, m.Found, m.Opine, m.Strike, m.Give, m.Use, m.Deposit, m.Withdraw)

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


def _steps(board: Board, seat: int, plan: m.Plan) -> Iterator[tuple[Board, Choice, Decision]]:
    for move in plan.moves:
        yield board, session.choice(board, seat), Decision(move)
        board = session.after(board, seat, move) or board


class LawWording(Wording[Board]):
    has_slow_previews = True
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

    confirmed = (m.Leave,)

    def setting(self, value: Item, seats: int) -> Label:
        if isinstance(value, str) and value in _STARTS:
            title, note = _STARTS[value]
            return Label(self.tr(title), self.tr(note))
        return super().setting(value, seats)

    def arranged(self, kinds: list[Draft]) -> list[Draft]:
        # A plan is made by going on from its first move.
        kinds = [each for each in kinds if each.kind is not m.Plan]
        if all(each.kind is not m.Propose for each in kinds):
            return kinds

        def place(draft: Draft) -> tuple[bool, int]:
            return draft.kind is Pass, _MENU.index(draft.kind) if draft.kind in _MENU else len(_MENU)

        return sorted(kinds, key=place)

    def event(self, board: Board, event: Event) -> str:
        word = events.word if self.names_voters else events.word_without_voters
        return word(self.tr, self.names, event)

    def disclosure(self, board: Board) -> str:
        return " ".join(disclosure(self.tr, board))

    def secret(self, board: Board, seat: int, secret: Move) -> str:
        # A juror's vote outlasts the poll, while the Emperor breaks a tie.
        if isinstance(secret, m.Sentence):
            return self.tr("You vote for {sentence}.", sentence=n.sentence(self.tr, secret.turns))
        if isinstance(secret, m.Vote):
            return self.tr("You vote: {vote}.", vote=n.vote(self.tr, board.poll, secret.aye))
        if isinstance(secret, m.Votes):
            return self.hint(board, seat, secret)
        return super().secret(board, seat, secret)

    def unfolds(self, kind: type[Move]) -> bool:
        return kind in UNFOLDED

    def hint(self, board: Board, seat: int, move: Move) -> str:
        return self.order(board, seat, move) or Hints(self.tr, self.names, board, seat).hint(move)

    def advice(self, board: Board, seat: int, draft: Draft) -> str:
        return self.order(board, seat, draft.move) or Hints(self.tr, self.names, board, seat).advice(draft)

    def decision(self, board: Board, choice: Choice, decision: Decision) -> list[str]:
        if isinstance(decision.move, m.Plan) and decision.move.moves:
            steps = [self.decision(*step) for step in _steps(board, choice.seat, decision.move)]
            return [self.tr("; ").join(step[0] for step in steps), *steps[-1][1:]]
        picks, does = super().decision(board, choice, decision)
        if isinstance(decision.move, m.Accept | m.Refuse) and board.proposal:
            return [picks, n.prose(self.tr, board.proposal.bill)]
        if not (prose := getattr(decision.move, "prose", "")):
            return [picks] if isinstance(decision.move, m.Repeal | m.Annul | m.Strike) else [picks, does]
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
        return overview(self.tr, self.names, board)

    def rulebook(self, board: Board) -> list[Section]:
        return rulebook.sections(self.tr, board)

    def section_now(self, board: Board) -> str:
        return board.phase

    def fortunes(self, board: Board) -> dict[int, int]:
        return summary.fortunes(board)

    def components(self, board: Board) -> list[Section]:
        return position.sections(self.tr, self.names, board)

    def scores(self, board: Board) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
        return ending.scores(self.tr, board)

    def caption(self, beat: Beat[Board]) -> Caption:
        return captions.caption(self.tr, self.names, beat)

    def round_summary(self, beats: Sequence[Beat[Board]]) -> RoundSummary:
        return summary.round_summary(self.tr, self.names, beats)

    def ending(self, board: Board, ranking: Sequence[Sequence[int]]) -> Ending:
        return ending.ending(self.tr, self.names, board, ranking)

    def secret_title(self, board: Board) -> str:
        if board.votes_together:
            return self.tr("The sitting's votes")
        return self.tr(n.VOTES[board.poll.matter if board.poll else "trial"])
