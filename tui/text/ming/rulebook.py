"""How the game is played, with this game's own numbers. † marks what is not in the original."""

from engine.ming.rules import POSTS
from engine.ming.state import Board
from tui.text.ming.offices import ABILITIES, TITLES, about, power_name, summary, with_numbers
from tui.text.translator import N_, Translator
from tui.text.wording import Section

_RULES = {
    "reckoning": (
        N_("The way to win"),
        N_(
            "Ministers gather prestige. At the end of a round, one who has enough may spend it all on a "
            "claim: to stand second only to the Emperor, to rule through him, or to found a dynasty. Those "
            "take {goals}."
        ),
        N_(
            "A dynasty wins at once. A lesser claim starts {last_rounds} last rounds†, and wins unless a "
            "higher one is made in them. Of equal claims the earlier wins, then the richer, and then the "
            "Emperor's choice."
        ),
        N_(
            "If nobody has claimed when the rounds run out, the Emperor wins with stability above "
            "{emperor_wins_above}†. Otherwise the most prestige does."
        ),
        N_(
            "Before the claims, every minister draws a salary of {salary}†, running effects pay, and "
            "stability sinks by {decay}†."
        ),
    ),
    "orders": (
        N_("Phase one: orders"),
        N_(
            "The Emperor issues one order for every {ministers_per_order} ministers†, each chosen from "
            "{orders_drawn}†, and names an officer responsible. A vacant office's orders are open to any "
            "civil officer."
        ),
        N_(
            "Whoever ends up with the task rolls a die. On {order_roll} or more† it gains {order_reward}†, "
            "and stability rises by {order_stability}†. Otherwise it loses {order_penalty}†, and stability "
            "falls by {order_instability}†. Either way the order has an effect of its own."
        ),
    ),
    "audience": (
        N_("The audience"),
        N_(
            "Once the orders are out, every minister may use its powers, propose or leave a faction, and "
            "last of all ask for one task. A task outside its duties costs {outside_duties}†, if it gets "
            "it."
        ),
        N_(
            "A faction has up to {largest_faction} members†, who must all agree. Each also takes "
            "1/{faction_divisor}† of the others' gains and losses. Costs are never shared."
        ),
    ),
    "tasks": (
        N_("Disputed tasks"),
        N_(
            "If several ministers are responsible for a task, or ask for it, the Emperor names one. The "
            "uninvolved vote in secret, and more than half of them override him. The Cabinet overrides "
            "both."
        ),
    ),
    "memorials": (
        N_("Phase two: memorials"),
        N_(
            "Each minister may submit one, for {memorial_fee} or all that it has. They are judged on "
            "prestige as it stood before anyone paid."
        ),
        N_(
            "On its own duties: the Emperor may agree to half† of these, rounded up. The author gains "
            "{advice_reward}†, each other minister loses {advice_slight}† (at most {most_slights}† a "
            "round), and the subject has its effect."
        ),
        N_(
            "On the Emperor: with prestige above {heeded_above}, the author gains {remonstrance_reward}† "
            "and the rest {remonstrance_share}† for the round's first, {later_remonstrance_share}† for "
            "each of the next {later_remonstrances}†. Below {scorned_below}, everyone loses "
            "{remonstrance_penalty}†. In between, only the author does."
        ),
        N_(
            "Against a minister of the same branch: the challenger chooses between comparing prestige and a "
            "sealed vote of the branch. Level sides fall back on prestige, and the defender wins a tie. "
            "The winner gains {impeachment_stake}†, and the loser loses as much."
        ),
        N_(
            "Each success raises stability by {memorial_stability}†, up to {most_memorial_stability}† a "
            "round."
        ),
    ),
    "garden": (
        N_("Phase three: the Garden"),
        N_(
            "The minister with most prestige walks with the Emperor, and so does one whom he chooses. Each "
            "gains {garden_reward}†."
        ),
        N_(
            "{cabinet_visits} visits in a row make a Cabinet member for the next round. It may give one "
            "task to anyone else who takes orders, and annul one memorial, but submits none. Then it "
            "retires."
        ),
        N_(
            "Here alone the Emperor may use one ability. Justice may then close the Garden, Rites may "
            "forbid the ability, and the Empress may threaten him or redirect it, in that order."
        ),
    ),
    "stability": (
        N_("Stability"),
        N_(
            "It starts at {starting_stability}, and runs from 0 to {most_stability}†. Falling to a mark on "
            "the gauge is a crisis, and only the worst mark reached counts. A mark counts again once "
            "stability has been above it."
        ),
    ),
    "prestige": (
        N_("How prestige moves"),
        N_(
            "A gain or a loss passes once through Personnel's block, War's shift, Xuanzheng's pool or else "
            "the faction, and the Tutor. What it hands to others on the way sets off nothing more. The "
            "chronicle shows each step after a →."
        ),
    ),
    "keys": (
        N_("Reading the board"),
        N_(
            "o, or a click on an office, explains its powers and its prestige. i lists the orders and "
            "memorials in full. Reactions can be left to standing orders, under m."
        ),
        N_(
            "A bar or a shaded row is prestige, against the three goals. A letter is a faction, ✿ a Garden "
            "visit, "
            "★ a claim, ♥ an heir, ∞ a bond and ⇄ War's shift. Running effects are ◆ Cabinet, ⊘ blocked, ▲ "
            "bonus, ▼ revised, ⌂ repair, ≈ pool, ✎ voice, † sword and © copy."
        ),
        N_("In these rules, † marks a house rule or number, which the original game leaves open."),
    ),
}


def _crises(tr: Translator, board: Board) -> list[str]:
    one, many = (
        "At {mark}, his abilities are suspended for one round.",
        "At {mark}, his abilities are suspended for {n} rounds.",
    )
    return [
        tr.plural(one, many, mark.rounds, mark=mark.stability)
        + (" " + tr("Every minister gains {n}†.", n=mark.windfall) if mark.windfall else "")
        for mark in board.rules.numbers.marks
    ]


def sections(tr: Translator, board: Board) -> list[Section]:
    current = {"reactions": "garden"}.get(board.phase, board.phase)
    more = {
        "garden": [f"{power_name(tr, each)}. {about(tr, board, each)}" for each in ABILITIES],
        "stability": [" ".join(_crises(tr, board))],
    }
    found = [
        Section(
            tr(_RULES[name][0]),
            [
                *(with_numbers(tr, each, board.rules.numbers) for each in _RULES[name][1:]),
                *more.get(name, ()),
            ],
        )
        for name in sorted(_RULES, key=lambda name: name != current)
    ]
    at_court = (
        post
        for post in POSTS
        if board.holding(post) or (board.phase == "seating" and post in board.rules.court)
    )
    return [
        *found,
        *(
            Section(f"{TITLES[post].chinese} {tr(TITLES[post].english)}", [summary(tr, board, post)])
            for post in at_court
        ),
    ]
