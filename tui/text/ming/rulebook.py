"""How the game is played, with this game's own numbers. † marks what is not in the original."""

from dataclasses import replace

import msgspec

from engine.ming.ballots import names_voters
from engine.ming.rules import POSTS
from engine.ming.state import Board
from tui.text import rulebook
from tui.text.ming.names import original
from tui.text.ming.offices import ABILITIES, TITLES, about, power_name, powers_in_full
from tui.text.rulebook import BASICS, PLAY, RULINGS, RULINGS_NOTE, Chapters, Footnote, Section
from tui.text.translator import N_, Translator

_BASICS: Chapters = {
    "aim": (
        N_("The way to win"),
        N_(
            "Ministers gather prestige. At the end of a round, one who has enough may spend it all on a "
            "claim: to stand second only to the Emperor, to rule through him, or to found a dynasty. Those "
            "take {goals}."
        ),
        N_(
            "A dynasty wins at once. A lesser claim starts {last_rounds} last rounds†, and wins unless a "
            "higher one is made in them. If claims are equal, the earlier one wins, then the one made with "
            "more prestige, and then the Emperor chooses."
        ),
        N_(
            "If nobody has claimed when the rounds run out, the Emperor wins with stability above "
            "{emperor_wins_above}†. Otherwise the most prestige does."
        ),
    ),
    "board": (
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
    ),
}

_PLAY: Chapters = {
    "orders": (
        N_("Phase one: orders"),
        N_(
            "The Emperor issues one order for every {ministers_per_order} ministers†, each chosen from "
            "{orders_drawn}†, and names an officer responsible. A vacant office's orders are open to any "
            "civil officer."
        ),
        N_(
            "Whoever ends up with the task rolls a die. On {order_roll} or more† that minister gains "
            "{order_reward}† prestige, and stability rises by {order_stability}†. Otherwise the minister "
            "loses {order_penalty}†, and stability falls by {order_instability}†. Either way the order has "
            "an effect of its own."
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
            "Each minister may submit one memorial. It costs {memorial_fee} prestige, or all that a poorer "
            "minister has. Memorials are judged on prestige as it stood before anyone paid."
        ),
        N_(
            "Advice on a minister's own duties: the Emperor may agree to half† of these, rounded up. The "
            "author gains {advice_reward}†, each other minister loses {advice_slight}† (at most "
            "{most_slights}† a round), and the subject has its effect."
        ),
        N_(
            "On the Emperor: with prestige above {heeded_above}, the author gains {remonstrance_reward}†. "
            "The other ministers gain {remonstrance_share}† for the round's first such memorial, and "
            "{later_remonstrance_share}† for each of the next {later_remonstrances}†. Below {scorned_below}, "
            "everyone loses {remonstrance_penalty}†. In between, only the author does."
        ),
        N_(
            "Against a minister of the same branch: the challenger chooses between comparing prestige and a "
            "secret vote of the branch. If the vote is level, prestige decides, and the defender wins a tie. "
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
            "{cabinet_visits} visits in a row make a Cabinet member for the next round. That member may give "
            "one task to anyone else who takes orders, and annul one memorial, but cannot submit one. The "
            "member then retires."
        ),
        N_(
            "Here alone the Emperor may use one ability. Justice may then close the Garden, Rites may "
            "forbid the ability, and the Empress may threaten him or redirect it, in that order."
        ),
    ),
    "reckoning": (
        N_("The end of a round"),
        N_(
            "Every minister draws a salary of {salary}†, running effects pay, and stability sinks by "
            "{decay}†. Then whoever has enough prestige may claim a victory."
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
            "Each gain or loss of prestige goes through these steps, in order: Personnel's block, War's "
            "shift, Xuanzheng's pool (or, with no pool, the faction's shares), and the Tutor's part. "
            "Prestige that a step hands to others does not go through the steps again. The chronicle shows "
            "each step after a →."
        ),
    ),
}

_FINE_POINTS: Chapters = {
    "rulings": (
        N_("Rulings on orders"),
        RULINGS_NOTE,
        N_(
            "Each order is picked from its own cards. An issued order comes again only once the deck has "
            "run out."
        ),
        N_(
            "Every minister whose office is named on an order contends for it. If one of those offices is "
            "vacant, any civil officer may be named, or ask for free."
        ),
        N_("A minister asks for one task a round. One whom the Cabinet names unasked pays nothing."),
        N_("A majority is more than half of all the uninvolved, abstainers included."),
        N_(
            "“After an order” is after the office's own roll, whether it succeeds or fails. Using a power "
            "again lengthens its effect, and never doubles it."
        ),
        N_("Players who choose their offices may choose any, so long as one is a civil office."),
    ),
    "garden-rulings": (
        N_("Rulings on memorials"),
        N_(
            "Memorials are judged on prestige as phase two began, in turn from a seat that moves on each "
            "round."
        ),
        N_(
            "Decide undoes a failure's penalties, with all that was shared. It cannot revive an annulled "
            "memorial."
        ),
        N_(
            "A closed Garden breaks every run of visits. The visit at which a Cabinet member retires is the "
            "first of its next run."
        ),
        N_(
            "A suspension of the Emperor's abilities starts at the next Garden in which he could have "
            "declared an ability. A second crisis does not add to the first."
        ),
        N_(
            "Every claim spends all the claimant's prestige. If several can claim, they do it in secret. A "
            "higher claim does not prolong the last rounds."
        ),
    ),
    "prestige-rulings": (
        N_("Rulings on prestige"),
        N_(
            "Salaries can be blocked, shifted and shared like any gain. Shares are rounded towards zero. "
            "When a shift or a pool does not divide evenly, the points left over go first to the minister "
            "whose gain or loss it was."
        ),
        N_(
            "A blocked gain is shared with nobody. A blocked minister still receives shares of other "
            "ministers' gains."
        ),
        N_(
            "An officer who is bound to a patron succeeds whenever the patron's order or memorial does. The "
            "reward counts as the officer's own gain, not as a share: it can be blocked and shared, and a "
            "block on the patron does not stop it."
        ),
        N_(
            "A bond, and War's stance, stand until changed, which spares a question each round. War cannot "
            "shift a loss from a strike."
        ),
        N_(
            "The Empress takes nothing from another minister's order, memorial, power or faction. She may "
            "try for an heir without being a visitor, and cannot redirect an ability onto herself."
        ),
    ),
    "office-rulings": (
        N_("Rulings on offices"),
        N_("Works chooses the length of each repair."),
        N_(
            "The Brocade Guard works like the Emperor's Behead, except for its cost: the same crises suspend "
            "it, the same powers answer it, and it brings the same rewards. If it is cancelled, it is not "
            "used up."
        ),
        N_(
            "The Prince's Behead costs the throne the same stability. It is a minister's power, so no "
            "reaction answers it, and it cannot reach the Empress."
        ),
        N_("Between the Prince and the Eunuchs, a tie is a win for neither, and a vacant office loses."),
        N_(
            "A copy gives an office's powers without its bans or burdens, but not the Crown Prince's Order, "
            "heirs, or the Prince's voice and Behead. It lasts while the Emperor's abilities are suspended, "
            "so a power that answers the Emperor's abilities is not worth copying."
        ),
        N_(
            "Cutting the Eunuchs costs the Emperor {cut_instability} stability. It is not an ability, so "
            "nothing suspends or answers it."
        ),
    ),
}
_DAGGER = N_("† marks a house rule or number, which the original game leaves open.")

BROKEN = {
    "orders": "not_its_duty",
    "audience": "takes_no_orders outside_duties faction_full",
    "memorials": "at_most_half submits_no_memorials another_branch",
    "garden": "only_in_the_garden two_different_visitors cabinet_s_own_task",
    "stability": "in_a_crisis",
    "aim": "claim_too_high",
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


def facts(tr: Translator, board: Board) -> dict[str, object]:
    numbers = board.rules.numbers
    goals = {"goals": tr.commas(map(tr.number, numbers.goals)), "least_goal": min(numbers.goals)}
    return msgspec.structs.asdict(numbers) | goals


def sections(tr: Translator, board: Board) -> list[Section]:
    published = tr(
        "Once all are in, each vote will be published with the voter's name."
        if names_voters(board)
        else "A secret vote publishes only how many backed each side. A minister may abstain in secret too, "
        "or else in the open."
    )
    more = {
        "tasks": [published],
        "memorials": [published],
        "garden": [
            f"{tr.stopped(power_name(tr, each))} {about(tr, board, each, marked=True)}" for each in ABILITIES
        ],
        "stability": [" ".join(_crises(tr, board))],
    }
    own = facts(tr, board)

    def completed(section: Section) -> Section:
        paragraphs = [*section.paragraphs, *more.get(section.id, ())]
        if section.id != "board" and any("†" in each for each in paragraphs):
            paragraphs.append(Footnote(tr(_DAGGER)))
        return replace(section, paragraphs=paragraphs)

    posts = (
        Section(
            original(tr, TITLES[post].chinese, " ") + tr(TITLES[post].short),
            [
                *{tr(TITLES[post].english)} - {tr(TITLES[post].short)},
                *powers_in_full(tr, board, post, marked=True),
            ],
            post,
            tr("The offices"),
        )
        for post in POSTS
    )
    return [
        *map(completed, (*rulebook.sections(tr, {BASICS: _BASICS, PLAY: _PLAY}, own), *posts)),
        *rulebook.sections(tr, {RULINGS: _FINE_POINTS}, own),
    ]
