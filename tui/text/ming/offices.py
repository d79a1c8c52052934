"""The offices and their powers. Every number in a description is the game's own."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.ming.office import Hindrance, offices, powers_of
from engine.ming.rules import EMPEROR, Numbers, Post
from engine.ming.stability import is_suspended
from engine.ming.state import Board
from tui.text.translator import N_, Translator

# The numbers that the original gives.
PUBLISHED = frozenset(
    [
        "starting_prestige",
        "starting_stability",
        "memorial_fee",
        "heeded_above",
        "scorned_below",
        "cabinet_visits",
        "goals",
        "marks",
        "bonus_rounds",
        "revision_rounds",
        "pool_rounds",
        "threat_instability",
        "heir_every",
        "heir_income",
        "stipend",
        "stipend_from",
        "favour_from",
        "brocade_from",
        "brocade_every",
        "copy_rounds",
    ]
)


class Title(NamedTuple):
    chinese: str
    english: str
    short_chinese: str
    short: str


THRONE = Title("皇帝", N_("The Emperor"), "皇帝", N_("Emperor"))
TITLES: dict[Post, Title] = {
    "personnel": Title("吏部", N_("Ministry of Personnel"), "吏部", N_("Personnel")),
    "revenue": Title("戶部", N_("Ministry of Revenue"), "戶部", N_("Revenue")),
    "rites": Title("禮部", N_("Ministry of Rites"), "禮部", N_("Rites")),
    "war": Title("兵部", N_("Ministry of War"), "兵部", N_("War")),
    "justice": Title("刑部", N_("Ministry of Justice"), "刑部", N_("Justice")),
    "works": Title("工部", N_("Ministry of Works"), "工部", N_("Works")),
    "review": Title("大理寺", N_("Court of Review"), "大理寺", N_("Review")),
    "xuanzheng": Title("宣政院", N_("Xuanzheng Bureau"), "宣政院", N_("Xuanzheng")),
    "guard": Title("京衛指揮使", N_("Capital Guard"), "京衛", N_("Guard")),
    "armies": Title("五軍督護使", N_("Five Armies"), "五軍", N_("Armies")),
    "frontier": Title("羈縻州督威使", N_("The Frontier"), "羈縻州", N_("Frontier")),
    "tutor": Title("龍子師", N_("The Crown Prince's Tutor"), "龍子師", N_("Tutor")),
    "empress": Title("皇后", N_("The Empress"), "皇后", N_("Empress")),
    "prince": Title("親王府", N_("The Prince"), "親王府", N_("Prince")),
    "eunuchs": Title("太監司", N_("The Eunuchs"), "太監司", N_("Eunuchs")),
}
SHORT: dict[str, str] = {post: title.short for post, title in TITLES.items()}
BRANCHES = {"civil": N_("Civil"), "military": N_("Military"), "inner": N_("Inner court")}

POWERS = {
    "behead": (
        N_("Behead"),
        N_("A minister loses {behead_loss} prestige, and the throne {behead_instability} stability."),
    ),
    "uphold": (N_("Uphold"), N_("A Cabinet term, or another running effect, lasts one more round.")),
    "decide": (
        N_("Decide"),
        N_("One of this round's failed memorials succeeds instead, and its penalties are undone."),
    ),
    "block": (
        N_("Block"),
        N_(
            "After your order: one minister gains nothing for the rest of the round, except as a share of "
            "another's gain."
        ),
    ),
    "bonus": (
        N_("Bonus"),
        N_(
            "After your order: gain {bonus} at the end of each of {bonus_rounds} rounds, starting with this "
            "one."
        ),
    ),
    "forbid": (N_("Forbid"), N_("Pay {forbid_cost} to cancel the ability that the Emperor has declared.")),
    "shift": (
        N_("Shift"),
        N_(
            "In the audience: keep your gains and losses, share them with the military, or pass them all "
            "on. It stands until you change it."
        ),
    ),
    "restraint": (
        N_("Restraint"),
        N_(
            "You lose {restraint_loss} whenever a military officer strikes. A loss from a strike cannot "
            "be shifted."
        ),
    ),
    "close_garden": (
        N_("Close the Garden"),
        N_(
            "As sole leader, once in {close_garden_every} rounds: nobody visits, every run of visits "
            "breaks, and no ability is used."
        ),
    ),
    "repair": (
        N_("Repair"),
        N_(
            "In the audience: start a repair of the palace. It yields {repairs} of both prestige and "
            "stability, more for a longer repair. Rounds of rest after it: {repair_rest}."
        ),
    ),
    "revise": (
        N_("Revise the law"),
        N_(
            "After your order: one minister loses {revision_loss} at the end of each of {revision_rounds} "
            "rounds, starting with this one."
        ),
    ),
    "pool": (
        N_("Pool"),
        N_(
            "After your order: for the next {pool_rounds} rounds, all but the Empress split every gain and "
            "loss equally."
        ),
    ),
    "bond": (
        N_("Bind"),
        N_(
            "In the audience: bind yourself to a civil officer, and take 1/{bond_divisor} of the reward "
            "whenever its order or memorial succeeds."
        ),
    ),
    "assassinate": (
        N_("Assassinate"),
        N_("In the audience: on a roll of {assassin_roll} or more, a civil officer loses {assassin_loss}."),
    ),
    "lay_down_arms": (
        N_("Lay down arms"),
        N_(
            "In the audience: the Emperor must agree, and War loses {arms_loss}, or refuse, and lose "
            "{arms_instability} stability."
        ),
    ),
    "raid": (N_("Raid"), N_("In the audience: Revenue loses {raid_loss}.")),
    "grant": (
        N_("Grant a memorial"),
        N_(
            "The Crown Prince's Order, one a round: let a minister submit one more memorial, after the "
            "others."
        ),
    ),
    "overrule": (
        N_("Overrule"),
        N_("The same Order can instead cancel a privilege that the Cabinet has announced."),
    ),
    "pupils": (
        N_("Pupils"),
        N_(
            "When a fellow faction member gains, you gain that amount times the faction's size, up to "
            "{most_pupils} a round."
        ),
    ),
    "stipend": (
        N_("Stipend"),
        N_("Gain {stipend} when a round ends with stability at {stipend_from} or more."),
    ),
    "threaten": (
        N_("Threaten"),
        N_("Pay {threat_cost}: the Emperor must cancel his ability, or lose {threat_instability} stability."),
    ),
    "redirect": (
        N_("Redirect"),
        N_("Or, once in {redirect_every} rounds, move his ability onto some other minister."),
    ),
    "heir": (
        N_("Heir"),
        N_(
            "In the Garden, once in {heir_every} rounds: a roll of {heir_roll} or more brings an heir. Each "
            "of up to {most_heirs} gives {heir_income} a round."
        ),
    ),
    "aloof": (
        N_("Aloof"),
        N_(
            "You take no gain or loss from other ministers, nor any share of theirs. The Emperor's "
            "abilities still reach you."
        ),
    ),
    "spoils": (N_("Spoils"), N_("Gain {spoils} whenever an ability of the Emperor's takes effect.")),
    "voice": (N_("Voice"), N_("You may submit a memorial in the round after a Behead.")),
    "sword": (
        N_("Sword"),
        N_(
            "When the Emperor's abilities are suspended and you have more prestige than the Eunuchs, you "
            "may Behead once, in the Garden, while it lasts."
        ),
    ),
    "favour": (N_("Favour"), N_("Gain {favour} when a round ends with stability at {favour_from} or more.")),
    "brocade": (
        N_("Brocade Guard"),
        N_(
            "While stability is at least {brocade_from} but below {favour_from}, the Emperor may Behead at "
            "no cost in stability, once in {brocade_every} rounds."
        ),
    ),
    "copy": (
        N_("Copy"),
        N_(
            "In the worst crisis, if you have more prestige than the Prince, copy another office's powers "
            "for {copy_rounds} rounds."
        ),
    ),
    "depots": (
        N_("Depots"),
        N_(
            "Once a round, while he has any stability, the Emperor may spend {cut_instability} of it to cut "
            "the Eunuchs' prestige by up to {most_cut}."
        ),
    ),
}
ABILITIES = ("behead", "uphold", "decide")

# Why a power is not ready, by the id of its hindrance.
HINDRANCES = {
    "resting": N_("Not again until round {number}."),
    "too_poor": N_("It takes {number} prestige."),
    "no_military": N_("There is no military officer at court."),
    "no_revenue": N_("Revenue is vacant."),
    "not_leader": N_("Only with the most prestige at court, and alone in that."),
    "under_way": N_("A repair is under way, and ends in round {number}."),
    "stability_low": N_("Only with stability at {number} or more."),
    "stability_high": N_("Only with stability below {number}."),
    "no_faction": N_("Only in a faction."),
    "enough_heirs": N_("There are heirs enough."),
    "no_beheading": N_("Only in the round after a Behead."),
    "no_crisis": N_("Only once it is won in a crisis."),
    "no_collapse": N_("Only as stability falls to {number}."),
    "in_a_crisis": N_("The Emperor's abilities are suspended."),
}


class Readiness(NamedTuple):
    """A power's state. `wait` says why it is not ready, and one that is not `chosen` acts by itself."""

    name: str
    about: str
    wait: str
    chosen: bool


@lru_cache(maxsize=512)
def with_numbers(tr: Translator, message: str, numbers: Numbers, marked: bool = False) -> str:
    """Translates a message and fills in the game's numbers. If `marked`, a † follows each house number."""

    def shown(name: str) -> str:
        value = getattr(numbers, name)
        figures = tr.commas(map(tr.number, value if isinstance(value, tuple) else (value,)))
        return f"{figures}†" if marked and name not in PUBLISHED else figures

    return tr(message, **{name: shown(name) for name in re.findall(r"\{(\w+)\}", message)})


def title_of(board: Board, seat: int) -> Title | None:
    office = board.seats[seat].office
    return THRONE if seat == EMPEROR else TITLES[office] if office else None


def short(tr: Translator, board: Board, seat: int) -> str:
    return tr(title.short) if (title := title_of(board, seat)) else ""


def power_name(tr: Translator, power: str) -> str:
    return tr(POWERS[power][0])


def about(tr: Translator, board: Board, power: str, marked: bool = False) -> str:
    return with_numbers(tr, POWERS[power][1], board.rules.numbers, marked)


def readiness(tr: Translator, board: Board, seat: int) -> list[Readiness]:
    held: list[tuple[str, Hindrance | None, bool]]
    if seat == EMPEROR:
        held = [(each, Hindrance("in_a_crisis") if is_suspended(board) else None, True) for each in ABILITIES]
        lent = ((power, other) for other in board.ministers for power in powers_of(board, other))
        held += [
            (power.id, power.hindrance(board, other), True) for power, other in lent if power.the_emperors
        ]
    else:
        own = powers_of(board, seat)
        held = [
            (each.id, each.hindrance(board, seat), bool(each.move) and not each.the_emperors) for each in own
        ]
    return [
        Readiness(
            power_name(tr, id),
            about(tr, board, id),
            tr(HINDRANCES[wait.id], number=wait.number) if wait else "",
            chosen,
        )
        for id, wait, chosen in held
    ]


def bans(tr: Translator, office: Post) -> str:
    unit = offices()[office]
    if not unit.submits_memorials:
        return tr("It takes no orders, and submits no memorials.")
    return "" if unit.takes_orders else tr("It takes no orders.")


def powers_in_full(
    tr: Translator, board: Board, office: Post, copied: bool = False, marked: bool = False
) -> list[str]:
    powers = (each for each in offices()[office].powers if each.copyable or not copied)
    said = (f"{tr.stopped(power_name(tr, each.id))} {about(tr, board, each.id, marked)}" for each in powers)
    return list(filter(None, ("" if copied else bans(tr, office), *said)))


def summary(tr: Translator, board: Board, office: Post, copied: bool = False) -> str:
    return " ".join(powers_in_full(tr, board, office, copied))
