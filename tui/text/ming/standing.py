"""Standing orders, in words."""

from engine.drafts import Draft
from engine.ming.standing import Whenever
from engine.offers import Item
from tui.text.prompter import Label
from tui.text.translator import N_, Translator

_QUESTIONS = {
    "close_garden": N_("Closing the Garden"),
    "forbid": N_("Forbidding an ability"),
    "intercede": N_("Answering an ability"),
    "overrule": N_("Overruling the Cabinet"),
    "arms": N_("Giving way to the Armies"),
    "threat": N_("Giving way to the Empress"),
    "after_order": N_("Your power after an order"),
    "heir": N_("Trying for an heir"),
    "sword": N_("Using your Behead"),
    "grant": N_("Granting a memorial"),
    "audience": N_("Speaking in the audience"),
    "faction": N_("Agreeing to a faction"),
    "vote": N_("Voting"),
    "memorial": N_("Submitting a memorial"),
}
_POLICIES = {
    "never": (N_("Never"), N_("{question}: never.")),
    "always": (N_("Always"), N_("{question}: always, and against the leading rival if it needs a target.")),
    "defend": (N_("In self-defence"), N_("{question}: only if you or your faction would be harmed.")),
    "wake": (N_("Ask me if it harms us"), N_("{question}: ask only if you or your faction would be harmed.")),
}


def label(tr: Translator, draft: Draft) -> Label:
    asked = draft.answers.get("question")
    return Label(tr(_QUESTIONS[asked]) if isinstance(asked, str) else tr("Leave an order"))


def question(tr: Translator, draft: Draft) -> str:
    questions = {"question": N_("on what?"), "policy": N_("when?"), "times": N_("for how many rounds?")}
    return tr(questions[str(draft.asking)])


def item(tr: Translator, draft: Draft, answer: Item) -> Label:
    return Label(tr(_QUESTIONS[str(answer)] if draft.asking == "question" else _POLICIES[str(answer)][0]))


def word(tr: Translator, order: Whenever) -> str:
    return tr(_POLICIES[order.policy][1], question=tr(_QUESTIONS[order.question]))
