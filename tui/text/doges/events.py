"""The chronicle's sentences."""

from collections.abc import Sequence

from engine.doges import events as e
from engine.doges.rules import What
from engine.doges.state import Board, Phase
from engine.values import Event
from tui.text.doges.cards import card_name
from tui.text.doges.effects import amount, marked, short_wary
from tui.text.translator import N_, Translator

# Events whose fields need no more than a seat's name, a card's name and a count of seals.
_PLAIN: dict[type[Event], str] = {
    e.IncomePaid: N_("Everyone receives {wary} wary."),
    e.DecreeWorn: N_("{card} loses {lost} doges to upkeep, and keeps {left}."),
    e.DecreeRenewed: N_("{name} puts {doges} doges back on {card}."),
    e.DecreeLapsed: N_("{card} has no doges left, and lapses."),
    e.CommonGoodPaid: N_("{card} serves the common good: {name} gains {seals}."),
    e.Taxed: N_("{name} raises {wary} wary in tax. Unrest rises to {unrest}."),
    e.PenanceDone: N_("{name} does penance, and is forgiven a wedge."),
    e.Studied: N_("{name} pays {wary} wary to study, and becomes a scholar."),
    e.LeftPalace: N_("{name} has no half-moon left, and is absent from the palace this round."),
    e.UnrestBoiled: N_("Unrest boils over!"),
    e.Bought: N_("{name} buys {card} for {wary} wary, and takes {doges} doges."),
    e.FoundSoldOut: N_("{name} finds no card for sale, and takes {doges} doges instead."),
    e.Spoke: N_("{name} speaks for {card}: rolls {die}, for {oratory} oratory."),
    e.Corrupted: N_("{name} pays {wary} wary to corrupt {doges} doges away from {card}."),
    e.FinalistNamed: N_("{card} is the finalist, with {total}."),
    e.Defamed: N_("{name} defames {card}: rolls {die}, pays {wary} wary, and {doges} doges desert it."),
    e.TieBroken: N_("A tie at {total}: turn order gives it to {card}."),
    e.DecreeHeld: N_("{card} remains the decree, with {doges} doges."),
    e.DecreeFell: N_("{card} falls, and its {doges} doges are lost."),
    e.Enacted: N_("{name} enacts {card} with {doges} doges on it, and gains {seals}."),
    e.StakeReturned: N_("{name} takes back {doges} doges."),
    e.BackerRewarded: N_("{name} backed the common good, and gains {seals}."),
    e.DefenderRewarded: N_("{name} helped to save {card}, and gains {seals}."),
    e.CardTakenBack: N_("{name} takes {card} back, out of the contest."),
    e.BackedTooLate: N_("{name} meant to back {card}, which has been taken back, and keeps the doges."),
    e.Obeyed: N_("{name} obeys."),
    e.Refused: N_("{name} refuses {card}, and takes a wedge of heresy."),
    e.WheelFull: N_("{name}'s wheel of heresy is full: the decree must be obeyed."),
    e.HeresyRecorded: N_("{name}'s wheel of heresy now stands at {wedges}."),
    e.UnrestChanged: N_("Unrest now stands at {unrest}."),
    e.DecreeChanged: N_("{card} now has {doges} doges on it."),
    e.Reshuffled: N_("The discards are shuffled into a new deck."),
    e.Drawn: N_("{card} joins the river."),
    e.HeresyJudged: N_("Heresy costs {name} {seals}."),
}

_PASSES: dict[Phase, str] = {
    "upkeep": N_("{name} puts no doges back."),
    "buying": N_("{name} is done buying."),
    "proposals": N_("{name} proposes nothing."),
    "bidding": N_("{name} backs nobody."),
    "corruption": N_("{name} corrupts nobody."),
    "defamation": N_("{name} does not defame."),
}

_MATTERS: dict[What, str] = {
    "wary": N_("wary"),
    "doges": N_("doges"),
    "seals": N_("seals"),
    "wedges": N_("heresy"),
    "prices": N_("prices"),
    "oratory": N_("oratory"),
    "hand": N_("hand limit"),
    "moons": N_("half-moons"),
}


def word(tr: Translator, names: Sequence[str], board: Board, event: Event) -> str:
    facts: dict[str, object] = {field: getattr(event, field) for field in event.__struct_fields__}
    if isinstance(seat := facts.get("seat"), int):
        facts["name"] = names[seat]
    if isinstance(card := facts.get("card"), str):
        facts["card"] = card_name(tr, board, card)
    if isinstance(seals := facts.get("seals"), int):
        facts["seals"] = amount(tr, "seals", seals)

    def say(message: str, **more: object) -> str:
        return tr(message, **facts | more)

    def effect(card: str, number: int, target: int | None = None) -> str:
        chosen = board.rules.card[card].effects[number]
        return marked(tr, chosen, None if target is None else names[target])

    def slots(numbers: tuple[int, ...]) -> str:
        listed = tr.series(short_wary(tr, board.rules.numbers.prices[number]) for number in numbers)
        return tr.plural("the {listed} slot", "the {listed} slots", len(numbers), listed=listed)

    match event:
        case e.RoundBegan(first=first):
            return say(
                "Round {round} of {rounds}: {name} opens", name=names[first], rounds=board.rules.rounds
            )
        case e.Passed(phase=phase):
            return say(_PASSES[phase])
        case e.DiceCast(dice=dice):
            rolls = (f"{names[seat]} {dice[seat]}" for seat in board.turn_order)
            return tr("The oratory dice are cast: {rolls}.", rolls=tr.commas(rolls))
        case e.TroopsSent():
            return say(
                "{name} sends troops, and pays {wary} wary to reopen {slots}.", slots=slots(event.slots)
            )
        case e.RevoltBroke(slots=()):
            return say("A revolt breaks out, but the whole river is blocked already.")
        case e.RevoltBroke():
            return say(
                "A revolt breaks out: the die shows {die}, blocking {slots}.", slots=slots(event.slots)
            )
        case e.Proposed(one_shot=True):
            claim = effect(event.card, event.announced)
            return say("{name} plays the one-shot {card}, announcing: {claim}.", claim=claim)
        case e.Proposed():
            return say(
                "{name} proposes {card}, announcing: {claim}.", claim=effect(event.card, event.announced)
            )
        case e.Staked(backing=True):
            return say("{name} backs {card} with {doges} doges, making {total}.")
        case e.Staked():
            return say("{name} stakes {doges} doges on {card}, making {total}.")
        case e.Revealed():
            truth = effect(event.card, event.effect, event.target)
            if event.effect == event.announced:
                return say("{name} told the truth about {card}: {truth}.", truth=truth)
            return say("{name} was bluffing! {card} really means: {truth}.", truth=truth)
        case e.Overruled(what=what):
            return say("A one-shot overrules the decree on {name}'s {matter}.", matter=tr(_MATTERS[what]))
        case e.TookEffect(changes=changes):
            moved = (f"{names[c.seat]} {amount(tr, c.what, c.by, signed=True)}" for c in changes)
            return say("{card} takes effect: {moved}.", moved=tr.commas(moved))
        case e.Discarded(cards=cards):
            return say(
                "{name} discards {cards}.", cards=tr.series(card_name(tr, board, card) for card in cards)
            )
        case e.GameEnded(winners=winners):
            who = tr.series(names[seat] for seat in winners)
            return tr.plural(
                "The game ends: {who} wins", "The game ends: {who} share the win", len(winners), who=who
            )
    return say(_PLAIN[type(event)])
