"""Writes clauses at random, from a small grammar of its own. Most pass the checker, and many are vicious."""

import re

from engine.law.language.vocabulary import ACTS, FIRST_OCCASIONS

DECLARATIONS = (
    "Every player has a counter called marks, starting at 1. The table has a counter called pot. "
    "Every player has a list called friends. Senator is a title. Vizier is an office. The toll is 2."
)
_RULES = {
    "clause": [
        *["When <occasion>: <effects>."] * 4,
        "When <often>: <effects>.",
        "When <often>, if <test>: <effects>.",
        "<who> may <move> at any time, for <number>: <effects>.",
        "<who> may <move> twice a round, choosing the target from <who>, "
        "choosing the size from <number> to <number>, "
        "if <test>: the target pays the size to <who>; <effects>.",
        "<who> may not <act> if <test>.",
        "The <setting> is <number> for <who>. This law overrides law <law>.",
        "<rank> is a title held by every player where (<test>).",
        "<who> is exempt from law <law>.",
    ],
    "occasion": [each.phrases.partition("|")[0] for each in FIRST_OCCASIONS.values() if not each.about],
    "often": [
        *(
            "a turn starts",
            "a turn ends",
            "a player gains gold",
            "a player loses gold",
            "a player's marks changes",
        ),
        *(
            "a player becomes a Senator",
            "a player ceases to be a Beggar",
            "this law is enacted",
            "a round ends",
        ),
    ],
    "act": [each.phrases.partition("|")[0] for each in ACTS.values() if not each.about]
    + ["become a Senator"],
    "move": ["pray", "feast", "plot"],
    "rank": ["Magnate", "Pauper"],
    "law": ["9", "16", "18", "21", "26", "32", "38"],
    "setting": [
        "toll",
        "clan minimum",
        "poverty line",
        "quorum",
        "longest sentence",
        "vote weight",
        "debt term",
    ],
    "effects": ["<effect>", "<effect>; <effect>", "<effect>; <effect>; <effect>"],
    "effect": [
        *("<who> gains <amount>", "<who> loses <amount>", "<who> pays <amount> to <purse>"),
        *(
            "<purse> takes <number> from <who>",
            "<who> splits <amount> among <who>",
            "<who> is fined <number>",
        ),
        *("<who> is suspended for <number>", "<who> is pardoned", "<who> is tried for Treason"),
        *(
            "<who> becomes <title>",
            "<who> ceases to be a Senator",
            "<who> leaves the clans",
            "<who> joins the clans",
        ),
        *(
            "set the pot to <number>",
            "set the gold of <who> to <number>",
            "add <who> to the friends of <who>",
        ),
        *(
            "if <test>, (<effects>) otherwise <effect>",
            "for each player, (<effects>)",
            "for each law, (<effect>)",
        ),
        *(
            'ask <who> "Well?"; if the ballot passes, <effect>',
            'ask <who> "How many?" for a number from <number> to 3',
        ),
        *(
            "the last law is repealed",
            "a random clan is dissolved",
            "accept the proposal",
            "refuse the application",
        ),
    ],
    "title": ["a Senator", "Vizier", "a Duke", "Emperor", "Scribe", "Chief"],
    "purse": ["<who>", "the treasury", "the clans"],
    "amount": ["<number>", "<number> in marks", "all gold", "half their gold"],
    "who": [
        *(
            "the player",
            "the player",
            "every player",
            "the richest player",
            "the other players",
            "the Emperor",
        ),
        *("a random player", "the Senators", "the Chief", "the members", "(every player where (<test>))"),
    ],
    "number": [
        *("0", "1", "3", "-4", "1000000", "1d6", "the toll", "the pot", "the round", "(the gold of <who>)"),
        *("(<number> times <number>)", "(<number> divided by <number>)", "(<number> minus <number>)"),
    ],
    "test": ["<number> is at least <number>", "<who> has <number>", "<who> is a Senator", "not (<test>)"],
}
_CHARTER = {
    "clause": [
        "When <often>: <effects>.",
        "When <occasion>: <effects>.",
        "<who> may <move> at any time: <effects>.",
    ],
    "who": ["the player", "the members", "the Chief", "a random member"],
    "purse": ["<who>", "the clan"],
}


def clauses(random, charter=False):
    rules, text = _RULES | (_CHARTER if charter else {}), "<clause>"
    for _ in range(12):
        text = re.sub(r"<(\w+)>", lambda found: random.choice(rules[found[1]]), text)
    return text
