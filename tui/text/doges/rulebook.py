"""The rules, a section for each phase, with the numbers that this game is played with."""

import msgspec

from engine.doges.rules import TEN
from engine.doges.state import Board, Phase
from tui.text import rulebook
from tui.text.doges.fine_points import FINE_POINTS, ONLY_PROPOSALS
from tui.text.rulebook import BASICS, PLAY, RULINGS, Chapters, House, Section
from tui.text.translator import N_, Translator

PHASES: dict[Phase, str] = {
    "upkeep": N_("Upkeep"),
    "buying": N_("Buying"),
    "proposals": N_("Proposals"),
    "bidding": N_("Bidding"),
    "corruption": N_("Corruption"),
    "defamation": N_("Defamation"),
    "enactment": N_("Enactment"),
    "obedience": N_("Obey or refuse"),
    "discard": N_("Discard"),
    "river": N_("The river moves"),
    "over": N_("The end"),
}

_AIM = (
    N_(
        "Win the most seals. Each round you buy privileges from the river, which also brings you doges. "
        "You then propose one, and stake doges to make it the decree. The winner gains {enactment_seals} "
        "seals, and the decree binds everyone, every round, until another replaces it."
    ),
    N_(
        "Every card has two effects. Mostly one, ♥, serves the common good and earns its author seals; the "
        "other, †, is selfish. You announce one and secretly choose either. ♛ marks a one-shot."
    ),
    N_(
        "Wary is money (k is a thousand), ◆ doges are influence, ✦ seals are victory points, ◐ half-moons "
        "are time, and ▲ wedges are heresy."
    ),
    N_(
        "On a card, Leader and Last go by seals, and Richest and Poorest by wary; seats that tie all count. "
        "Heretics have a wedge or more. Target is a rival whom the author picks in secret."
    ),
)

_BACK_THE_DECREE = House(
    N_(
        "You may back the decree in the same way, while another seat's card challenges it. You gain the seal "
        "only if it serves the common good, and holds where it would have fallen without its backers. If it "
        "holds, your doges stay on it. If it falls, you take back what remains."
    )
)
_TAKE_CARD_BACK = House(
    N_(
        "Instead of staking on your proposal, you may take it back into your hand and back another's card. "
        "Its true effect stays secret. You cannot once another seat has backed it. If stakes are secret, "
        "whoever backs a card that is taken back keeps the doges."
    )
)
_LEAST_BACKING = House(N_("A backer stakes at least {least_backing} doges, or all that it has."))
_HEAD_START = House(N_("Later seats start with doges. From the first seat on, they have {starting_doges}."))
_SOLD_OUT = House(N_("If no card is for sale on your first turn, you take {sold_out_doges} doges instead."))
_LAST_DECREE_PAYS = House(
    N_("As the game ends, a decree that serves the common good pays its author once more.")
)

_RULES: dict[Phase, tuple[str, ...]] = {
    "upkeep": (
        House(N_("Everyone starts with {starting_wary} wary, and receives {income} in each later round.")),
        _HEAD_START,
        N_(
            "The decree loses {upkeep} doges, and its author may put {upkeep} back. A permanent decree "
            "stands even with none. A ♛ decree with none lapses."
        ),
        N_(
            "A decree that still stands and truly serves the common good then pays its author "
            "{common_good_seals} seal."
        ),
    ),
    "buying": (
        N_(
            "In turn, buy one card or be done, round and round until all are done. A dearer slot brings more "
            "doges. You may buy past your hand limit: you discard later, and keep the doges."
        ),
        _SOLD_OUT,
        N_(
            "You have {half_moons} half-moons a round. You need one left to be at the palace, where you buy, "
            "propose, bid and defame. Each one spent takes {half_moon_oratory} off your oratory this round."
        ),
        House(
            N_(
                "Before your first purchase you may run errands, for a half-moon each. Tax your "
                "lands for {tax} wary and one unrest. Send troops to reopen blocked slots, at {repair_cost} "
                "each. Do penance to remove a wedge. Study, for {study_cost}, to become a scholar."
            )
        ),
        N_(
            "A revolt blocks one to four open slots, cheapest first, and their cards are neither sold nor "
            "moved."
        ),
        House(N_("A card, or unrest of {unrest_limit}, starts a revolt and clears the unrest.")),
    ),
    "proposals": (
        N_(
            "In turn, you may propose one card from your hand. Announce either effect, truthfully or not, "
            "and secretly choose the one that will really apply. Your secret choice is revealed only if the "
            "card takes effect, so a losing bluff is never found out."
        ),
        N_(
            "While a decree stands, a ♛ card is a one-shot: it skips the contest, costs no doges, earns no "
            "seals, and takes effect this round only. With no decree it enters the contest."
        ),
        House(N_("A ♛ card in the contest needs a stake of at least {crown_stake} doges.")),
    ),
    "bidding": (
        N_(
            "Your bid is oratory plus the doges that you stake, in tens. Oratory is a die of 10 to 100, "
            "less {half_moon_oratory} for each half-moon spent and {wedge_oratory} for each wedge, and "
            "never below zero."
        ),
        N_(
            "At an open table, stakes are made in turn. Otherwise they are made in secret, and revealed "
            "together."
        ),
        N_(
            "The decree defends with the doges on it. If its author is present and has no other "
            "card in the contest, the author also rolls for it and may add doges, which then share its "
            "fate."
        ),
        House(
            N_(
                "If backing is on and you have no card in the contest, you may stake behind "
                "another's proposal. "
                "If it is enacted for the common good and you staked {backer_stake} or more, you "
                "gain {backer_seals} seal. If it loses, you take back what remains."
            )
        ),
        _LEAST_BACKING,
        _BACK_THE_DECREE,
        _TAKE_CARD_BACK,
    ),
    "corruption": (
        N_(
            "The leader and the runner-up each give a secret order. For each {corruption_cost} wary, paid to "
            "the bank, 10 doges move from one rival's stake to your own. Oratory and doges not staked are "
            "out of reach."
        ),
        N_(
            "If both orders draw on one stake, the leader's is served first, and the runner-up pays only "
            "for what it gets. A stake with backers loses each ten from its largest share."
        ),
    ),
    "defamation": (
        N_(
            "The card now in front is the finalist. Each loser in turn may defame it once, and its author "
            "cannot answer. Roll 10 to 100 and pay {defamation_cost} wary for each ten, as far as your "
            "purse goes: that many doges leave the finalist's stake for the bank."
        ),
        N_(
            "If the finalist is the standing decree, everyone else at the palace may defame it, challenged "
            "or not."
        ),
    ),
    "enactment": (
        N_(
            "The highest total wins, and turn order breaks ties. A new decree earns {enactment_seals} "
            "seals, keeps its stake, and shows its true effect. The old decree and its doges are lost. A "
            "decree that holds earns nothing new."
        ),
        N_(
            "Losers take back their cards and what remains of their stakes. One-shots then show their true "
            "effects."
        ),
    ),
    "obedience": (
        N_(
            "You may refuse another's decree or one-shot that harms you. You escape all of it, the good "
            "with the bad, and take a wedge of heresy for each card refused, in every round that you "
            "refuse it."
        ),
        House(
            N_(
                "The wheel has {wheel} wedges, and with a full wheel you must obey. Each wedge takes "
                "{wedge_oratory} off your oratory, and every {wedges_per_seal} cost a seal at the end."
            )
        ),
        N_(
            "The decree and the one-shots then take effect together, all worked out from the same position, "
            "and nothing falls below zero. Where a one-shot gives a seat what the decree takes, or takes "
            "what it gives, only the one-shot applies. Changes to prices, oratory, hands and half-moons last "
            "while the card does."
        ),
    ),
    "discard": (
        N_("Discard down to your hand limit of {hand_limit}. You keep the doges that came with the cards."),
        House(N_("A scholar's limit is {scholar_hand_limit}.")),
    ),
    "river": (
        N_(
            "Cards slide toward the cheap end, past any that are blocked, and the gaps are filled from the "
            "deck. The next seat opens the next round."
        ),
    ),
    "over": (
        House(
            N_(
                "The game ends after round {rounds}, when every seat has opened equally often. Every "
                "{wedges_per_seal} wedges then cost a seal. Most seals wins, then most doges, then most wary."
            )
        ),
        _LAST_DECREE_PAYS,
    ),
}


_BASICS: Chapters = {
    "aim": (N_("The aim"), *_AIM),
    "board": (
        N_("Reading the board"),
        N_(
            "The river is at the top, cheapest on the left. Under it lie the decree and the cards that "
            "challenge it, each with both effects. The bright one, marked ▸ or ◂, is announced or in force."
        ),
        N_(
            "Each seat has a mat. “1st” marks the seat that opens this round. Its cards that have taken "
            "effect are marked in order: ✓ for one that did as it announced, and ✗ for a bluff."
        ),
        N_(
            "Bots remember those marks. They back a seat whose latest word was good, and they turn on one "
            "whose bluff they backed or suffered, until it has made amends with true ♥ cards."
        ),
        N_(
            "In a bid, ▒ is oratory, █ is staked doges, and ░ is doges lost to corruption or defamation. » "
            "marks the card in front."
        ),
    ),
}

BROKEN = {
    "buying": "too_dear slot_blocked slot_empty errands_come_first already_scholar no_heresy no_revolt_there",
    "proposals": "not_in_hand crown_needs_doges aim_at_a_rival",
    "bidding": "bidders_do_not_back take_card_back_first card_is_backed decree_unchallenged too_few_doges "
    "doges_in_tens",
    "corruption": "only_staked_doges",
    "obedience": "own_card wheel_full",
    "discard": "discard_to_limit",
}


def facts(tr: Translator, board: Board) -> dict[str, object]:
    numbers = msgspec.structs.asdict(board.rules.numbers)
    numbers["starting_doges"] = tr.series(map(tr.number, numbers["starting_doges"][: len(board.seats)]))
    return numbers | {"rounds": board.rules.rounds, "unrest_limit": board.unrest_limit}


def sections(tr: Translator, board: Board) -> list[Section]:
    play = {str(phase): (PHASES[phase], *rules) for phase, rules in _RULES.items()}
    parts = {BASICS: _BASICS, PLAY: play, RULINGS: FINE_POINTS}
    return rulebook.sections(
        tr, {name: _in_force(board, part) for name, part in parts.items()}, facts(tr, board)
    )


def _in_force(board: Board, chapters: Chapters) -> Chapters:
    """The chapters without the rules that this game is not played by."""
    numbers = board.rules.numbers
    applies = {
        ONLY_PROPOSALS: not numbers.back_the_decree,
        _BACK_THE_DECREE: numbers.back_the_decree,
        _TAKE_CARD_BACK: numbers.take_card_back,
        _HEAD_START: any(numbers.starting_doges[: len(board.seats)]),
        _LEAST_BACKING: numbers.least_backing > TEN,
        _SOLD_OUT: numbers.sold_out_doges > 0,
        _LAST_DECREE_PAYS: numbers.last_decree_pays,
    }
    return {id: tuple(each for each in texts if applies.get(each, True)) for id, texts in chapters.items()}
