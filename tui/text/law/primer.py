"""The clause language by example. The examples are the language itself, and so are never translated."""

from collections.abc import Sequence

from engine.law.language import vocabulary as v
from tui.text.rulebook import Example, Section
from tui.text.translator import N_, Translator

_ABOUT = N_(
    "Clauses are the part of a rule that the program carries out. They are always in English, so "
    "that every device reads them alike. A rule's prose may be in any language."
)
# Each list of examples, taken together, passes the checker under the starting Law.
LESSONS = (
    (
        N_("Changing a number"),
        N_(
            "Any number that the Law names can be set again. The older rule prevails unless yours says "
            "otherwise."
        ),
        (
            "The county price is 20. This law overrides law 36.",
            "A Duke's vote counts twice.",
            "Every fine is doubled.",
        ),
    ),
    (
        N_("When something happens"),
        N_(
            "Semicolons separate the effects. “If …,” applies as far as the next semicolon, and “if …:” "
            "applies to all the rest."
        ),
        (
            "When a round ends: the richest player pays 2 gold to the poorest player.",
            "When a turn starts, if the player is a Beggar: roll 1d6; the player gains the roll.",
            "Every 5 rounds: 2 random players gain 1 gold for every 10 gold they have.",
            "When a round starts: for each law whose age is more than 5, its author gains 1 gold.",
        ),
    ),
    (
        N_("A new move"),
        N_(
            "Say who may make the move. You can then add “at any time”, how often it may be made, what is "
            "chosen, its price, and a condition."
        ),
        (
            "Any Noble may hold a feast once a round, for 6 gold: every other player gains 1 gold.",
            "Any player may sabotage at any time, choosing the target from the other players, choosing the "
            "harm from 1 to 5, for twice the harm: the target loses the harm.",
        ),
    ),
    (
        N_("A ban"),
        N_("It can bar any of the acts below, or a move that a law has added."),
        (
            "A Beggar may not found a clan.",
            "Only a Noble may complain.",
            "Nobody may give more than 5 gold.",
            "Every Duke is exempt from law 21.",
        ),
    ),
    (
        N_("Counters, lists and titles"),
        N_("A name may have several words. One that includes a word of the language needs quotes."),
        (
            "Every player has a counter called black marks. The table has a list called pilgrims.",
            'Senator is a title. "Master of Coin" is an office.',
            "Magnate is a title held by every player who has at least 40 gold.",
            "When a proposal is refused: the author gains 1 black mark and ceases to be a Senator.",
        ),
    ),
    (
        N_("Ballots and winning"),
        N_("Ask one player for consent, or several for a secret vote or a number."),
        (
            'Any Duke may claim the seals once a game: ask the other players "Shall I win?" needing 75 '
            "percent; if the ballot passes, the player wins.",
            "Players may abstain. When a ballot ends: every player who voted gains 1 gold.",
            "Whoever has exactly 100 gold wins.",
        ),
    ),
)
_LISTS = (
    N_("What can happen"),
    N_("What can be barred"),
    N_("Effects"),
    N_("Choosing and counting"),
    N_("What is known of a player"),
    N_("Of a clan"),
    N_("Of a law"),
)
_EFFECTS = (
    "gains, loses, pays … to, takes … from, splits … among, is fined, is suspended for, is pardoned, "
    "becomes, ceases to be, joins, leaves, is liable for, is tried for, is repealed, is dissolved, wins, "
    "takes an extra turn, misses a turn, is eliminated; "
    "set … to, let … be, add … to, remove … from, roll, ask, announce, accept the proposal, refuse the "
    "proposal, refuse the application, stop, the game ends, "
    "reverse the turn order; in 3 rounds, with a 20 percent chance"
)
_GROUPS = (
    "every player, the other players, the richest, the poorest, a random … weighted by, the first 3, the "
    "last, … who, … whose, … with the most, … except, the number of, the total, the average, the highest,"
    " the lowest"
)


def _first_phrases(table: dict[str, v.Occasion]) -> str:
    return ", ".join(each.phrases.partition("|")[0] + (" …" if each.about else "") for each in table.values())


def word_lists() -> list[str]:
    sorts = (v.PLAYERS, v.CLANS, v.LAWS)
    facts = (", ".join(fact for fact in v.FACTS[sort] if fact not in v.THIS_ROUND) for sort in sorts)
    return [_first_phrases(v.OCCASIONS), _first_phrases(v.ACTS), _EFFECTS, _GROUPS, *facts]


def sections(tr: Translator) -> list[Section]:
    found: list[tuple[str, Sequence[str]]] = [
        *((title, [tr(about), *map(Example, examples)]) for title, about, examples in LESSONS),
        *((title, [Example(words)]) for title, words in zip(_LISTS, word_lists(), strict=True)),
    ]
    return [
        Section(tr("Clauses"), [tr(_ABOUT)], "clauses", tr("Writing clauses")),
        *(
            Section(tr(title), paragraphs, f"clauses-{number}", tr("Writing clauses"))
            for number, (title, paragraphs) in enumerate(found, 1)
        ),
    ]
