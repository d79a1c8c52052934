"""Writes clauses at random that nest every kind of phrase within every other, with and without brackets."""

import re

_RULES = {
    "clause": [
        "When a turn ends: <effects>.",
        "When a gift is made, if <test>: <effects>.",
        "<group> may feast 3 times a round, for <amount>, unless <test>: <effects>.",
        "<group> may not vote or become a Senator if <test>.",
        "Only <group> may propose.",
        "Nobody may give gold unless <test>.",
        "The tithe is <number> for <group>.",
        "Elder is an office held by <group>.",
        "Whoever <predicate> wins.",
    ],
    "effects": ["<effect>", "<effect>; <effect>", "<effect> and <effect>"],
    "effect": [
        *("<group> gains <amount>", "<group> pays <amount> to <group>", "<group> loses <amount> and wins"),
        *("<group> is suspended for <number>", "set the marks of <group> to <number>", "stop if <test>"),
        *("if <test>, <effect>", "if <test>, <effect> otherwise <effect>", "(<effects>)"),
        *(
            "for each <common>, <effect>",
            "in <number> rounds, <effect>",
            "add <group> to the player's friends",
        ),
        *("let the chosen be <group>", 'ask <group> "Well?" needing <number>'),
    ],
    "amount": [
        *(
            "2",
            "1 mark",
            "a mark",
            "all marks",
            "all gold",
            "<number>",
            "<number> in marks",
            "half their marks",
        ),
        *("2 gold for each <common>", "1 gold for every 10 gold they have", "two thirds of their gold"),
    ],
    "common": ["player", "Duke", "other player", "player who <predicate>", "clan"],
    "group": [
        *(
            "the player",
            "every player",
            "the Vizier",
            "the Senators",
            "Ann",
            "the other players",
            "(<group>)",
        ),
        *(
            "every player who <predicate>",
            "<group> except <group>",
            "<group> and <group>",
            "the richest player",
        ),
        *("the poorest of <group>", "the 2 richest players", "the last 2 of <group>", "the first of <group>"),
        *("a random player", "2 random Dukes", "a random one of <group>", "<group> with the most marks"),
        *("the friends of <group>", "the player's left neighbour", "<group> whose seat is <number>"),
        *("<group> where (<test>)", "the other Dukes", "the members of the clans", "every player who passed"),
    ],
    "number": [
        *("0", "3", "-4", "1d6", "the toll", "the pot", "the player's gold", "the marks of <group>"),
        *("<number> plus <number>", "<number> times <number>", "(<number> minus <number>)", "half <number>"),
        *("the larger of <number> and <number>", "the number of <group>", "10 percent of <number>"),
        *("the total gold of <group>", "the highest marks", "the number of offices"),
    ],
    "predicate": [
        *(
            "has 5 gold",
            "has no marks",
            "has at most <number>",
            "is a Senator",
            "is not <group>",
            "is <group>",
        ),
        *(
            "is a Baron or a Count",
            "is not a Duke or a Senator",
            "has more gold than <group>",
            "is in a clan",
        ),
        *("has the most marks", "does not have 5 gold and 2 marks", "holds an office", "has 2 laws"),
        *("<predicate> and <predicate>", "<predicate> or <predicate>", "(<predicate> or <predicate>)"),
    ],
    "test": [
        *("the player <predicate>", "<group> <predicate>", "any player <predicate>", "no Duke <predicate>"),
        *("<number> is at least <number>", "<number> is not 3", "the pot is odd", "the Vizier is vacant"),
        *("<test> and <test>", "<test> or <test>", "not (<test>)", "(<test>)", "<group> exists"),
    ],
}
_DEEPEST = 4


def clause(random):
    text = "<clause>"
    for depth in range(_DEEPEST + 3):

        def phrase(found, is_deep=depth >= _DEEPEST):
            options = _RULES[found[1]]
            return random.choice(
                [each for each in options if "<" not in each] or options if is_deep else options
            )

        text = re.sub(r"<(\w+)>", phrase, text)
    return text
