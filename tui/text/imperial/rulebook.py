"""The rules, a section for each action, with the numbers that this game is played with."""

from collections.abc import Sequence

import msgspec

from engine.imperial.rules import FULL_POWER
from engine.imperial.state import Board
from tui.text import rulebook
from tui.text.imperial import names as n
from tui.text.rulebook import BASICS, PLAY, RULINGS, RULINGS_NOTE, Chapters, House, Ruling, Section
from tui.text.translator import N_, Translator

_AIM = (
    N_(
        "You are an investor, not a nation. Whoever has lent a nation most governs it, and makes all its "
        "choices, until someone lends it more. At the end each of your bonds scores its interest times its "
        "nation's factor, and each million in cash scores one."
    ),
    N_(
        "Nations gain power by taxing, and tax more with factories and with chips on seas and neutral lands. "
        "At any time you may give your own cash to any treasury, with g. It buys no credit."
    ),
)
_MAP = (
    N_(
        "Each nation has a letter: A, I, F, B, G and R. A2 is two Austrian armies, a2 two fleets, and A2! "
        "hostile armies. ■ is a factory and ▼ a shipyard; □ and ▽ are sites for them. ✕ marks a blocked "
        "province, and •A a chip."
    ),
    N_(
        "A harbour's ○ lies in the sea that it opens on. Arrows show the last maneuver, dotted for a convoy, "
        "and ✶ marks its battles."
    ),
    N_(
        "For a nation, 12×2 is its power and its factor. Tax is the revenue and the power that its next "
        "taxation would bring, with ! if that would end the game. Int is the interest on its bonds, with ! "
        "if its treasury is short of that. Army and Navy are its units and their limits."
    ),
    N_(
        "Credit is what each player has lent, with ⚑ for a government. Margin is the government's lead, with "
        "! if a rival can afford to outbid it. ◆ is the Investor card, and ♛ marks who would win now."
    ),
    N_("h, j, k and l pan the map, and v switches between it and the tables. Point at a region to read it."),
)
_RULES = {
    "setup": (
        N_(
            "Flags are dealt, each with a {flag_bond}m bond of its own and a {second_bond}m bond of another "
            "nation. In the advanced set-up each nation's bonds are offered instead, once round the table."
        ),
        N_(
            "With two, three, four, five or six players, each starts with {cash}, and pays for the dealt "
            "bonds out of that. In the advanced set-up, each starts with {advanced_cash}."
        ),
        N_("Each nation has one bond at each of these prices, with its interest in brackets: {bonds}."),
    ),
    "rondel": (
        N_(
            "The nations take turns in a fixed order. Each moves 1 to {most_steps} spaces clockwise, and "
            "takes that action. {free_steps} spaces are free, and each further one costs its government "
            "{step_cost}m. A nation's first move is to any space."
        ),
        Ruling(
            N_(
                "A nation cannot stop on Investor unless its treasury and its government can pay the "
                "other players' interest."
            )
        ),
    ),
    "factory": (
        N_(
            "For {factory_cost}m from the treasury, build one factory in a home province that is not blocked."
        ),
    ),
    "production": (
        N_("Each factory that is not blocked may make one unit, free, up to the nation's limits."),
        N_("The most armies and fleets that a nation may have are: {limits}."),
    ),
    "import": (
        N_(
            "Buy up to {most_imports} units, at {import_cost}m each from the treasury. Armies go in any home "
            "province that is not blocked, and fleets in any such harbour."
        ),
    ),
    "maneuver": (
        N_(
            "Fleets move first, each to one adjacent sea, or from harbour to that harbour's own. Then each "
            "army may step to adjacent land, or go by convoy across a chain of seas. A convoy needs one of "
            "the nation's fleets in each sea, and a fleet carries one army a turn."
        ),
        N_("Before and after its step, an army may ride the railway through its own unblocked provinces."),
        N_(
            "An army in a foreign province is hostile or friendly, and may later change its stance instead "
            "of moving. A hostile one blocks the province: no production, import, building, tax or "
            "railway. A nation's last working factory cannot be blocked."
        ),
        N_("{armies_to_destroy} hostile armies may destroy an undefended factory, and are lost with it."),
    ),
    "battle": (
        N_(
            "A battle costs each side one unit. The moving nation may attack wherever it shares a region. "
            "If it does not fight with a unit that arrives, each other nation there may attack that unit. "
            "Armies and fleets fight each other only in a harbour."
        ),
        Ruling(
            N_("Battles go one pair at a time, as each unit arrives. Other nations answer in their order.")
        ),
    ),
    "chips": (
        N_(
            "When a maneuver ends, each sea or neutral land with only one nation's units gets that nation's "
            "chip. A chip stays until it is replaced."
        ),
        Ruling(
            N_(
                "A nation that has placed all {chips} places no more, but still removes others'. If it has "
                "too few, its government chooses among the new regions."
            )
        ),
    ),
    "investor": (
        N_(
            "A nation that stops here pays each of its bonds' interest. The other players are paid first, "
            "and the government pays them from its own cash if the treasury cannot."
        ),
        N_(
            "Then, and also after a nation passes over this space, the holder of the Investor card "
            "receives {card_income}m and may buy one bond, or upgrade one for the difference. So may each "
            "player with no flag. Each flag then goes to whoever has more credit than its government, and "
            "the card moves on."
        ),
    ),
    "taxation": (
        N_(
            "Revenue is {factory_revenue}m for each working factory and {chip_revenue}m for each chip. The "
            "treasury receives that, less {unit_pay}m for each unit. The tax marker moves to the revenue, "
            "between {lowest_tax} and {highest_tax}, and the government receives {tax_bonus}m for each space "
            "that it rises. The nation gains one power for each space above {lowest_tax}."
        ),
    ),
    "over": (
        N_(
            "The game ends when a nation reaches {goal} power. A nation's factor is its power divided by "
            "{power_per_factor}, rounded down. A tie goes to whoever has lent most to the strongest nation, "
            "then to the next strongest."
        ),
        House(N_("A goal below {full_power}, chosen at set-up, makes a shorter game.")),
    ),
}
_SWISS_BANKS = N_(
    "In the later edition, a player with no flag may make a nation stop on Investor rather than pass it, "
    "if its treasury can pay all its interest."
)
_TOP_UP = N_("A Swiss Bank may first give the treasury what it lacks to pay that interest.")
_NO_CARD = N_(
    "Without the Investor card, every player may invest in a nation after its turn, and a "
    "player with no flag in any. The Investor space only pays interest."
)

_BASICS: Chapters = {"aim": (N_("The aim"), *_AIM), "board": (N_("Reading the map"), *_MAP)}

_FINE_POINTS: Chapters = {
    "variants": (N_("Variants"), _SWISS_BANKS, _NO_CARD),
    "rulings": (
        N_("Rulings"),
        RULINGS_NOTE,
        N_(
            "Stance belongs to each army. Changing it takes that army's move, and turning hostile counts as "
            "arriving."
        ),
        N_(
            "An army that leaves one factory unblocks it before it enters the next, so it may be hostile "
            "there."
        ),
        N_(
            "If challengers tie for a flag, it goes to the first of them clockwise from the Investor card "
            "or, without the card, from the government."
        ),
        N_(
            "Without the card, a nation with no government can still be invested in at its place in the "
            "order."
        ),
        N_("A stop forced by a Swiss Bank is free. The banks are asked clockwise from the Investor card."),
        N_(
            "If nobody buys a bond in the advanced set-up, the offers are run again. No gifts are made "
            "during set-up."
        ),
        N_("Nations of equal power break ties in nation order, and players who still tie share their place."),
    ),
}

BROKEN = {
    "rondel": "rondel_too_far interest_unpayable",
    "maneuver": "fleets_first harbour_s_own_sea one_sea_at_a_time no_route last_factory no_unit_to_move "
    "cannot_destroy province_blocked",
    "production": "unit_limit",
    "investor": "bond_sold bad_upgrade",
}


def facts(tr: Translator, board: Board) -> dict[str, object]:
    rules = board.rules
    return msgspec.structs.asdict(rules.numbers) | {
        "cash": _millions(tr, rules.edition.cash),
        "advanced_cash": _millions(tr, rules.numbers.advanced_cash),
        "bonds": tr.commas(tr.remarked(n.money(tr, p), n.money(tr, i)) for p, i in rules.edition.bonds),
        "limits": tr("; ").join(
            tr("{nation} {armies} and {fleets}", nation=n.nation(tr, c.id), armies=c.armies, fleets=c.fleets)
            for c in rules.charters
        ),
        "chips": rules.edition.chips,
        "goal": rules.goal,
        "full_power": FULL_POWER,
    }


def _millions(tr: Translator, amounts: Sequence[int]) -> str:
    *firsts, last = (n.money(tr, amount) for amount in amounts)
    return tr("{firsts} or {last}", firsts=tr.commas(firsts), last=last)


def sections(tr: Translator, board: Board) -> list[Section]:
    play = {phase: (n.PHASES[phase], *text) for phase, text in _RULES.items()}
    fine_points = dict(_FINE_POINTS)
    if board.rules.revision >= 2:
        fine_points["variants"] = (N_("Variants"), _SWISS_BANKS, _TOP_UP, _NO_CARD)
    return rulebook.sections(tr, {BASICS: _BASICS, PLAY: play, RULINGS: fine_points}, facts(tr, board))
