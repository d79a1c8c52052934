"""What each answer would do. Every figure comes from the engine's preview of the move."""

from engine.drafts import Draft
from engine.errors import IllegalMove
from engine.law import moves as m
from engine.law import vetting
from engine.law.interpreter import polls
from engine.law.interpreter.counsel import Counsel
from engine.law.phases import permissions, roles
from engine.law.phases.post import ballots, session
from engine.law.phases.previews import is_audience, preview
from engine.law.state import Board
from engine.values import Cast, Move, Pass
from tui.text.law import names as n
from tui.text.law.flaws import OBJECTIONS
from tui.text.law.outcomes.previews import in_words
from tui.text.law.prompts import FINDINGS, KINDS, matter
from tui.text.prompter import Addressed

# No law answers these.
_ONLY_WORDS = (m.Speak, m.Annotate, m.Direct, m.Challenge)
# What these do says all that there is to say.
_SELF_EVIDENT = (m.Use, m.Give, m.Apply, m.Leave, m.Deposit, m.Withdraw, m.Judge, m.Reward)


class Hints(Addressed[Board]):
    def advice(self, draft: Draft) -> str:
        """Explains the kind of move until all that bears on its outcome is chosen, and then previews it."""
        draft = draft.settled()
        if draft.kind is m.Votes and draft.asking:
            return self.tr(KINDS[m.Votes][1])
        if not draft.asking or draft.kind in (m.Ignore, m.Answer):
            return self.hint(draft.move)
        if draft.kind is m.Found:
            return self._founding(draft.move)
        if found := permissions.named(Counsel(self.board), str(draft.answers.get("move"))):
            rule = self.board.statutes.rule(found[1].rule, found[1].clan)
            return n.prose(self.tr, n.last_text(rule)) if rule else ""
        return self.tr(KINDS[draft.kind][1]) if draft.kind in KINDS else self.hint(draft.move)

    def hint(self, move: Move) -> str:
        tr = self.tr
        match move:
            case Pass():
                return self._passing()
            case Cast():
                return tr("Nobody sees your vote while the others decide.")
            case m.Find(finding):
                return _joined(tr(FINDINGS[finding][1]) if finding != "outlawed" else "", self._does(move))
            case m.Sentence():
                return self._sentence(move)
            case m.Answer(number) if self.board.poll and self.board.poll.options:
                return tr("You vote: {vote}.", vote=self.board.poll.options[number - 1])
            case m.Answer(number):
                return tr("You name {n}.", n=number)
            case m.Vote():
                return self._vote(move)
            case m.Votes():
                return self._votes(move)
            case m.BuyTime() if not self.board.reckoning:
                return tr(
                    "You pay only if nobody joins your clan this round. If you do not ask, it then fails."
                )
            case m.Complain():
                return self._complaint(move)
        purpose = tr(KINDS[type(move)][1])
        if isinstance(move, _ONLY_WORDS):
            return purpose
        try:
            vetting.vet(self.board, self.seat, move)
        except IllegalMove as refusal:
            return tr(OBJECTIONS["banned"], **refusal.facts) if refusal.id == "banned" else purpose
        if self.seat in self.board.rota.playing and session.waits_for_sitting(self.board, move):
            return _joined(tr("It waits for the sitting."), self._does(move) or purpose)
        if isinstance(move, _SELF_EVIDENT):
            return self._does(move) or tr("As things stand, nothing would come of it.")
        if isinstance(move, m.Accept | m.Refuse):
            return self._does(move) or purpose
        return _joined(self._does(move), purpose)

    def _does(self, move: Move) -> str:
        return in_words(self.tr, self.names, preview(self.board, self.seat, move))

    def _passing(self) -> str:
        tr, does = self.tr, self._does(Pass())
        if self.board.trial:
            if preview(self.board, self.seat, Pass()).waits == "vote":
                return tr("The debate closes, and the jurors vote. Until then they may speak too, with g.")
            return _joined(tr("Nobody may vote, so you go free."), does)
        if is_audience(self.board, self.seat):
            reigns = roles.has(Counsel(self.board), "proclaimers", self.seat)
            return _joined(
                does, tr("You may proclaim, direct and judge at any time, with g.") if reigns else ""
            )
        return does if self.board.reckoning else _joined(tr("It ends your turn."), does)

    def _founding(self, move: Move) -> str:
        """What founding a clan on a plain charter does, and what its first member would then bring."""
        tr, purpose = self.tr, self.tr(KINDS[m.Found][1])
        founded = preview(self.board, self.seat, move)
        board = founded.after
        clan, said = board.clan(board.clans_founded), _joined(purpose, self._does(move))
        if founded.waits or board.over or board.trial or not clan:
            return said
        counsel = Counsel(board)
        others = (
            s for s in board.subjects if s not in clan.members and counsel.unbarred("join", s, [clan.id])
        )
        if (joiner := next(others, None)) is None:
            return said
        joined = preview(board, joiner, m.Apply(clan.id))
        brought = joined._replace(events=tuple(each for each in joined.events if not hasattr(each, "clan")))
        told = in_words(tr, self.names, brought)
        return _joined(
            said, tr("If {name} joined: {events}", name=self.names[joiner], events=told) if told else ""
        )

    def _complaint(self, move: m.Complain) -> str:
        tr, opened = self.tr, preview(self.board, self.seat, move)
        said = [self._does(move)]
        if opened.after.trial and not opened.waits:
            freed = in_words(tr, self.names, preview(opened.after, opened.after.emperor, m.Sentence(0)))
            said += (
                [tr("If {name} goes free: {events}", name=self.names[move.accused], events=freed)]
                if freed
                else []
            )
        return _joined(*said, *(tr.stopped(line) for line in n.record(tr, self.board, move.accused)[:3]))

    def _sentence(self, move: m.Sentence) -> str:
        tr, trial, sentence = self.tr, self.board.trial, n.sentence(self.tr, move.turns)
        does = self._does(move) if trial else ""
        if self.board.poll or not trial:
            said = tr("You vote for {sentence}.", sentence=sentence)
            return _joined(said, tr("If all do: {events}", events=does) if does else "")
        is_unknown = not trial.votes and move.turns < max(trial.tied)
        harsh = tr("Those who voted for more are named, and answer to the Law.") if is_unknown else ""
        return _joined(tr("The sentence is {sentence}.", sentence=sentence), does, harsh)

    def _votes(self, move: m.Votes) -> str:
        tr, papers = self.tr, ballots.asked_of(self.board, self.seat)
        said = [matter(tr, self.names, paper) for number, paper in papers.items() if number in move.ayes]
        if not said:
            return tr("You vote against them all.")
        return tr("A vote for: {matters}", matters=" ".join(said))

    def _vote(self, move: m.Vote) -> str:
        tr, poll = self.tr, self.board.poll
        said = tr("You vote: {vote}.", vote=n.vote(tr, poll, move.aye))
        if not poll or not (does := self._does(move)):
            return said
        return _joined(
            said, does if len(polls.yet_to_vote(poll)) == 1 else tr("If all do: {events}", events=does)
        )


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
