"""The chronicle's sentences."""

from collections.abc import Sequence

from engine.imperial import events as e
from engine.values import Event
from tui.text.imperial import names as n
from tui.text.translator import N_, Translator

# Events whose fields need no more than naming.
_PLAIN: dict[type[Event], str] = {
    e.FlagsDealt: N_("{name} is dealt {nations}."),
    e.BondsOffered: N_("The bonds of {nation} are offered"),
    e.RoundBegan: N_("Round {round}"),
    e.Advanced: N_("{nation} ({name}) moves to {space}."),
    e.StopForced: N_("{name}'s Swiss Bank makes {nation} stop on Investor."),
    e.Gave: N_("{name} gives {amount}m to the treasury of {nation}."),
    e.Built: N_("{nation} builds a factory in {region}, for {cost}m."),
    e.BuiltNothing: N_("{nation} builds nothing."),
    e.ImportedNothing: N_("{nation} imports nothing."),
    e.Imported: N_("{nation} imports {unit} in {region}."),
    e.Fought: N_("Battle in {region}: {nation} attacks, and loses {unit}. {enemy} loses {target}."),
    e.HeldFire: N_("{nation} does not fight in {region}."),
    e.Destroyed: N_("{nation} destroys the factory in {region}, and loses {armies} armies."),
    e.ChipsPlaced: N_("{nation} claims {regions}."),
    e.ChipsLost: N_("{nation} loses its claim to {regions}."),
    e.CardPaid: N_("{name} holds the Investor card, and receives {amount}m."),
    e.Invested: N_("{name} buys the {price}m bond of {nation}."),
    e.Abstained: N_("{name} buys no bond."),
    e.FlagTaken: N_("{name} now governs {nation}."),
    e.CardPassed: N_("The Investor card goes to {name}."),
    e.Taxed: N_("{nation} raises {revenue}m, pays its units {pay}m, and keeps {funds}m."),
}
_NAMERS = {
    "nation": n.nation,
    "enemy": n.nation,
    "region": n.region,
    "origin": n.region,
    "unit": n.piece,
    "target": n.piece,
}


def word(tr: Translator, names: Sequence[str], event: Event) -> str:
    facts = {field: getattr(event, field) for field in event.__struct_fields__}
    facts |= {field: name(tr, facts[field]) for field, name in _NAMERS.items() if field in facts}
    facts |= {"name": names[facts["seat"]]} if "seat" in facts else {}
    message = _PLAIN.get(type(event), "")
    match event:
        case e.FlagsDealt(nations=nations):
            facts["nations"] = tr.series(n.nation(tr, each) for each in nations)
        case e.Advanced(space=space, cost=cost):
            facts["space"] = n.space(tr, space)
            message = N_("{nation} moves to {space}, and {name} pays {cost}m.") if cost else message
        case e.ChipsPlaced(regions=regions) | e.ChipsLost(regions=regions):
            facts["regions"] = n.regions(tr, regions)
        case e.Produced(armies=armies, fleets=fleets):
            made = []
            if armies:
                one, many = "an army in {regions}", "armies in {regions}"
                made.append(tr.plural(one, many, len(armies), regions=n.regions(tr, armies)))
            if fleets:
                one, many = "a fleet in {regions}", "fleets in {regions}"
                made.append(tr.plural(one, many, len(fleets), regions=n.regions(tr, fleets)))
            return tr("{nation} produces {units}.", units=tr("; ").join(made) or tr("nothing"), **facts)
        case e.Moved():
            return _moved(tr, event, facts)
        case e.StanceChanged(hostile=True):
            message = N_("An army of {nation} turns hostile in {region}.")
        case e.StanceChanged():
            message = N_("An army of {nation} turns friendly in {region}.")
        case e.Invested(trade=trade) if trade:
            message = N_("{name} upgrades the {trade}m bond of {nation} to the {price}m.")
        case e.Taxed(bonus=bonus, gained=gained):
            gains = [N_("{name} takes a bonus of {bonus}m.")] if bonus else []
            gains.append(
                N_("It gains {gained} power, making {power}.") if gained else N_("It gains no power.")
            )
            return " ".join(tr(each, **facts) for each in (message, *gains))
        case e.InterestPaid():
            return _interest(tr, names, event)
        case e.GameEnded(winners=winners):
            one, many = "The game ends: {who} wins", "The game ends: {who} share the win"
            return tr.plural(one, many, len(winners), who=tr.series(names[seat] for seat in winners))
    return tr(message, **facts)


def _moved(tr: Translator, event: e.Moved, facts: dict[str, object]) -> str:
    if event.unit == "fleet":
        return tr("{nation} sails from {origin} to {region}.", **facts)
    message = N_("{nation} marches from {origin} to {region}{how}.")
    how = tr(", across {seas}", seas=n.regions(tr, event.seas)) if event.seas else ""
    how += "" if event.stance is None else tr(", as an enemy") if event.stance else tr(", as a friend")
    return tr(message, how=how, **facts)


def _interest(tr: Translator, names: Sequence[str], event: e.InterestPaid) -> str:
    paid = tr.commas(f"{names[seat]} {n.money(tr, amount)}" for seat, amount in event.paid)
    said = tr(
        "{nation} pays interest: {paid}.", nation=n.nation(tr, event.nation), paid=paid or tr("nothing")
    )
    if event.from_government:
        said += " " + tr("Its government makes up {amount}m.", amount=event.from_government)
    return said
