"""Standing orders, in words."""

from engine.doges import orders as o
from engine.doges.worth import WORTH
from engine.drafts import Draft
from engine.values import Move
from tui.text.doges.cards import card_name
from tui.text.prompter import Label
from tui.text.translator import N_, Translator

_LABELS: dict[type[Move], str] = {
    o.RefuseFrom: N_("Refuse costly cards"),
    o.AlwaysObey: N_("Obey every card"),
    o.DefameWithin: N_("Defame if close"),
    o.NeverDefame: N_("Do not defame"),
    o.Keep: N_("Keep {card}"),
}
_QUESTIONS = {
    "loss": N_("refuse from what loss, in wary?"),
    "gap": N_("defame when trailing by how much, at most?"),
    "card": N_("which card do you keep?"),
    "times": N_("for how many rounds?"),
}
_ORDERS: dict[type[Move], str] = {
    o.RefuseFrom: N_(
        "Refuse any card that costs {loss} wary or more, and obey the rest. "
        "A doge counts as {doge}, and a seal as {seal}."
    ),
    o.AlwaysObey: N_("Obey every card."),
    o.DefameWithin: N_("Defame the finalist if your card trails it by {gap} or less, and otherwise do not."),
    o.NeverDefame: N_("Do not defame."),
    o.Keep: N_("Keep {card}, and discard the oldest of the others."),
}


def label(tr: Translator, draft: Draft) -> Label:
    return Label(_say(tr, _LABELS, draft.move))


def question(tr: Translator, draft: Draft) -> str:
    return tr(_QUESTIONS[str(draft.asking)])


def word(tr: Translator, order: Move) -> str:
    return _say(tr, _ORDERS, order)


def _say(tr: Translator, messages: dict[type[Move], str], order: Move) -> str:
    facts = {field: getattr(order, field) for field in order.__struct_fields__}
    if isinstance(order, o.Keep):
        facts["card"] = card_name(tr, order.card)
    return tr(messages[type(order)], doge=WORTH["doges"], seal=WORTH["seals"], **facts)
