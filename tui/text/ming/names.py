"""The court's things by name: phases, goals, effects, cards and what they do."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.ming.cards import named
from engine.ming.rules import EMPEROR, Goal, Term
from engine.ming.state import Ability, Board, Effect, Memorial, Shares
from tui.text.ming.cards import CARDS
from tui.text.ming.offices import SHORT, TITLES, power_name
from tui.text.translator import N_, Translator, literal

PHASES = {
    "seating": N_("Offices"),
    "orders": N_("Orders"),
    "audience": N_("The audience"),
    "tasks": N_("Tasks"),
    "memorials": N_("Memorials"),
    "garden": N_("The Garden"),
    "reactions": N_("The Garden"),
    "reckoning": N_("Claims"),
    "over": N_("The end"),
}
GOALS = {
    "second": N_("Second only to the Emperor"),
    "shadow": N_("Rule through the Emperor"),
    "dynasty": N_("Found a dynasty"),
}
SHORT_GOALS = {"second": N_("second"), "shadow": N_("shadow"), "dynasty": N_("dynasty")}
STANCES = {
    "keep": N_("keeps all"),
    "share": N_("shares with the military"),
    "pass": N_("passes all to the military"),
}
CROWN = "令"
# Each with its mark on the board.
EFFECTS = {
    "cabinet": ("◆", N_("Cabinet")),
    "block": ("⊘", N_("blocked")),
    "bonus": ("▲", N_("bonus")),
    "revision": ("▼", N_("revised")),
    "repair": ("⌂", N_("repair")),
    "pool": ("≈", N_("pool")),
    "voice": ("✎", N_("voice")),
    "sword": ("†", N_("sword")),
    "copy": ("©", N_("copy")),
    "suspension": ("⊘", N_("abilities suspended")),
}
_GROUPS = {
    "doer": N_("author"),
    "allies": N_("its allies"),
    "others": N_("the others"),
    "all": N_("everyone"),
    "civil": N_("civil officers"),
    "military": N_("the military"),
    "leader": N_("the leader"),
    "last": N_("the lowest"),
    "factions": N_("those in factions"),
    "loners": N_("those in no faction"),
    **SHORT,
}
RATES = {
    "order_roll": N_("order rolls need"),
    "order_reward": N_("order rewards"),
    "outside_duties": N_("others' tasks cost"),
    "memorial_fee": N_("memorial fees"),
    "garden_reward": N_("Garden rewards"),
    "salary": N_("salaries"),
    "decay": N_("stability's decay"),
}


def prestige(board: Board, seat: int) -> int:
    """A minister's prestige, as every screen shows it.

    A claim spends it all. One with which the game ends leaves it standing, as the minister's final figure.
    """
    for claim in board.claims:
        if claim.seat == seat and claim.round == board.last_round:
            return claim.prestige
    return board.seats[seat].prestige


def stars(goal: Goal) -> str:
    return "★" * (1 + list(GOALS).index(goal))


def numeral(place: int) -> str:
    """An order's number in a roll call, marked so that it is not taken for a key."""
    return f"#{place + 1}"


def faction_letter(number: int) -> str:
    return chr(ord("A") + number - 1)


def card(tr: Translator, board: Board, id: str) -> str:
    """A card's title: its own, or the one that goes with its id, or else one made from the id."""
    if own := _own_name(board, id):
        return literal(own)
    return tr(CARDS[id][1]) if id in CARDS else literal(id.replace("_", " ").strip().title() or id)


def _own_name(board: Board, id: str) -> str:
    found = board.rules.card.get(id)
    return " ".join(found.name.split()) if found else ""


def original(tr: Translator, chinese: str, gap: str = "") -> str:
    """A name of the time, to stand beside its translation. In Chinese it would only repeat that."""
    return "" if tr.language == "zh_CN" or not chinese else chinese + gap


def chinese(tr: Translator, board: Board, id: str, gap: str = "") -> str:
    return original(tr, CARDS[id][0], gap) if id in CARDS and not _own_name(board, id) else ""


def flavour(tr: Translator, board: Board, id: str) -> str:
    if own := " ".join(board.rules.card[id].text.split()):
        return literal(own)
    return tr(CARDS[id][2]) if id in CARDS and not _own_name(board, id) else ""


def harm(tr: Translator, board: Board, trouble: str) -> str:
    """What a trouble does each round, leaving out the offices that are not at court."""
    felt = (t for t in board.rules.trouble[trouble].harm if not t.who or named(board, t.who, EMPEROR))
    return tr("{effects} a round", effects=terms(tr, felt) or tr("no change"))


def remedy(tr: Translator, board: Board, trouble: str, in_full: bool = False) -> str:
    """What would end a trouble at this court."""
    rules = board.rules
    subjects = [rules.subject[each] for each in rules.trouble[trouble].subjects]
    advice = [
        tr.remarked(card(tr, board, each.id), tr(SHORT[each.office])) if in_full else tr(SHORT[each.office])
        for each in subjects
        if board.holding(each.office)
    ]
    order = card(tr, board, rules.trouble[trouble].order)
    if not advice:
        return order
    return tr("{order}, or advice: {advice}", order=order, advice=tr.commas(dict.fromkeys(advice)))


def duty(tr: Translator, board: Board, order: str) -> str:
    return tr(" or ").join(tr(TITLES[office].short) for office in board.rules.order[order].offices)


def term(tr: Translator, each: Term) -> str:
    by = tr.number(each.by, signed=True)
    if each.what == "stability":
        return tr("stability\u00a0{by}", by=by)
    if each.who:
        who = tr(_GROUPS[each.who])
        if each.what == "prestige":
            return f"{who}\u00a0{by}"
        return tr.plural(
            "{who}\u00a0{by} Garden visit", "{who}\u00a0{by} Garden visits", each.by, who=who, by=by
        )
    one, many = "{rate}\u00a0{by} next round", "{rate}\u00a0{by} for {n} rounds"
    return tr.plural(one, many, each.rounds, rate=tr(RATES[each.what]), by=by)


def terms(tr: Translator, all_of_them: Iterable[Term]) -> str:
    return tr.commas(term(tr, each) for each in all_of_them)


def who(tr: Translator, names: Sequence[str], seats: Sequence[int]) -> str:
    missing = [names[seat] for seat in range(1, len(names)) if seat not in seats]
    if len(seats) <= 2 or 2 * len(missing) >= len(seats):
        return tr.series(names[seat] for seat in seats)
    return tr("all but {names}", names=tr.series(missing)) if missing else tr("everyone")


def shares(tr: Translator, names: Sequence[str], amounts: Shares) -> str:
    alike = groupby(sorted(amounts, key=lambda each: (-abs(each[1]), each[1])), key=lambda each: each[1])
    return tr.commas(
        f"{who(tr, names, sorted(seat for seat, _ in group))}\u00a0{tr.number(amount, signed=bool(amount))}"
        for amount, group in alike
    )


def effect(tr: Translator, board: Board, each: Effect) -> str:
    name = tr.remarked(tr(EFFECTS[each.kind][1]), tr(TITLES[each.office].short) if each.office else "")
    first = max(each.since, board.round)
    if first == each.until:
        return tr("{effect} in round {n}", effect=name, n=first)
    return tr("{effect} in rounds {first} to {last}", effect=name, first=first, last=each.until)


def memorial(tr: Translator, names: Sequence[str], board: Board, each: Memorial) -> str:
    """A memorial in a few words, without its author."""
    if each.subject:
        return card(tr, board, each.subject)
    if each.target is None:
        return tr("On the Emperor")
    message = N_("Against {name}, by sides") if each.method == "sides" else N_("Against {name}, by prestige")
    return tr(message, name=names[each.target])


def ability(tr: Translator, names: Sequence[str], each: Ability) -> str:
    facts = {"power": power_name(tr, each.through or each.kind), "name": names[each.seat]}
    if isinstance(each.which, str):
        return tr("{power}, on {name} ({effect})", **facts, effect=tr(EFFECTS[each.which][1]))
    return tr("{power}, on {name}'s memorial" if each.kind == "decide" else "{power}, on {name}", **facts)
