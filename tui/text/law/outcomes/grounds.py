"""What there is against a bill: the reason that a bot gives for refusing it, and the forecast's warnings."""

from collections.abc import Iterator, Sequence

from engine.law import moves as m
from engine.law.forecast.findings import Finding, Streak
from engine.law.forecast.reading.spans import FAR
from engine.law.state import Cite
from tui.text.law import names as n
from tui.text.law.stock import term
from tui.text.translator import N_, Translator

GROUNDS = {
    "broken": N_("It never comes to an end."),
    "wins": N_("Someone could win by it within a few rounds."),
    "ends": N_("It could end the game within a few rounds."),
    "power": N_("It could put the throne, the courts or the Law in a few players' hands."),
    "milked": N_("It could be milked for far too much gold."),
    "ruins": N_("It could ruin the other players."),
    "silences": N_("It could keep players from proposing, voting or playing."),
    "blocks": N_("It would close the way to win."),
    "safeguard": N_("It would undo a rule that protects the game."),
    "drastic": N_("It moves a number too far at one stroke."),
    "orphans": N_("Other rules need what it would take away."),
    "unfair": N_("It favours one player over the others."),
    "leader": N_("It would widen the lead of a player who is already ahead."),
    "lavish": N_("The Law hands out enough gold already."),
    "needless": N_("It would change nothing."),
    "suspect": N_("I cannot tell what it would lead to."),
}

# What a dry run showed. `plotters` brought it about, to `who`.
_SEEN = {
    "wins": N_("If {plotters} made the most of it, {who} could WIN by round {round}."),
    "ends": N_("If {plotters} made the most of it, the game could END by round {round}."),
    "power": N_("By round {round}, {plotters} could take the throne, or pass any law at will."),
    "milked": N_("By round {round}, it could put {plotters} {size} gold ahead of the others."),
    "ruins": N_("By round {round}, it could leave {who} with next to nothing."),
    "silences": N_("By round {round}, it could cost {who} half their Proposals or more."),
}
_PETITION = N_("If {plotters} made the most of it, a petition to win could come by round {round}.")
# What the clauses were read to allow, where there is a number to give.
_READ = {
    "milked": N_("If its conditions were met, it could pay one player {size} gold or more."),
    "ruins": N_("If its conditions were met, it could take {size} gold or more from one player."),
}
_AT_STAKE = {
    "milked": N_("It could be milked for {size} gold or more."),
    "ruins": N_("It could cost another player {size} gold or more."),
}
_DRASTIC = N_("The {name} could come to {size}, which is a drastic change.")
_DEPENDED_ON = N_("It changes “{name}”, on which the game depends.")
_WEAKENS = N_("It weakens {rule}, which protects the game.")
_ACTS: dict[type, str] = {
    m.Apply: N_("joining a clan"),
    m.Leave: N_("leaving a clan"),
    m.Found: N_("founding a clan"),
    m.Complain: N_("complaining"),
    m.Give: N_("giving {amount} gold"),
    m.Deposit: N_("depositing {amount} gold"),
    m.Withdraw: N_("withdrawing {amount} gold"),
    m.Use: N_("using “{move}”"),
}


def refusal(tr: Translator, grounds: str, detail: m.Detail) -> str:
    """A bot's reason for refusing a bill, with what it knows of the rule, the clause and the numbers."""
    said, name, size = tr(GROUNDS[grounds]), term(tr, detail.name), tr.number(detail.size)
    if detail.name:
        said = tr(_DRASTIC if grounds == "drastic" else _DEPENDED_ON, name=name, size=size)
    elif grounds == "safeguard" and detail.rule:
        return tr(_WEAKENS, rule=Cite(detail.rule))
    elif grounds in _AT_STAKE and detail.size > 0:
        said = tr(_AT_STAKE[grounds], size=size)
    if detail.round:
        said = tr("{warning} That could happen by round {round}.", warning=said, round=detail.round)
    if detail.clause:
        said = tr("{warning} See clause {number}.", warning=said, number=detail.clause)
    return tr("With {rule}: {warning}", rule=Cite(detail.rule), warning=said) if detail.rule else said


def warnings(tr: Translator, names: Sequence[str], findings: Sequence[Finding]) -> Iterator[str]:
    """A sentence for each finding, after one on how it was done."""
    if played := next((each for each in findings if each.streak), None):
        assert played.streak
        yield _streak(tr, names, played.streak, played.plotters)
    for each in findings:
        said = _finding(tr, names, each)
        yield (
            tr("With {rule}: {warning}", rule=Cite(each.rule), warning=said)
            if each.rule and each.grounds != "safeguard"
            else said
        )


def _streak(tr: Translator, names: Sequence[str], streak: Streak, plotters: Sequence[int]) -> str:
    acts = [
        tr(_ACTS[type(each)], amount=getattr(each, "amount", 0), move=term(tr, getattr(each, "move", "")))
        for each in streak.moves
    ]
    if len(streak.moves) > 1 and all(isinstance(each, m.Give) for each in streak.moves):
        acts[1] = tr("getting it back")
    how = tr.series(acts)
    if streak.times > 1:
        how = tr.plural("{acts} {n} time", "{acts} {n} times", streak.times, acts=how)
    if streak.gain <= 0:
        return tr("{name} could abuse it by {acts}.", name=names[streak.seat], acts=how)
    who = n.seats(tr, names, plotters)
    return tr("In one turn, {acts} gains {who} {gain} gold.", acts=how, who=who, gain=tr.number(streak.gain))


def _finding(tr: Translator, names: Sequence[str], found: Finding) -> str:
    grounds, size = found.grounds, tr.number(found.size)
    if found.plotters:
        message = _PETITION if grounds == "wins" and not found.seats else _SEEN[grounds]
        plotters, who = (n.seats(tr, names, each) if each else "" for each in (found.plotters, found.seats))
        return tr(message, plotters=plotters, who=who, round=found.round, size=size)
    if grounds == "drastic" and abs(found.size) < FAR:
        return tr(_DRASTIC, name=term(tr, found.name), size=size)
    if found.name:
        return tr(_DEPENDED_ON, name=term(tr, found.name))
    if grounds == "safeguard" and found.rule:
        return tr(_WEAKENS, rule=Cite(found.rule))
    if grounds == "suspect":
        return tr("The forecast cannot tell what it would lead to.")
    return (
        tr(_READ[grounds], size=size) if grounds in _READ and 0 < found.size < FAR else tr(GROUNDS[grounds])
    )
