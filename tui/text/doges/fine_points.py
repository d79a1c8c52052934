"""The rulebook's last part: the postal preset, and the rulings."""

from tui.text.rulebook import RULINGS_NOTE, Chapters, House
from tui.text.translator import N_

ONLY_PROPOSALS = N_("Only a proposal can be backed, not the standing decree.")

_BY_POST = (
    House(
        N_(
            "In a postal game you have one long turn, in which you obey or refuse last round's cards, "
            "discard, renew your decree, run errands, buy any number of cards, and propose. Last round's "
            "cards affect you as you answer, by amounts worked out when that round ended. A revolt breaks "
            "out only as a turn ends: a card that starts one fills the unrest."
        )
    ),
    N_(
        "Oratory is rolled just before the last seat's turn. That seat stakes first, the river moves, and "
        "the stakes go back round the table. At an open table corruption is open too, and whoever staked "
        "later corrupts first. You may defame only if that could put your card ahead of the finalist."
    ),
)

FINE_POINTS: Chapters = {
    "post": (
        N_("By post"),
        *_BY_POST,
        N_(
            "A ♛ decree that would lapse is renewed at upkeep. After the last round everyone answers at once."
        ),
    ),
    "rulings": (
        N_("Rulings"),
        RULINGS_NOTE,
        N_("Doges are staked and corrupted in tens. The same errand may be run twice."),
        N_(
            "A revolt blocks the cheapest slots that are still open, empty ones included. A blocked gap is "
            "filled by a draw."
        ),
        N_(
            "Whoever sends troops buys next, and so has the first chance at the reopened slots: one card, as "
            "on any turn."
        ),
        ONLY_PROPOSALS,
        N_("Doges that an author adds to its decree in a contest stay on it, and are lost if it falls."),
        N_(
            "A decree that nobody speaks for still counts as the leader or the runner-up, but cannot corrupt."
        ),
        N_(
            "If two corruption orders draw on one stake, the leader's is served first, and nobody pays for "
            "doges not moved."
        ),
        N_("A defamer pays for the whole roll, even if the stake was smaller."),
        N_("An author's new card beats its own decree in a tie."),
        N_("A ♛ decree that lapses at upkeep pays no seal at that upkeep."),
        N_(
            "A decree applies in every round, starting with that of its enactment. Its changes to prices, "
            "oratory, hand limits and half-moons hold while it stands. No card takes a seat's last "
            "half-moon."
        ),
        N_(
            "A one-shot conflicts with the decree where one gives a seat what the other takes from it. Only "
            "the one-shot then applies to that seat, in that matter. What an author seizes from others "
            "does not count as a gift."
        ),
        N_(
            "Each card refused costs its own wedge. A seat is asked only about cards that harm it, since "
            "refusing any other could only lose."
        ),
        N_(
            "Heresy cannot take a final score below zero. Seats that tie on seals, doges and wary share "
            "their place."
        ),
    ),
}
