"""How the game is played. Its sums are left to the Law itself, since the players may have changed them."""

from engine.law.state import Board
from tui.text.law import primer
from tui.text.translator import N_, Translator
from tui.text.wording import Section

_RULES = {
    "turn": (
        N_("A turn"),
        N_(
            "Propose one change to the Law, or one Opinion to a clan of yours, or pass. Before that you "
            "may found a clan, and use any move that a law gives you."
        ),
        N_(
            "A rule is prose, and may have clauses, which the program then carries out. You need not write "
            "any: the gallery's templates do. The desk shows what a draft would do, and can float it in "
            "the talk."
        ),
    ),
    "aim": (
        N_("The way to win"),
        N_(
            "Whoever becomes Grand Chancellor wins, and only a Duke can. Found a clan that someone joins "
            "to be a Baron, save up to buy a county and a duchy, and then petition. Or make a law that "
            "gets you there sooner."
        ),
        N_(
            "All that is only the starting Law: l shows it as it now stands, with every sum. Articles marked "
            "“procedure” cannot change, and those marked “house” are not in the original game."
        ),
    ),
    "ruling": (
        N_("The Emperor"),
        N_(
            "He cannot win, and plays to make a good game. He accepts, refuses or ignores each Proposal, "
            "and may reword it. He sees its prose and clauses side by side, with what they would do: d "
            "shows all of it."
        ),
        N_(
            "At any time, with g, he may proclaim a change to the Law, issue a directive, or enforce a "
            "rule of prose by a judgment. No law can stop him from proclaiming a repeal, though the "
            "Assembly may."
        ),
    ),
    "finding": (
        N_("Clans"),
        N_(
            "A clan has a charter, in the same language as the Law, that reaches only its members and its "
            "bank. Join, leave, pay in or draw at any time, with g. i shows every charter."
        ),
        N_(
            "Anyone may challenge an article as contrary to the Law. If the Emperor agrees, the clan must "
            "mend it by an Opinion before its Chief's next turn ends. If it was founded on it, it is "
            "dissolved."
        ),
    ),
    "trial": (
        N_("Trials"),
        N_(
            "After a refused Proposal, a failed clan or a harsh vote, anyone may complain, with g, until "
            "the end of their own next turn. The court sees the accused's record, and the accused has the "
            "last word."
        ),
        N_(
            "The other subjects vote in secret, and the sentence with most votes is given. A suspended "
            "player loses that many turns. If the accused goes free, the plaintiff is tried in turn."
        ),
    ),
    "vote": (
        N_("Votes and the Assembly"),
        N_(
            "Once enough Counts and Dukes sit, they may strike down a proclamation, make one of their own, "
            "or force a Duke's Proposal on the Emperor. Their ballots are sealed, as are those that a law "
            "calls."
        ),
        N_(
            "A threshold is the share of the votes that the ayes must exceed, and 100 means all. Only "
            "those who may vote are counted. Whoever moves something has voted for it."
        ),
    ),
    "keys": (
        N_("This game's keys"),
        N_(
            "l searches the Law. d shows the matter at hand in full. g makes a move out of turn, for any "
            "seat. w drafts a rule before your turn. i shows the clans and each player's record. e exports "
            "the gazette."
        ),
    ),
}


def sections(tr: Translator, board: Board) -> list[Section]:
    order = sorted(_RULES, key=lambda name: name != board.phase)
    return [
        *(Section(tr(_RULES[name][0]), [*map(tr, _RULES[name][1:])]) for name in order),
        *primer.sections(tr),
    ]
