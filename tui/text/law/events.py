"""The chronicle's sentences."""

from collections.abc import Sequence

from engine.law import events as e
from engine.law.interpreter import polls
from engine.law.moves import Detail
from engine.law.state import Cite
from engine.law.statutes import LAW
from engine.values import Event
from tui.text.law import names as n
from tui.text.law import stock
from tui.text.law.outcomes.grounds import refusal
from tui.text.law.stock import term
from tui.text.translator import N_, Translator

# Events whose fields need no more than naming.
_PLAIN: dict[type[Event], str] = {
    e.RoundBegan: N_("Round {round}"),
    e.Passed: N_("{name} passes."),
    e.TurnMissed: N_("{name} misses a turn{by}."),
    e.OrderSet: N_("The order of play is {seats}."),
    e.PutOut: N_("{name} is put out of the game{by}."),
    e.BusinessTabled: N_("{name} puts in business for the sitting."),
    e.MoveLapsed: N_("{name}'s move lapses, since what came before it has ruled it out."),
    e.Directed: N_("{name} calls for Proposals: “{subject}”"),
    e.Rewarded: N_("{name} rewards {follower} for following the directive “{subject}”"),
    e.Judged: N_("{name} gives judgment under §{rule}."),
    e.Annotated: N_("{name}, as Scribe, notes: “{words}”"),
    e.Asked: N_("{cite} asks {voters}: “{question}”"),
    e.Founded: N_("{name} founds clan {clan}, on this charter: “{charter}”"),
    e.Formed: N_("Clan {clan} now exists."),
    e.Left: N_("{name} leaves clan {clan}."),
    e.BoughtTime: N_("{name} buys clan {clan} another turn."),
    e.Challenged: N_("{name} challenges {article} as contrary to the Law."),
    e.Defied: N_("{article} was not mended in time."),
    e.Spoke: N_("{name} tells the court: “{words}”"),
    e.VotedHarshly: N_("Votes for more than the sentence given: {seats}."),
    e.Barred: N_("{name} may not become {title}{by}."),
    e.Postponed: N_("Something is set for the end of round {round}{by}."),
    e.Announced: N_("It is announced{by}: “{words}”"),
}
_TERMS = ("title", "move", "charge", "question", "roster", "words", "reason", "subject")
_RULINGS = {
    "accepted": N_("{name} accepts it."),
    "reworded": N_("{name} rewords it, and accepts it."),
    "refused": N_("{name} refuses it."),
    "ignored": N_("{name} ignores it: “{reason}”"),
    "bound": N_("{name} must accept it."),
}
_MOVED = {
    "proposal": N_("{name} proposes {change}"),
    "opinion": N_("{name} issues an Opinion for {change}"),
    "proclamation": N_("{name} proclaims {change}"),
    "assembly": N_("{name} moves that the Assembly proclaim {change}"),
}
_DISSOLVED = {
    "too_few": N_("Clan {clan} has too few members, and ends."),
    "failed": N_("Clan {clan} has found no members, and is dissolved."),
    "outlawed": N_("Clan {clan} was founded on an unlawful charter, and is dissolved."),
    "law": N_("Clan {clan} is dissolved."),
}
# Lost, and carried.
RESULTS = {
    "veto": (
        N_("The Assembly lets the proclamation stand."),
        N_("The Assembly strikes the proclamation down."),
    ),
    "decree": (N_("The Assembly's resolution fails."), N_("The Assembly's resolution is carried.")),
    "approval": (N_("The Assembly does not approve it."), N_("The Assembly approves it.")),
    "opinion": (N_("The Opinion fails."), N_("The Opinion is carried.")),
    "ballot": (N_("The answer is no."), N_("The answer is yes.")),
    "proposal": (N_("The Proposal is voted down."), N_("The Proposal is carried.")),
}


def word(tr: Translator, names: Sequence[str], event: Event) -> str:
    facts = {field: getattr(event, field) for field in event.__struct_fields__}
    facts["name"] = "" if facts.get("seat") is None else names[facts["seat"]]
    facts["by"] = tr(" ({rule})", rule=facts["cite"]) if facts.get("cite") else ""
    if isinstance(event, e.Noted):
        return _noted(tr, names, event, facts["by"])
    facts |= {field: names[facts[field]] for field in ("follower", "accused") if field in facts}
    facts |= {
        field: n.party(tr, names, facts[field]) for field in ("owner", "payer", "payee") if field in facts
    }
    facts |= {field: n.seats(tr, names, facts[field]) for field in ("voters", "seats") if field in facts}
    facts |= {field: term(tr, facts[field]) for field in _TERMS if field in facts}
    facts |= {"charter": stock.prose(tr, facts["charter"])} if "charter" in facts else {}
    if isinstance(event, e.Voted | e.Counted):
        return _voted(tr, names, event)
    message = (
        _PLAIN.get(type(event)) or _of_procedure(tr, names, event, facts) or _of_laws(tr, names, event, facts)
    )
    said = tr(message, **facts)
    # A sentence may open with "the treasury", but a player's name keeps its case.
    opens_with = getattr(event, "owner", getattr(event, "payer", None))
    return said[:1].upper() + said[1:] if isinstance(opens_with, str) else said


def word_without_voters(tr: Translator, names: Sequence[str], event: Event) -> str:
    if isinstance(event, e.VotedHarshly):
        return tr(_PLAIN[e.VotedHarshly], seats=len(event.seats))
    return word(tr, names, polls.without_names(event) if isinstance(event, e.Voted) else event)


def _of_procedure(tr: Translator, names: Sequence[str], event: Event, facts: dict[str, object]) -> str:
    match event:
        case e.SatOut(left=left):
            facts["left"] = n.turns(tr, left)
            return (
                N_("{name} is suspended, with {left} more to serve.")
                if left
                else N_("{name} serves a last turn of suspension.")
            )
        case e.TurnsChanged(turns=turns):
            facts["term"] = n.turns(tr, abs(turns))
            return N_("{name} gains {term} more{by}.") if turns > 0 else N_("{name} must miss {term}{by}.")
        case e.Reordered(shuffled=True):
            return N_("The turn order is shuffled{by}.")
        case e.Reordered():
            return N_("The turn order is reversed{by}.")
        case e.EmperorPlays(plays=True):
            return N_("{name} now plays like any subject, and can win.")
        case e.EmperorPlays():
            return N_("{name} no longer plays, and only reigns.")
        case e.GameEnded(winners=winners):
            facts["who"] = n.seats(tr, names, winners)
            return (
                N_("The game ends: {who} wins")
                if len(winners) == 1
                else N_("The game ends: {who} share the win")
            )
        case e.Moved(bill=bill, clan=clan):
            rule = Cite(bill.rule, clan)
            new = tr("a new law") if bill.clan == LAW else tr("a new article for clan {name}", name=clan)
            change = tr("an amendment of {rule}", rule=rule) if bill.rule else new
            moved = tr(
                _MOVED[bill.authority],
                name=facts["name"],
                change=change if bill.text else tr("the repeal of {rule}", rule=rule),
            )
            facts |= {"moved": moved, "prose": n.gist(n.prose(tr, bill), 200)}
            if not bill.text:
                return N_("{moved}.")
            return N_("{moved}, with clauses: “{prose}”") if bill.text.clauses else N_("{moved}: “{prose}”")
        case e.Ruled(ruling="refused", reason=reason) if reason:
            facts["reason"] = refusal(tr, reason, event.detail or Detail())
            return N_("{name} refuses it: “{reason}”")
        case e.Ruled(ruling=ruling):
            return _RULINGS[ruling]
        case e.Enacted(bill=bill):
            facts["prose"] = n.gist(n.prose(tr, bill), 200)
            if bill.offered:
                return N_("{rule} now reads: “{prose}”")
            return (
                N_("{rule} is repealed.")
                if not bill.text
                else N_("{rule} is amended.")
                if bill.rule
                else N_("It becomes {rule}.")
            )
        case e.Applied(admitted=admitted):
            return N_("{name} joins clan {clan}.") if admitted else N_("Clan {clan} turns {name} away.")
        case e.Dissolved(why=why):
            return _DISSOLVED[why]
        case e.Succeeded(seat=seat):
            return (
                N_("Nobody may now lead clan {clan}.")
                if seat is None
                else N_("{name} is now Chief of clan {clan}.")
            )
        case e.FoundUnlawful(clash=True):
            return N_("{article} uses a name that the Law has now taken, and must be mended.")
        case e.FoundUnlawful(seat=None):
            return N_("The Emperor finds {article} unlawful.")
        case e.FoundUnlawful():
            return N_("{name} finds {article} unlawful.")
        case e.FoundLawful(seat=None):
            return N_("The Emperor finds {article} lawful.")
        case e.FoundLawful():
            return N_("{name} finds {article} lawful.")
        case e.BusinessResumed(counting=True):
            return N_("The votes on {name}'s business are counted.")
        case e.BusinessResumed():
            return N_("The sitting returns to {name}'s business.")
        case e.Accused(seat=seat):
            return (
                N_("{accused} is tried for {charge}.")
                if seat is None
                else N_("{name} accuses {accused} of {charge}.")
            )
        case e.Sentenced(turns=turns, by_emperor=tie):
            facts |= {"term": n.turns(tr, turns), "tie": tr(", as the Emperor breaks the tie") if tie else ""}
            return (
                N_("{name} is convicted of {charge}, and gets {term}{tie}.")
                if turns
                else N_("{name} is acquitted of {charge}{tie}.")
            )
    return ""


def _of_laws(tr: Translator, names: Sequence[str], event: Event, facts: dict[str, object]) -> str:
    match event:
        case e.Used(picks=picks):
            chosen = tr.commas(tr.labelled(term(tr, name), value) for name, value in picks)
            facts["picks"] = tr(", with {picks}", picks=chosen) if picks else ""
            return N_("{name} chooses to {move}{picks}{by}.")
        case e.Changed(owner="", amount=amount, unit=unit) if unit != "gold":
            facts |= {"counter": term(tr, unit), "n": abs(amount)}
            return (
                N_("The table's {counter} goes up by {n}{by}.")
                if amount > 0
                else N_("The table's {counter} goes down by {n}{by}.")
            )
        case e.Changed(amount=amount, unit=unit, paid=paid):
            facts["amount"] = n.amount(tr, abs(amount), unit)
            loss = N_("{owner} pays {amount}{by}.") if paid else N_("{owner} loses {amount}{by}.")
            return N_("{owner} gains {amount}{by}.") if amount > 0 else loss
        case e.Paid(amount=amount, unit=unit):
            facts["amount"] = n.amount(tr, amount, unit)
            return N_("{payer} pays {amount} to {payee}{by}.")
        case e.Fined(unpaid=unpaid):
            return (
                N_("{name} is fined {amount} gold{by}, and is {unpaid} short.")
                if unpaid
                else N_("{name} is fined {amount} gold{by}.")
            )
        case e.Suspended(turns=turns):
            facts["term"] = n.turns(tr, turns)
            return N_("{name} is suspended for {term}{by}.") if turns else N_("{name} is pardoned{by}.")
        case e.Titled(gained=gained):
            return (
                N_("{name} gains the title {title}{by}.")
                if gained
                else N_("{name} loses the title {title}{by}.")
            )
        case e.Listed(owner=owner, added=added):
            facts["owner"] = _holder(tr, names, owner)
            if added:
                return N_("{owner}'s list “{roster}” now includes {seats}{by}.")
            return N_("{owner}'s list “{roster}” no longer includes {seats}{by}.")
        case e.Overruled(accepted=accepted):
            return N_("The Proposal passes{by}.") if accepted else N_("The Proposal is refused{by}.")
        case e.Rolled(faces=faces):
            facts |= {"count": len(faces), "faces": " + ".join(map(tr.number, faces))}
            return N_("{cite} rolls {count}d{sides}: {faces}.")
        case e.Drew(drawn=drawn):
            facts["drawn"] = drawn if isinstance(drawn, Cite) else n.party(tr, names, drawn)
            return N_("{cite} draws lots: {drawn}.")
        case e.Overran(looped=True):
            return N_("{cite} sets itself off without end, and is rolled back.")
        case e.Overran():
            return N_("{cite} runs out of steps, and is rolled back.")
    raise AssertionError(event)


def _holder(tr: Translator, names: Sequence[str], owner: e.Party | Cite | None) -> str:
    """Whoever holds a counter or a list. The treasury holds only gold."""
    if owner is None:
        return tr("the Proposal")
    if isinstance(owner, Cite):
        return str(owner)
    return tr("the table") if owner == "" else n.party(tr, names, owner)


def _noted(tr: Translator, names: Sequence[str], event: e.Noted, by: str) -> str:
    if event.toward is None:
        message = N_("The {counter} of {owner} is now {value}{by}.")
    elif event.mutual:
        message = N_("The {counter} between {owner} and {other} is now {value}{by}.")
    else:
        message = N_("The {counter} of {owner} toward {other} is now {value}{by}.")
    value = event.value
    return tr(
        message,
        counter=term(tr, event.counter),
        owner=_holder(tr, names, event.owner),
        other="" if event.toward is None else names[event.toward],
        value=value if isinstance(value, int) else term(tr, value) or tr("not chosen"),
        by=by,
    )


def _voted(tr: Translator, names: Sequence[str], event: e.Voted | e.Counted) -> str:
    def side(vote: int) -> str:
        if event.options:
            return term(tr, event.options[vote - 1])
        if event.carried is None:
            return n.sentence(tr, vote) if event.matter == "trial" else tr.number(vote)
        if event.matter == "veto":
            return tr("to strike it down") if vote else tr("to let it stand")
        return tr("yes") if vote else tr("no")

    if isinstance(event, e.Counted):
        sides = [
            tr.remarked(side(vote), tr.plural("{n} vote", "{n} votes", heads)) for vote, heads in event.count
        ]
    else:
        voters: dict[int, list[int]] = {}
        for seat, vote in sorted(event.votes, key=lambda each: -each[1]):
            voters.setdefault(vote, []).append(seat)
        sides = [
            tr("{names}, {side}", side=side(v), names=n.seats(tr, names, who)) for v, who in voters.items()
        ]
    if event.abstainers:
        sides.append(tr("{names}, {side}", side=tr("abstaining"), names=n.seats(tr, names, event.abstainers)))
    counted = tr("The votes: {votes}.", votes=tr("; ").join(sides)) if sides else tr("Nobody may vote.")
    return counted if event.carried is None else f"{counted} {tr(RESULTS[event.matter][event.carried])}"
