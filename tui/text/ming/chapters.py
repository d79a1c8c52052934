"""The rulebook's text. † marks what is not in the original."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from tui.text.rulebook import RULINGS_NOTE
from tui.text.translator import N_


class Revised(NamedTuple):
    """A paragraph as it has been since revision 3, and as it is in an older game, if it is there at all."""

    now: str
    before: str = ""


Drafted: TypeAlias = Mapping[str, tuple[str | Revised, ...]]

BASICS: Drafted = {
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
            "Each minister has one figure, its prestige, which its token on the track follows towards the "
            "three goals. A claim spends it all, and stars then show the claim. If the game ends with that "
            "round, the figure stays as it was."
        ),
        N_(
            "A letter is a faction, ✿ a Garden visit, ★ a claim, ♥ an heir, ∞ a bond and ⇄ War's shift. "
            "Running effects are ◆ Cabinet, ⊘ blocked, ▲ bonus, ▼ revised, ⌂ repair, ≈ pool, ✎ voice, "
            "† sword and © copy. The stamp 准 means success, and 駁 failure."
        ),
        Revised(
            N_(
                "令 marks the holder of the Crown Prince's Order. Troubles lie at the foot of the stage, "
                "each with its harm and what would end it."
            )
        ),
        N_(
            "The figures on a card or in a hint are what it would do as the court stands now, after every "
            "block, shift, share and bond. What happens before it is settled can still change them."
        ),
    ),
}

PLAY: Drafted = {
    "orders": (
        N_("Phase one: orders"),
        Revised(
            N_(
                "The Emperor issues one order for every {ministers_per_order} ministers†, each chosen "
                "from {orders_drawn}†, and names any minister who takes orders."
            ),
            N_(
                "The Emperor issues one order for every {ministers_per_order} ministers†, each chosen from "
                "{orders_drawn}†, and names an officer responsible. A vacant office's orders are open to any "
                "civil officer."
            ),
        ),
        Revised(
            N_(
                "An order's proper office is printed on it. Anyone else needs a roll that is higher by "
                "{improper_roll}†."
            )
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
        Revised(
            N_(
                "Once the orders are out, every minister may use its powers, propose or leave a faction, "
                "and ask for one task. The proper office asks free of charge. A civil officer pays "
                "{vacant_task}† for a vacant office's task, and any other task costs {outside_duties}†. "
                "Only a minister who gets the task pays."
            ),
            N_(
                "Once the orders are out, every minister may use its powers, propose or leave a faction, and "
                "last of all ask for one task. A task outside its duties costs {outside_duties}†, if it gets "
                "it."
            ),
        ),
        N_(
            "A faction has up to {largest_faction} members†, who must all agree. Each also takes "
            "1/{faction_divisor}† of the others' gains and losses. Costs are never shared."
        ),
        Revised(
            N_(
                "The Crown Prince's Order is the Tutor's. With no Tutor, it goes each round to the "
                "minister with least prestige†. In the audience, its holder may grant any minister one "
                "more memorial. Or else the holder may keep it, to cancel one privilege of the Cabinet in"
                " that round."
            )
        ),
    ),
    "tasks": (
        N_("Disputed tasks"),
        Revised(
            N_(
                "If several ministers are responsible for a task, or ask for it, the Emperor names one. "
                "The uninvolved vote, and more than half of them override him, with at least "
                "{fewest_votes}† votes. The Cabinet overrides both. All of a phase's disputes are voted "
                "on together."
            ),
            N_(
                "If several ministers are responsible for a task, or ask for it, the Emperor names one. The "
                "uninvolved vote in secret, and more than half of them override him. The Cabinet overrides "
                "both."
            ),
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
        Revised(
            N_(
                "On the Emperor: with prestige above {heeded_above}, every minister gains alike, and the "
                "author has its fee back†. The gain is {remonstrance_share}† for the round's first such "
                "memorial, and {later_remonstrance_share}† for each of the next {later_remonstrances}†. "
                "Below {scorned_below}, everyone loses {remonstrance_penalty}†. In between, only the "
                "author does."
            ),
            N_(
                "On the Emperor: with prestige above {heeded_above}, the author gains "
                "{remonstrance_reward}†. The other ministers gain {remonstrance_share}† for the round's "
                "first such memorial, and {later_remonstrance_share}† for each of the next "
                "{later_remonstrances}†. Below {scorned_below}, everyone loses {remonstrance_penalty}†. In "
                "between, only the author does."
            ),
        ),
        Revised(
            N_(
                "Against a minister of the same branch: the challenger chooses between comparing prestige"
                " and a vote of the branch. If the vote is level, prestige decides, and the defender wins"
                " a tie. The winner gains {impeachment_stake}†, and the loser loses as much."
            ),
            N_(
                "Against a minister of the same branch: the challenger chooses between comparing prestige "
                "and a secret vote of the branch. If the vote is level, prestige decides, and the defender "
                "wins a tie. The winner gains {impeachment_stake}†, and the loser loses as much."
            ),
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
        Revised(
            N_(
                "Those who can react are asked together. A reaction that an earlier one has made needless"
                " costs nothing, and is not used up."
            )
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

FINE_POINTS: Drafted = {
    "rulings": (
        N_("Rulings on orders"),
        RULINGS_NOTE,
        N_(
            "Each order is picked from its own cards. An issued order comes again only once the deck has "
            "run out."
        ),
        Revised(
            N_(
                "If the Emperor names a proper office, any other that is printed on the order contends "
                "for it too. If he names someone else, a proper office contends only by asking."
            ),
            N_(
                "Every minister whose office is named on an order contends for it. If one of those offices "
                "is vacant, any civil officer may be named, or ask for free."
            ),
        ),
        N_("A minister asks for one task a round. One whom the Cabinet names unasked pays nothing."),
        N_("A majority is more than half of all the uninvolved, abstainers included."),
        N_(
            "“After an order” is after the office's own roll, whether it succeeds or fails. Using a power "
            "again lengthens its effect, and never doubles it."
        ),
        N_("Players who choose their offices may choose any, so long as one is a civil office."),
        Revised(
            N_(
                "Revenue's bonus and the Empress's try for an heir cost nothing, so they are taken "
                "without asking."
            )
        ),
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
        Revised(
            N_(
                "Every claim spends all the claimant's prestige. If several can claim, they do it at "
                "once, and in secret unless the table is open. A higher claim does not prolong the last "
                "rounds."
            ),
            N_(
                "Every claim spends all the claimant's prestige. If several can claim, they do it in secret."
                " A higher claim does not prolong the last rounds."
            ),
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
        Revised(
            N_(
                "What a memorial on the Emperor gives to everyone, or takes from everyone, can be blocked"
                " but is not shifted or shared. Nor is the returned fee."
            )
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
