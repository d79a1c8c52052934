"""What a seat is asked, and the names of its answers."""

from collections.abc import Sequence

from engine.drafts import Draft
from engine.law import books
from engine.law import moves as m
from engine.law.interpreter import polls
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.waits import name_of
from engine.law.phases import floor, permissions, previews, roles
from engine.law.state import Board, Cite, Paper
from engine.law.statutes import LAW
from engine.offers import Item
from engine.requests import Choice
from engine.values import Cast, Move, Pass
from tui.text.law import names as n
from tui.text.law.stock import term
from tui.text.prompter import Label, Prompter
from tui.text.translator import N_, Translator

# Each kind's name in a menu, and what it is for.
KINDS: dict[type[Move], tuple[str, str]] = {
    m.Propose: (
        N_("Propose a law…"),
        N_("From a template, by changing a number, or in your own words. Ends your turn."),
    ),
    m.Repeal: (
        N_("Propose a repeal…"),
        N_("Choose a rule, and see what would change without it. It ends your turn."),
    ),
    m.Opine: (
        N_("Issue an Opinion…"),
        N_("Ask your clan to add to its charter, or to amend it. It ends your turn."),
    ),
    m.Strike: (
        N_("Strike an article…"),
        N_("Ask your clan to drop an article of its charter. It ends your turn."),
    ),
    m.Found: (
        N_("Found a clan…"),
        N_("You are its Chief. It does not end your turn."),
    ),
    m.BuyTime: (N_("Buy another turn"), N_("Your clan waits another round for members.")),
    m.Use: (N_("Use a law…"), N_("The moves that laws have added.")),
    m.Give: (N_("Give gold…"), N_("A gift, a bribe or the price of a bargain.")),
    m.Apply: (N_("Join a clan…"), N_("Its charter then binds you, until you leave. i shows the charters.")),
    m.Leave: (N_("Leave a clan…"), N_("A clan left with too few members ends, and its bank is shared out.")),
    m.Deposit: (N_("Pay into a bank…"), N_("Anyone may pay into any clan's bank.")),
    m.Withdraw: (N_("Draw on a bank…"), N_("You hold the keys of a clan's bank.")),
    m.Challenge: (
        N_("Challenge a charter…"),
        N_("Its judge then says whether an article is against the Law."),
    ),
    m.Complain: (
        N_("Complain…"),
        N_("It opens a trial, which may turn against you."),
    ),
    m.Speak: (N_("Address the court…"), N_("The jurors read it before they vote.")),
    m.Annotate: (
        N_("Annotate the record…"),
        N_("The Scribe's note goes into the chronicle and the gazette."),
    ),
    m.Accept: (N_("Accept"), N_("It passes as it stands.")),
    m.Refuse: (N_("Refuse"), N_("The Law stays as it is.")),
    m.Ignore: (N_("Ignore…"), N_("Only for what is against the spirit of the rules. You must say why.")),
    m.Reword: (N_("Reword and accept…"), N_("The Law keeps both the author's text and yours.")),
    m.Proclaim: (N_("Proclaim a law…"), N_("Issue or amend a rule. If the Assembly sits, it votes first.")),
    m.Annul: (N_("Proclaim a repeal…"), N_("Repeal a rule. If the Assembly sits, it votes first.")),
    m.Direct: (
        N_("Issue a directive…"),
        N_("Call for Proposals on a subject. You may reward those that follow it."),
    ),
    m.Reward: (N_("Reward a Proposal…"), N_("For a player who has proposed since a directive of yours.")),
    m.Plan: (N_("Several moves"), N_("They are sent together, and made in order. With none, you pass.")),
    m.Votes: (N_("Vote on each…"), N_("Tick those that you are for. You vote against the others.")),
    m.Judge: (N_("Give judgment…"), N_("Enforce the prose of a rule that has been written in this game.")),
}
_QUESTIONS = {
    "clan": N_("which clan?"),
    "rule": N_("which rule?"),
    "amends": N_("a new rule, or which to amend?"),
    "assembly": N_("put it to the Assembly first?"),
    "name": N_("what is its name?"),
    "prose": N_("what does it say?"),
    "clauses": N_("what are its clauses?"),
    "to": N_("to whom?"),
    "amount": N_("how much?"),
    "accused": N_("of whom?"),
    "charge": N_("of what?"),
    "words": N_("what do you say?"),
    "reason": N_("why is it against the spirit of the rules?"),
    "subject": N_("Proposals on what?"),
    "directive": N_("for following which directive?"),
    "seat": N_("whom?"),
    "order": N_("what is your judgment?"),
    "move": N_("which move?"),
    "ayes": N_("which are you for?"),
    "number": N_("which number?"),
}
_ORDERS = {
    "fine": N_("A fine"),
    "reward": N_("A reward"),
    "suspend": N_("A suspension"),
    "pardon": N_("A pardon"),
    "grant": N_("Grant a title"),
    "revoke": N_("Revoke a title"),
    "set": N_("Set a counter"),
}
FINDINGS = {
    "lawful": (N_("Lawful"), N_("It stands, and cannot be challenged again until the Law changes.")),
    "unlawful": (
        N_("It has become unlawful"),
        N_("The clan has until the end of its Chief's next turn to mend it."),
    ),
    "outlawed": (N_("It always was unlawful"), N_("The clan is dissolved, and its founder answers for it.")),
}
_POLLS = {
    "trial": N_("vote on the sentence"),
    "veto": N_("vote on the Emperor's proclamation"),
    "decree": N_("vote on the Assembly's resolution"),
    "approval": N_("vote on the Proposal"),
    "opinion": N_("vote on the Opinion"),
    "proposal": N_("vote on the Proposal"),
}
_LONGEST_MATTER = 64
# These have an entry in the menu for each first answer, and the others one entry in all.
UNFOLDED = (m.Use, m.Find, m.Vote, m.Sentence)


def matter(tr: Translator, names: Sequence[str], paper: Paper) -> str:
    """What one of a sitting's votes is about."""
    poll = paper.poll
    bill = poll.bill or (paper.proposal.bill if paper.proposal else None)
    said = [term(tr, poll.question)] if poll.question else []
    if bill:
        repeal = tr("the repeal of {rule}", rule=Cite(bill.rule))
        said.append(n.prose(tr, bill) if bill.text else repeal)
    return tr.labelled(names[paper.seat], " ".join(said))


class Prompts(Prompter[Board]):
    def task(self, choice: Choice) -> str:
        tr, board, kinds = self.tr, self.board, {offer.move for offer in choice.offers}
        if poll := board.poll:
            return (
                tr(_POLLS[poll.matter])
                if poll.matter in _POLLS
                else tr("answer “{question}”", question=term(tr, poll.question))
            )
        if board.votes_together:
            return tr("vote on the sitting's business")
        if m.Find in kinds:
            return tr("judge the challenged article")
        if board.trial:
            return (
                tr("break the tie")
                if board.trial.tied
                else tr("answer the charge of {charge}", charge=term(tr, board.trial.charge))
            )
        if m.Accept in kinds:
            return tr("rule on the Proposal")
        if board.reckoning:
            return tr("nobody has joined your clan")
        if previews.is_audience(board, self.seat):
            if m.Annul in kinds and not roles.has(Counsel(board), "proclaimers", self.seat):
                return tr("nobody could propose, so you may repeal a rule")
            return tr("nothing has come before you this round")
        if m.BuyTime in kinds:
            return tr("take your turn: your clan fails unless someone joins")
        return tr("go on with your turn") if floor.has_issued(board, self.seat) else tr("take your turn")

    def label(self, draft: Draft) -> Label:
        tr, answers = self.tr, draft.answers
        match draft.move:
            case Pass():
                return Label(self._passing())
            case Cast():
                return Label(tr("Vote in secret"))
            case m.Use() if "move" in answers:
                return self._use(str(answers["move"]))
            case m.Find(finding):
                return Label(tr(FINDINGS[finding][0]))
            case m.Sentence(turns):
                return Label(tr("Suspend for {turns}", turns=n.turns(tr, turns)) if turns else tr("Acquit"))
            case m.Vote(aye):
                return Label(n.vote(tr, self.board.poll, aye))
            case m.Answer() if self.board.poll and self.board.poll.options:
                return Label(tr("Make your choice"))
            case m.Answer():
                return Label(tr("Name a number"))
            case m.BuyTime():
                price = Counsel(self.board).number("extension price", self.seat) or 0
                return Label(tr(KINDS[m.BuyTime][0]), n.amount(tr, price))
            case m.Apply(clan) if not draft.asking:
                return Label(tr("Join {clan}", clan=n.clan_name(self.board, clan)))
            case m.Leave(clan) if not draft.asking:
                return Label(tr("Leave {clan}", clan=n.clan_name(self.board, clan)))
            case m.Complain(accused, charge) if not draft.asking:
                return Label(tr("Accuse {name}", name=self.names[accused]), term(tr, charge))
        return Label(tr(KINDS[draft.kind][0]))

    def question(self, draft: Draft) -> str:
        field, found = (
            str(draft.asking),
            permissions.named(Counsel(self.board), str(draft.answers.get("move"))),
        )
        if found and field in permissions.PICKS:
            return self.tr(
                "choose the {name}",
                name=term(self.tr, found[1].clause.picks[permissions.PICKS.index(field)].name.text),
            )
        if self.board.poll and draft.kind is m.Answer:
            return term(self.tr, self.board.poll.question)
        return (
            self.tr("which one?")
            if (draft.kind, field) == (m.Judge, "name")
            else self.tr(_QUESTIONS.get(field, "which one?"))
        )

    def item(self, draft: Draft, item: Item) -> Label:
        tr, board, field = self.tr, self.board, draft.asking
        if draft.kind in UNFOLDED and not draft.answers:
            return self.label(draft.answer(item))
        if isinstance(item, bool):
            return Label(tr("Yes") if item else tr("No"))
        if not isinstance(item, int):
            return Label(tr(_ORDERS[str(item)]) if field == "order" else term(tr, str(item)))
        match field:
            case "number" if board.poll and board.poll.options:
                return Label(term(tr, board.poll.options[item - 1]))
            case "clan":
                return Label(n.clan_name(board, item), n.amount(tr, board.gold_of(books.of_clan(item))))
            case "to" | "accused" | "seat":
                return Label(self.names[item], n.amount(tr, board.gold[item]))
            case "rule" | "amends":
                clan = draft.answers.get("clan", LAW)
                rule = board.statutes.rule(item, clan if isinstance(clan, int) else LAW)
                return Label(f"{Cite(item)} {n.prose(tr, n.last_text(rule))}" if rule else tr("A new rule"))
            case "ayes":
                paper = board.papers[item - 1]
                note = tr("by name") if polls.names_voters(board, paper.poll) else ""
                return Label(n.gist(matter(tr, self.names, paper), _LONGEST_MATTER), note)
            case "directive":
                return Label(next(term(tr, each.subject) for each in board.directives if each.number == item))
        found = permissions.named(Counsel(board), str(draft.answers.get("move")))
        if (
            found
            and field in permissions.PICKS
            and not found[1].clause.picks[permissions.PICKS.index(field)].high
        ):
            return Label(name_of(board, item))
        return Label(tr.number(item))

    def _passing(self) -> str:
        if self.board.trial:
            return self.tr("Rest your case")
        if previews.is_audience(self.board, self.seat):
            return self.tr("Let the round end")
        if floor.has_issued(self.board, self.seat):
            return self.tr("End your turn")
        return self.tr("Let it lapse") if self.board.reckoning else self.tr("Pass")

    def _use(self, name: str) -> Label:
        found = permissions.named(Counsel(self.board), name)
        name = term(self.tr, name)
        return Label(
            name[:1].upper() + name[1:], str(Cite(found[1].rule)) if found and not found[1].clan else ""
        )
