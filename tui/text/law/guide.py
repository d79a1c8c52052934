"""A first game of six rounds, under a bot Emperor."""

from engine.law import gallery
from engine.law import moves as m
from engine.law.events import Accused, Formed, Ruled
from engine.law.state import Board
from engine.requests import Choice
from engine.values import Decision
from tui.text import guide as g
from tui.text.guide import Cue, Guide, Lesson
from tui.text.translator import N_, Translator

SEAT = 1


def _facts(tr: Translator, board: Board) -> dict[str, object]:
    return {each.name.replace(" ", "_"): each.value for each in gallery.figures(board)}


def _found(board: Board, choice: Choice) -> Decision:
    return Decision(m.Found(name=gallery.clan_name(board), prose=gallery.PLAIN_CHARTER))


def _propose_a_salary(board: Board, choice: Choice) -> Decision:
    text = next(each for each in gallery.templates() if each.title == "A salary").fill()
    return Decision(m.Propose(prose=text.prose, clauses=text.clauses))


def _has_tried_a_clan(cue: Cue) -> bool:
    return cue.offers(m.Propose) and bool(cue.board.recorded("clans founded", SEAT) or cue.board.round > 1)


def _has_heard_a_ruling(cue: Cue) -> bool:
    """Whether the Emperor has ruled, and the learner has had a turn in which to propose."""
    return g.after(Ruled)(cue) and cue.board.round > (1 if cue.board.recorded("clans founded", SEAT) else 2)


LESSONS = (
    Lesson(
        N_("The aim"),
        N_(
            "In this game you make the rules. Each turn you may propose a law, and the Emperor, who cannot "
            "win, accepts or refuses it. Rise from Baron to Count to Duke, and whoever becomes Grand "
            "Chancellor wins. Titles cost gold, which is the figure beside each name. The ladder "
            "shows what each one costs."
        ),
        g.AT_ONCE,
    ),
    Lesson(
        N_("Clans"),
        N_(
            "The first step is a clan. Found one, which does not use up your turn, and once someone joins "
            "it you are a Baron, with {nobility_reward} gold and {stipend} more each turn. Choose any "
            "charter from the gallery, and a name."
        ),
        g.offered(m.Found),
        _found,
    ),
    g.how_to_choose(g.AT_ONCE),
    Lesson(
        N_("Proposing a law"),
        N_(
            "Now propose a law. You need not write one: type a word to search the gallery, pick a template, "
            "and fill in its blanks. The desk shows what it would do. An accepted Proposal earns you "
            "{proposal_reward} gold."
        ),
        _has_tried_a_clan,
        _propose_a_salary,
    ),
    Lesson(
        N_("Laws really run"),
        N_(
            "The Emperor has ruled. A law that he accepts is carried out by the program from then on, as "
            "the chronicle shows. He refuses what plainly favours its author, with a fine of {refusal_fine} "
            "gold, so favour yourself less plainly."
        ),
        _has_heard_a_ruling,
    ),
    Lesson(
        N_("Titles"),
        N_(
            "A clan has formed, and its founder is a Baron. With {county_fortune} gold a Baron may buy a "
            "county, and with {duchy_fortune} a Count may buy a duchy. But fall below {poverty_line} gold, "
            "and you are a Beggar and lose it all."
        ),
        g.after(Formed),
    ),
    Lesson(
        N_("Every rule can change"),
        N_(
            "Press l to read the Law. Each of those sums is a numbered article, which a Proposal can amend "
            "or repeal. Counties too dear? Propose a law, and choose “Change a number”. Rivals gain from it "
            "too."
        ),
        g.offered(m.Propose, 3),
    ),
    Lesson(
        N_("Out of turn"),
        N_(
            "g makes a move at any time: give gold, join a clan, buy a title, or complain of someone whose "
            "Proposal was refused. A complaint opens a trial."
        ),
        g.offered(m.Propose, 4),
    ),
    Lesson(
        N_("A trial"),
        N_(
            "Someone is accused. The other subjects vote in secret, to acquit or to suspend for up to "
            "{longest_sentence} turns. If the accused goes free the plaintiff is tried in turn, and so may "
            "be a juror who votes harshly."
        ),
        lambda cue: g.asked_in("trial")(cue) or g.after(Accused)(cue),
    ),
    Lesson(
        N_("Laws of your own"),
        N_(
            "“Write your own” takes any prose, with clauses in plain English for the program to run, such "
            "as: When a round ends: every Baron gains 1 gold. It checks them as you type, and offers to "
            "mend them."
        ),
        g.offered(m.Propose, 5),
    ),
    g.help_at_hand(g.offered(m.Propose, 3)),
    Lesson(
        N_("You know the game"),
        N_(
            "This short game ended on rank and gold. A full one goes on until a Duke with "
            "{petition_fortune} gold petitions to be Grand Chancellor, or until someone enacts a quicker "
            "way to win."
        ),
        g.at_the_end,
    ),
)

GUIDE = Guide(5, SEAT, {"rounds": 6}, 30, LESSONS, _facts)
