"""The rules, a section for each phase, with the numbers that this game is played with."""

import msgspec

from engine.doges.state import Board, Phase
from tui.text import rulebook
from tui.text.rulebook import BASICS, PLAY, RULINGS, RULINGS_NOTE, Chapters, House, Section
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

_RULES: dict[Phase, tuple[str, ...]] = {
    "upkeep": (
        House(N_("Everyone starts with {starting_wary} wary, and receives {income} in each later round.")),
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
    ),
}


_BY_POST = (
    House(
        N_(
            "In a postal game you have one long turn, in which you obey or refuse last round's cards, "
            "discard, renew your decree, run errands, buy any number of cards, and propose. Last round's "
            "cards affect you as you answer, by amounts worked out when that round ended. A revolt breaks "
            "out only as a turn ends: a card that starts one fills the unrest."
        )
    ),
    N_(
        "Oratory is rolled just before the last seat's turn. That seat stakes first, the river moves, and "
        "the stakes go back round the table. At an open table corruption is open too, and whoever staked "
        "later corrupts first. You may defame only if that could put your card ahead of the finalist."
    ),
)

_BASICS: Chapters = {
    "aim": (N_("The aim"), *_AIM),
    "board": (
        N_("Reading the board"),
        N_(
            "The river's cards are at the top, cheapest on the left. Then come the decree, the contest for "
            "it, and a line for each seat. “1st” marks the seat that opens this round."
        ),
        N_(
            "In a bid, ▒ is oratory, █ is staked doges, and ░ is doges lost to corruption or defamation. » "
            "marks the card in front."
        ),
    ),
}

_FINE_POINTS: Chapters = {
    "post": (
        N_("By post"),
        *_BY_POST,
        N_(
            "A ♛ decree that would lapse is renewed at upkeep. After the last round everyone answers at once."
        ),
    ),
    "rulings": (
        N_("Rulings"),
        RULINGS_NOTE,
        N_("Doges are staked and corrupted in tens. The same errand may be run twice."),
        N_(
            "A revolt blocks the cheapest slots that are still open, empty ones included. A blocked gap is "
            "filled by a draw."
        ),
        N_(
            "Whoever sends troops buys next, and so has the first chance at the reopened slots: one card, as "
            "on any turn."
        ),
        N_(
            "Only a proposal can be backed, not the standing decree. A shared stake loses each ten from its "
            "largest share."
        ),
        N_("Doges that an author adds to its decree in a contest stay on it, and are lost if it falls."),
        N_(
            "A decree that nobody speaks for still counts as the leader or the runner-up, but cannot corrupt."
        ),
        N_(
            "If two corruption orders draw on one stake, the leader's is served first, and nobody pays for "
            "doges not moved."
        ),
        N_("A defamer pays for the whole roll, even if the stake was smaller."),
        N_("An author's new card beats its own decree in a tie."),
        N_("A ♛ decree that lapses at upkeep pays no seal at that upkeep."),
        N_(
            "A decree applies in every round, starting with that of its enactment. Its changes to prices, "
            "oratory, hand limits and half-moons hold while it stands. No card takes a seat's last "
            "half-moon."
        ),
        N_(
            "A one-shot conflicts with the decree where one gives a seat what the other takes from it. Only "
            "the one-shot then applies to that seat, in that matter. What an author seizes from others "
            "does not count as a gift."
        ),
        N_(
            "Each card refused costs its own wedge. A seat is asked only about cards that harm it, since "
            "refusing any other could only lose."
        ),
        N_(
            "Heresy cannot take a final score below zero. Seats that tie on seals, doges and wary share "
            "their place."
        ),
    ),
}

BROKEN = {
    "buying": "too_dear slot_blocked slot_empty errands_come_first already_scholar no_heresy no_revolt_there",
    "proposals": "not_in_hand crown_needs_doges aim_at_a_rival",
    "bidding": "bidders_do_not_back too_few_doges doges_in_tens",
    "corruption": "only_staked_doges",
    "obedience": "own_card wheel_full",
    "discard": "discard_to_limit",
}


def facts(tr: Translator, board: Board) -> dict[str, object]:
    numbers = msgspec.structs.asdict(board.rules.numbers)
    return numbers | {"rounds": board.rules.rounds, "unrest_limit": board.unrest_limit}


def sections(tr: Translator, board: Board) -> list[Section]:
    play = {str(phase): (PHASES[phase], *rules) for phase, rules in _RULES.items()}
    return rulebook.sections(tr, {BASICS: _BASICS, PLAY: play, RULINGS: _FINE_POINTS}, facts(tr, board))
