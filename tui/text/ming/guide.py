"""A first game as a minister at a small court. A postal game's head start lets it reach a claim."""

from engine.ming import moves as m
from engine.ming.events import Attempted, Crisis, Summoned
from engine.ming.phases.victory import goals_open
from engine.ming.state import Board
from engine.requests import Choice
from engine.values import Decision
from tui.text import guide as g
from tui.text.guide import Guide, Lesson
from tui.text.ming import rulebook
from tui.text.translator import N_


def _claim(board: Board, choice: Choice) -> Decision:
    return Decision(m.Seize(goals_open(board, choice.seat)[0]))


LESSONS = (
    Lesson(
        N_("The aim"),
        N_(
            "You are a minister of the Ming. Gather prestige, the figure beside your name: from {least_goal} "
            "you can supplant the Emperor. He wins if nobody does so in time, and the realm's stability, the "
            "gauge at the top, is above {emperor_wins_above}."
        ),
        g.AT_ONCE,
    ),
    Lesson(
        N_("Orders"),
        N_(
            "Each round the Emperor issues an order, and names an officer for it. Success brings "
            "{order_reward} prestige. You may ask for the task yourself, which costs {outside_duties} if it "
            "is outside your duties."
        ),
        g.asked_in("audience"),
    ),
    g.how_to_choose(g.AT_ONCE),
    Lesson(
        N_("A disputed task"),
        N_(
            "Two ministers want one task. The Emperor names one, but those not involved vote in secret, and "
            "more than half of them override him. Keep a task from whoever is in the lead."
        ),
        lambda cue: g.asked_in("tasks")(cue) and isinstance(cue.board.before_court, str),
    ),
    Lesson(
        N_("Your office"),
        N_(
            "A die has decided the order. Some offices have a power that follows their own order, and each "
            "has something that no other has. Your powers are shown above: ● when one is ready, ○ when not. "
            "o explains every office."
        ),
        g.after(Attempted),
    ),
    Lesson(
        N_("Memorials"),
        N_(
            "For {memorial_fee} prestige you may submit a memorial. Advice on your duties earns "
            "{advice_reward} if the Emperor agrees. One on the Emperor needs more than {heeded_above} "
            "prestige to be safe. One against a peer is a duel."
        ),
        g.offered(m.Advise),
    ),
    Lesson(
        N_("The Garden"),
        N_(
            "The round ended in the Garden. The leader and one other walked with the Emperor, ✿, and gained "
            "{garden_reward}. {cabinet_visits} visits in a row make a Cabinet member. But there he may also "
            "Behead anyone, for {behead_loss} prestige."
        ),
        g.after(Summoned),
    ),
    Lesson(
        N_("Factions"),
        N_(
            "You may invite a minister into a faction, of up to {largest_faction}. Each member also takes "
            "1/{faction_divisor} of the others' gains and losses. So join whoever is rising, and leave "
            "before they fall."
        ),
        lambda cue: (
            (g.offered(m.Invite, 2)(cue) and not g.after(Summoned)(cue)) or g.offered(m.Invite, 3)(cue)
        ),
    ),
    Lesson(
        N_("Stability"),
        N_(
            "Stability sinks by {decay} a round, with each failed order, and while a war, flood or rising "
            "lasts. When it falls to a mark on the gauge, a crisis suspends the Emperor's abilities. So "
            "ministers do not always want the realm to thrive."
        ),
        lambda cue: g.after(Crisis)(cue) or g.from_round(4)(cue),
    ),
    g.help_at_hand(g.offered(m.Advise, 2)),
    Lesson(
        N_("A claim"),
        N_(
            "You have enough prestige to claim a victory, which spends it all. A lesser claim starts "
            "{last_rounds} last rounds. You then win, unless a rival makes a higher claim or the Emperor "
            "raises stability to {restoration}."
        ),
        g.offered(m.Seize),
        _claim,
    ),
    Lesson(
        N_("You know the game"),
        N_(
            "This short game gave everyone a head start. A full one begins with little prestige, and a "
            "larger court brings generals, the Empress and the Eunuchs. The rules, under ?, have them all."
        ),
        g.at_the_end,
    ),
)

GUIDE = Guide(5, 1, {"postal": True, "open_table": True, "rounds": 6}, 17, LESSONS, rulebook.facts)
