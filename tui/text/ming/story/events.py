"""The chronicle of the court."""

from collections.abc import Sequence

from engine.ming import events as e
from engine.ming.rules import EMPEROR, Term
from engine.ming.state import Board
from engine.values import Event
from tui.text.ming import names as n
from tui.text.ming.offices import POWERS, SHORT, TITLES
from tui.text.translator import N_, Translator

CAUSES = {
    "salary": N_("Salaries"),
    "order": N_("A successful order"),
    "failed_order": N_("A failed order"),
    "outside_duties": N_("Acting outside its duties"),
    "memorial": N_("A memorial"),
    "advice": N_("Advice taken"),
    "slight": N_("Outshone"),
    "remonstrance": N_("A memorial on the Emperor"),
    "impeachment": N_("An impeachment"),
    "garden": N_("The Garden"),
    "windfall": N_("The throne's collapse"),
    "trouble": N_("Troubles"),
    "refund": N_("The fee is returned"),
    "claim": N_("The claim shakes the throne"),
    "decay": N_("The round ends"),
    **{power: name for power, (name, _) in POWERS.items()},
    "bond": N_("Its patron's success"),
    "heir": N_("Heirs"),
    "revise": N_("The revised law"),
    "repair": N_("The palace is repaired"),
    "restraint": N_("War answers for the military"),
}
_STAGES = {
    "aloof": N_("Aloof: {shares}."),
    "block": N_("Blocked by Personnel: {shares}."),
    "shift": N_("Shifted by War: {shares}."),
    "pool": N_("Pooled by Xuanzheng: {shares}."),
    "faction": N_("Faction shares: {shares}."),
    "pupils": N_("The Tutor's part: {shares}."),
    "floor": N_("Prestige stops at 0: {shares}."),
}
_USES = {
    "block": N_("{name} blocks {target}, who gains nothing more this round."),
    "bonus": N_("{name} takes a bonus."),
    "forbid": N_("{name} forbids it in the name of the rites. The ability is cancelled."),
    "shift": N_("{name} now {detail}."),
    "close_garden": N_("{name} closes the Garden for this round."),
    "revise": N_("{name} revises the law against {target}."),
    "pool": N_("{name} pools the court's gains and losses, from the next round."),
    "bond": N_("{name} is now bound to {target}."),
    "assassinate": N_("{name} sends an assassin after {target}."),
    "lay_down_arms": N_("{name}'s armies lay down their arms."),
    "raid": N_("{name} raids Revenue."),
    "grant": N_("By the Crown Prince's Order, {name} grants {target} one more memorial."),
    "overrule": N_("By the Crown Prince's Order, {name} overrules {target}. The privilege is cancelled."),
    "threaten": N_("{name} threatens the Emperor."),
    "redirect": N_("{name} redirects it onto {target}."),
    "heir": N_("{name} tries for an heir."),
    "voice": N_("{name} may submit a memorial in the next round."),
    "sword": N_("{name} beheads {target}."),
    "copy": N_("{name} copies the powers of {detail}."),
    "depots": N_("{name} turns the Depots on {target}."),
}
_ROLLS = {
    ("assassinate", True): N_("{name}'s assassin rolls {roll}, needing {needed}, and strikes."),
    ("assassinate", False): N_("{name}'s assassin rolls {roll}, needing {needed}, and misses."),
    ("heir", True): N_("{name} rolls {roll}, needing {needed}: an heir is born."),
    ("heir", False): N_("{name} rolls {roll}, needing {needed}: no heir this time."),
}
_CONTESTS = {
    ("sword", True): N_("{name} outshines the Eunuchs, and gains one Behead."),
    ("sword", False): N_("{name} does not outshine the Eunuchs."),
    ("copy", True): N_("{name} outshines the Prince, and may copy an office."),
    ("copy", False): N_("{name} does not outshine the Prince."),
}
_REBUFFS = {
    "declined": N_("{target} declines {name}'s proposal of a faction."),
    "preferred_another": N_("{target} declines {name}'s proposal of a faction, and takes up {others}'s."),
    "not_admitted": N_("{name} and {target} form no faction, because {others} will not agree to it."),
    "both_taken": N_("{name} and {target} form no faction, because each is now in another."),
    "full": N_("{name} and {target} form no faction, because it would have too many members."),
}
ENDINGS = {
    "second": N_("{names} stands second only to the Emperor, and wins"),
    "shadow": N_("{names} rules through the Emperor, and wins"),
    "dynasty": N_("{names} deposes the Emperor, founds a dynasty, and wins"),
    "reign": N_("The throne stands, and {names} wins"),
    "restoration": N_("The throne outlasts the claim, and {names} wins"),
    "collapse": N_("The throne totters, and the most prestige wins: {names}"),
}
_SIMPLE: dict[type[Event], str] = {
    e.Crowned: N_("{name} has the least prestige, and holds the Crown Prince's Order this round."),
    e.Issued: N_("{emperor} orders “{order}”, and names {name}."),
    e.Sought: N_("{name} asks for the task “{order}”."),
    e.Invited: N_("{name} proposes a faction to {target}."),
    e.Left: N_("{name} leaves the faction."),
    e.Assigned: N_("For the Cabinet, {name} gives “{order}” to {target}."),
    e.Submitted: N_("{name} pays {fee} for a memorial: {memorial}."),
    e.Promoted: N_("{name} will sit in the Cabinet in the next round."),
    e.Retired: N_("{name} retires from the Cabinet."),
}


def word(tr: Translator, names: Sequence[str], board: Board, event: Event) -> str:
    def cause(id: str, card: str | None = None) -> str:
        return n.card(tr, board, card) if card else tr(CAUSES[id])

    match event:
        case e.RoundBegan(number, last):
            return tr("Round {n} of {last}", n=number, last=last)
        case e.GameEnded(ending, winners):
            return tr(ENDINGS[ending], names=tr.series(names[seat] for seat in winners))
        case e.Seated(seat, office):
            return tr(
                "{name}'s office is {chinese} {office}.",
                name=names[seat],
                chinese=n.original(tr, TITLES[office].chinese),
                office=tr(TITLES[office].english),
            )
        case e.Changed(id, card, seats, amount, steps):
            due = n.shares(tr, names, tuple((seat, amount) for seat in seats))
            stages = (tr(_STAGES[step.stage], shares=n.shares(tr, names, step.shares)) for step in steps)
            return " → ".join((tr("{cause}: {shares}.", cause=cause(id, card), shares=due), *stages))
        case e.Paid(seat, amount, "claim"):
            return tr("{name} spends {amount} prestige on the claim.", name=names[seat], amount=amount)
        case e.Paid(seat, amount, id):
            return tr("{cause}: {name} pays {amount}.", cause=cause(id), name=names[seat], amount=amount)
        case e.Restored(net):
            return tr("Its failure is undone: {shares}.", shares=n.shares(tr, names, net))
        case e.Swayed(amount, stability, id, card):
            return tr(
                "{cause}: stability {by}, to {now}.",
                cause=cause(id, card),
                by=tr.number(amount, signed=True),
                now=stability,
            )
        case e.Crisis(mark, rounds):
            one, many = (
                "Crisis at the mark of {mark}! The Emperor's abilities are suspended for a round.",
                "Crisis at the mark of {mark}! The Emperor's abilities are suspended for {n} rounds.",
            )
            return tr.plural(one, many, rounds, mark=mark)
        case e.Trended(trend):
            shift = n.term(tr, Term(trend.rate, trend.by, rounds=trend.until - trend.since + 1))
            return tr("{cause}: {shares}.", cause=n.card(tr, board, trend.card), shares=shift)
        case e.Neared(seat, visits, card):
            return tr(
                "{card}: {name}'s run of Garden visits is now {n}.",
                card=n.card(tr, board, card),
                name=names[seat],
                n=visits,
            )
        case e.BrokeOut(trouble, passed_over):
            message = (
                N_("“{order}” is passed over, and trouble breaks out: {trouble} ({harm}).")
                if passed_over
                else N_("“{order}” has failed, and trouble breaks out: {trouble} ({harm}).")
            )
            order = n.card(tr, board, board.rules.trouble[trouble].order)
            return tr(
                message, order=order, trouble=n.card(tr, board, trouble), harm=n.harm(tr, board, trouble)
            )
        case e.Quelled(seat, trouble):
            return tr(
                "{name} puts an end to a trouble: {trouble}.",
                name=names[seat],
                trouble=n.card(tr, board, trouble),
            )
        case e.Used():
            return _use(tr, names, event)
        case e.Rolled(seat, power, roll, needed):
            return tr(_ROLLS[power, roll >= needed], name=names[seat], roll=roll, needed=needed)
        case e.Compared(seat, power, won):
            return tr(_CONTESTS[power, won], name=names[seat])
    return _of_the_round(tr, names, board, event)


def _use(tr: Translator, names: Sequence[str], event: e.Used) -> str:
    name, detail = names[event.seat], event.detail
    if isinstance(detail, int):
        one, many = "{name} starts a repair of one round.", "{name} starts a repair of {n} rounds."
        return tr.plural(one, many, detail, name=name)
    details = n.STANCES | SHORT
    return tr(
        _USES[event.power],
        name=name,
        target=names[event.target or 0],
        detail=tr(details[detail]) if detail else "",
    )


def _of_the_round(tr: Translator, names: Sequence[str], board: Board, event: Event) -> str:
    emperor = names[EMPEROR]
    match event:
        case e.United(members):
            return tr("{names} are now a faction.", names=tr.series(names[seat] for seat in members))
        case e.Rebuffed(seat, target, reason, by):
            others = tr.series(names[each] for each in by)
            return tr(_REBUFFS[reason], name=names[seat], target=names[target], others=others)
        case e.Voted(votes):
            sides = (
                tr(
                    "{names} for {name}",
                    name=names[backed],
                    names=tr.series(names[v] for v, b in votes if b == backed),
                )
                for backed in sorted({backed for _, backed in votes})
            )
            return (
                tr("The votes: {sides}.", sides=tr("; ").join(sides)) if votes else tr("Everyone abstains.")
            )
        case e.Counted(()):
            return tr("Everyone abstains.")
        case e.Counted(count):
            sides = (
                tr.plural("{n} vote for {name}", "{n} votes for {name}", heads, name=names[backed])
                for backed, heads in count
            )
            return tr("The votes: {sides}.", sides=tr("; ").join(sides))
        case e.Charged(seat, order, by):
            message = (
                N_("A majority gives “{order}” to {name}.")
                if by == "majority"
                else N_("With no majority, the Emperor names {name} for “{order}”.")
            )
            return tr(message, order=n.card(tr, board, order), name=names[seat])
        case e.Attempted(seat, order, roll, needed):
            message = (
                N_("{name} rolls {roll}, needing {needed}: “{order}” succeeds.")
                if roll >= needed
                else N_("{name} rolls {roll}, needing {needed}: “{order}” fails.")
            )
            return tr(message, name=names[seat], roll=roll, needed=needed, order=n.card(tr, board, order))
        case e.Annulled(seat, memorial):
            return tr(
                "For the Cabinet, {name} annuls {author}'s memorial: {memorial}.",
                name=names[seat],
                author=names[memorial.seat],
                memorial=n.memorial(tr, names, board, memorial),
            )
        case e.Judged(seat, memorial):
            message = (
                N_("{name}'s memorial succeeds: {memorial}.")
                if memorial.outcome == "succeeded"
                else N_("{name}'s memorial fails: {memorial}.")
            )
            return tr(message, name=names[seat], memorial=n.memorial(tr, names, board, memorial))
        case e.Summoned(leader, guest):
            return tr(
                "{emperor} calls {leader} and {guest} to the Garden.",
                emperor=emperor,
                leader=names[leader],
                guest=names[guest],
            )
        case e.Declared(ability):
            return tr("{emperor} declares {ability}.", emperor=emperor, ability=n.ability(tr, names, ability))
        case e.Resolved(ability):
            return tr("It takes effect: {ability}.", ability=n.ability(tr, names, ability))
        case e.Answered(yielded):
            return tr("{emperor} gives way." if yielded else "{emperor} refuses.", emperor=emperor)
        case e.Claimed(seat, goal):
            return tr("{name} makes a claim: {goal}!", name=names[seat], goal=tr(n.GOALS[goal]))
    facts = {field: getattr(event, field) for field in event.__struct_fields__}
    return tr(
        _SIMPLE[type(event)],
        emperor=emperor,
        fee=facts.get("fee"),
        name=names[facts["seat"]],
        target=names[facts.get("target", EMPEROR)],
        order=n.card(tr, board, facts["order"]) if "order" in facts else "",
        memorial=n.memorial(tr, names, board, facts["memorial"]) if "memorial" in facts else "",
    )
