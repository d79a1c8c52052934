"""The parts of the rulebook that depend on the game in hand: its start, its procedure and the post."""

from engine.law import limits
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.ladder import CHANCELLOR, ladder_of
from engine.law.language.vocabulary import REVISED
from engine.law.phases import roles
from engine.law.state import Board
from tui.text.rulebook import Chapters, House
from tui.text.translator import N_

FACTS = {"most_proposals": limits.MOST_PROPOSALS, "most_extra_turns": limits.MOST_EXTRA_TURNS}

# Paragraphs that close a chapter, in a game whose procedure is fixed and in one where it can be amended.
_FIXED: Chapters = {
    "aim": (
        N_(
            "All that is only the starting Law: l shows it as it now stands, with every sum. Articles marked "
            "“procedure” cannot change, and those marked “house” are not in the original game."
        ),
    ),
    "ruling": (
        N_(
            "At any time, with g, he may proclaim a change to the Law, issue a directive, or enforce a "
            "rule of prose by a judgment. No law can stop him from proclaiming a repeal, though the "
            "Assembly may."
        ),
    ),
    "rulings": (
        N_(
            "Articles marked procedure describe the program, and cannot be amended, even by proclamation. "
            "Bans, numbers and clauses on a Proposal can still reshape it."
        ),
        N_(
            "A ban on proposing leaves repeals open to anyone who is not suspended. No law can refuse a "
            "repeal or bar the Emperor from proclaiming one, and he is asked at least once a round. The "
            "Assembly can still veto it."
        ),
    ),
}
_AMENDABLE: Chapters = {
    "aim": (
        N_(
            "All that is only the starting Law: l shows it as it now stands, with every sum. Every article "
            "can be amended or repealed. Those marked “house” are not in the original game."
        ),
    ),
}

_NO_WAY = N_(
    "No law yet gives a way to win, so you must invent one and have it enacted. It may say how a Duke "
    "becomes Grand Chancellor, or name a winner outright. The gallery has several to start from."
)
_OTHER_WAYS = N_(
    "No law makes a Grand Chancellor. The game is won under {victory}, until you enact another way."
)
_POWERS = N_(
    "At any time, with g, he may proclaim a change to the Law, issue a directive, or enforce a rule of prose "
    "by a judgment. He has these powers from the Law, which can take them away or give them to another."
)
_LEGISLATURE = (
    N_("Who rules on a Proposal"),
    N_(
        "The Law names a legislature. If that is one player, they accept, refuse, ignore or reword each "
        "Proposal. If it is several, they vote in secret, and an author among them counts as voting yes. d "
        "shows the Proposal in full."
    ),
)
_CHANGING: Chapters = {
    "procedure": (
        N_("Changing the procedure"),
        N_(
            "The articles on turns, rulings, clans and trials are clauses too. Amend one, and the program "
            "follows: “The legislature is the players.” puts every Proposal to a vote, and “The proposal "
            "limit is 2.” allows two a turn. A new rule that sets such a value must say that it overrides "
            "the old."
        ),
        N_(
            "Clauses can also set the turn order, give and take turns, name the jury, decide a trial, make "
            "the higher number prevail and put a player out of the game. Repeal §1, and the Emperor plays "
            "from the next round."
        ),
        N_(
            "Repealing an article takes away what it gave: without §15, nobody may give gold. But without a "
            "legislature all the players vote, and without a proposal limit you may make {most_proposals} a "
            "turn."
        ),
    ),
    "floor": (
        N_("What no law can change"),
        N_(
            "A player can always pass. A ban on proposing bars repeals too, but no clause can refuse a "
            "repeal once it is proposed. A Proposal that nobody can decide goes to the Emperor. After a "
            "round in which nobody could propose, he may repeal one rule, whatever the Law says of his "
            "powers."
        ),
        N_(
            "A turn has at most {most_proposals} Proposals, and a player gains at most {most_extra_turns} "
            "extra turns a round. Where no rule says which of two prevails, the lower number does. No "
            "fortune is negative. The game ends when nobody is left in it, or at its last round."
        ),
    ),
}
_BY_POST: Chapters = {
    "postal": (
        N_("By post"),
        House(
            N_(
                "In a postal game all the subjects take their turns at once. Your moves are sent together "
                "when you propose or pass, and are made in the turn order. One that another player's move "
                "has ruled out lapses, at no cost."
            )
        ),
        N_(
            "Proposals, Opinions, challenges, complaints and moves that need dice or a vote wait for one "
            "sitting. It takes them in the turn order, and its votes of yes or no are taken together, on one "
            "paper. An extra turn is played alone, afterwards."
        ),
        N_(
            "A new clan has until everyone has moved in the next round. Its founder says in that turn "
            "whether to buy more time, and pays only if nobody joins."
        ),
    ),
}


def chapters(board: Board, usual: Chapters) -> Chapters:
    """The usual chapters as this game needs them."""
    found = dict(usual)
    if "aim" in found and (aim := _aim(board)):
        found["aim"] = (found["aim"][0], aim)
    if "ruling" in found and board.amendable:
        counsel = Counsel(board)
        bodies = {roles.legislature(counsel, seat) for seat in board.subjects}
        if board.emperor_plays or bodies - {(board.emperor,)}:
            found["ruling"] = _LEGISLATURE
        elif roles.has(counsel, "proclaimers", board.emperor):
            found["ruling"] += (_POWERS,)
    for id, closing in (_AMENDABLE if board.amendable else _FIXED).items():
        if id in found:
            found[id] += closing
    return found


def more_chapters(board: Board) -> Chapters:
    """The chapters that games of an earlier revision lack."""
    return {**(_CHANGING if board.amendable else {}), **(_BY_POST if board.revision >= REVISED else {})}


def _aim(board: Board) -> str:
    """The way to win, if it is not the Chancellorship."""
    ladder = ladder_of(board)
    if any(rung.key == CHANCELLOR and rung.ways for rung in ladder.rungs):
        return ""
    return _OTHER_WAYS if ladder.victory else _NO_WAY
