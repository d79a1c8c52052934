"""What a seat is asked, and what each answer would do."""

from engine.drafts import Draft
from engine.law import books, rehearsal
from engine.law import moves as m
from engine.law.phases import liberties, permissions
from engine.law.running.counsel import Counsel
from engine.law.state import Board, Cite
from engine.law.statutes import LAW
from engine.offers import Item
from engine.requests import Choice
from engine.values import Cast, Move, Pass
from tui.text.law import names as n
from tui.text.law.forecasts import in_words
from tui.text.law.stock import term
from tui.text.prompter import Label, Prompter
from tui.text.translator import N_

# Each kind's name in a menu, and what it is for.
_KINDS: dict[type[Move], tuple[str, str]] = {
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
        N_("You are its Chief, and a Baron once someone joins. It does not end your turn."),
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
        N_("The Emperor then says whether an article is against the Law."),
    ),
    m.Complain: (
        N_("Complain…"),
        N_("It opens a trial. If the accused goes free, you may be tried for Slander."),
    ),
    m.Speak: (N_("Address the court…"), N_("The jurors read it before they vote.")),
    m.Annotate: (
        N_("Annotate the record…"),
        N_("The Scribe's note goes into the chronicle and the gazette."),
    ),
    m.Accept: (N_("Accept"), N_("It becomes law as it stands. d shows all of it.")),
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
_FINDINGS = {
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
}
# These have an entry in the menu for each first answer, and the others one entry in all.
UNFOLDED = (m.Use, m.Find, m.Vote, m.Sentence)
_REHEARSED = (m.Use, m.Give, m.Apply, m.Leave, m.Deposit, m.Withdraw, m.Judge, m.Reward)


class Prompts(Prompter[Board]):
    def task(self, choice: Choice) -> str:
        tr, board, kinds = self.tr, self.board, {offer.move for offer in choice.offers}
        if poll := board.poll:
            return (
                tr(_POLLS[poll.matter])
                if poll.matter in _POLLS
                else tr("answer “{question}”", question=term(tr, poll.question))
            )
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
        return (
            tr("nothing has come before you this round")
            if self.seat == board.emperor
            else tr("take your turn")
        )

    def label(self, draft: Draft) -> Label:
        tr, answers = self.tr, draft.answers
        match draft.move:
            case Pass():
                return Label(self._passing()[0])
            case Cast():
                return Label(tr("Vote in secret"))
            case m.Use() if "move" in answers:
                return self._use(str(answers["move"]))
            case m.Find(finding):
                return Label(tr(_FINDINGS[finding][0]))
            case m.Sentence(turns):
                return Label(tr("Suspend for {turns}", turns=n.turns(tr, turns)) if turns else tr("Acquit"))
            case m.Vote(aye):
                return Label(self._vote(aye))
            case m.Answer():
                return Label(tr("Name a number"))
            case m.BuyTime():
                price = Counsel(self.board).number("extension price", self.seat) or 0
                return Label(tr(_KINDS[m.BuyTime][0]), n.amount(tr, price))
            case m.Apply(clan) if not draft.asking:
                return Label(tr("Join {clan}", clan=n.clan_name(self.board, clan)))
            case m.Leave(clan) if not draft.asking:
                return Label(tr("Leave {clan}", clan=n.clan_name(self.board, clan)))
            case m.Complain(accused, charge) if not draft.asking:
                return Label(tr("Accuse {name}", name=self.names[accused]), term(tr, charge))
        return Label(tr(_KINDS[draft.kind][0]))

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
            case "clan":
                return Label(n.clan_name(board, item), n.amount(tr, board.gold_of(books.of_clan(item))))
            case "to" | "accused" | "seat":
                return Label(self.names[item], n.amount(tr, board.gold[item]))
            case "rule" | "amends":
                clan = draft.answers.get("clan", LAW)
                rule = board.statutes.rule(item, clan if isinstance(clan, int) else LAW)
                return Label(f"{Cite(item)} {n.prose(tr, n.last_text(rule))}" if rule else tr("A new rule"))
            case "directive":
                return Label(next(term(tr, each.subject) for each in board.directives if each.number == item))
        found = permissions.named(Counsel(board), str(draft.answers.get("move")))
        if (
            found
            and field in permissions.PICKS
            and not found[1].clause.picks[permissions.PICKS.index(field)].high
        ):
            return Label(permissions.name_of(board, item))
        return Label(tr.number(item))

    def advice(self, draft: Draft) -> str:
        """Explains the kind of move until a choice has been made, and then previews the move itself."""
        if (
            draft.asking
            and draft.kind is m.Use
            and (found := permissions.named(Counsel(self.board), str(draft.answers.get("move"))))
        ):
            rule = self.board.statutes.rule(found[1].rule, found[1].clan)
            return n.prose(self.tr, n.last_text(rule)) if rule else ""
        if draft.asking and not draft.answers and draft.kind in _KINDS:
            return self.tr(_KINDS[draft.kind][1])
        return self.hint(draft.move)

    def hint(self, move: Move) -> str:
        tr, board = self.tr, self.board
        match move:
            case Pass():
                return self._passing()[1]
            case Cast():
                return tr("Nobody sees your vote while the others decide.")
            case m.Find(finding):
                return tr(_FINDINGS[finding][1])
            case m.Sentence(turns):
                return (
                    tr("You vote for {sentence}.", sentence=n.sentence(tr, turns))
                    if board.poll
                    else tr("The sentence is {sentence}.", sentence=n.sentence(tr, turns))
                )
            case m.Answer(number):
                return tr("You name {n}.", n=number)
            case m.Vote(aye):
                said = tr("You vote: {vote}.", vote=self._vote(aye))
                if not (board.poll and board.poll.paused):
                    return said
                told = in_words(tr, self.names, rehearsal.ballot(board, aye).events)
                return f"{said} {tr('If all do, for example: {events}', events=told)}" if told else said
            case m.Complain(accused):
                return " ".join(tr.stopped(line) for line in n.record(tr, board, accused)[:3])
            case _ if isinstance(move, _REHEARSED):
                tried = (
                    rehearsal.rehearse(board, lambda court: (liberties.Taking(self.seat, move),), luck)
                    for luck in (False, True)
                )
                unlucky, lucky = (in_words(tr, self.names, each.events) for each in tried)
                if unlucky != lucky:
                    return tr("It depends on chance. For example: {events}", events=lucky or unlucky)
                if unlucky:
                    return unlucky
        return tr(_KINDS[type(move)][1])

    def _vote(self, aye: bool) -> str:
        if self.board.poll and self.board.poll.matter == "veto":
            return self.tr("Strike it down") if aye else self.tr("Let it stand")
        return self.tr("Yes") if aye else self.tr("No")

    def _passing(self) -> tuple[str, str]:
        tr, board, seat = self.tr, self.board, self.seat
        if board.trial:
            return tr("Rest your case"), tr(
                "The debate closes, and the jurors vote. Until then they may speak too, with g."
            )
        if seat == board.emperor:
            return tr("Let the round end"), tr("You may proclaim, direct and judge at any time, with g.")
        if board.reckoning:
            return tr("Let it lapse"), tr("Your clan is dissolved, and you answer for its failure.")
        told = rehearsal.rehearse(board, lambda court: court.happen("passes", player=(seat,))).events
        return tr("Pass"), " ".join(filter(None, (tr("It ends your turn."), in_words(tr, self.names, told))))

    def _use(self, name: str) -> Label:
        found = permissions.named(Counsel(self.board), name)
        name = term(self.tr, name)
        return Label(
            name[:1].upper() + name[1:], str(Cite(found[1].rule)) if found and not found[1].clan else ""
        )
