"""Things that people have proposed in public games of Nomic, each enacted and then seen at work.

They are moved into this game's world, and no human enforces any part of them.
"""

import pytest

from engine.law import books
from engine.law import moves as m
from tests.engine.law.realm import ANN, BO, CY, DI, EMPEROR, Realm
from tests.support import refused


def enacted(clauses, realm=None):
    """Ann proposes it, earns 3 gold, and it is Bo's turn."""
    return (realm or Realm()).propose(clauses)


def test_paying_to_wipe_out_a_black_mark():
    realm = enacted(
        "Every player has a counter called black marks. "
        "When a proposal is refused: the author gains 1 black mark. "
        "Any player who has a black mark may wipe out a mark at any time, for 2 gold: "
        "the player loses 1 black mark."
    )
    assert not realm.may("wipe out a mark")
    realm.propose(ruling=m.Refuse())
    assert (realm.count("black marks", BO), realm.board.gold[BO]) == (1, 9)
    realm.aside(BO, m.Use("wipe out a mark"))
    assert (realm.count("black marks", BO), realm.board.gold[BO]) == (0, 7)


def test_chariots_on_a_road_that_gold_extends():
    realm = enacted(
        "Every player has a counter called miles. The table has a counter called road, starting at 2. "
        "Any player may drive, choosing the distance from 1 to the road minus the player's miles, "
        "for the distance: "
        "the player gains the distance in miles. "
        "Any player may build a stretch, for 2 gold: the table gains 1 road."
    )
    assert {move.first for move in realm.offered(m.Use) if move.move == "drive"} == {1, 2}
    assert not realm.use("drive", 2).may("drive")
    realm.use("build a stretch").use("drive", 1)
    assert (realm.count("miles", BO), realm.count("road", books.TABLE), realm.board.gold[BO]) == (3, 3, 5)


def test_a_roaming_pirate_duels_a_random_player_where_he_turns_up():
    realm = enacted(
        "Every player has a counter called province, starting at 1. "
        "Any player may travel once a turn, choosing the place from 1 to 3: "
        "set the player's province to the place. "
        "When a round starts: roll 1d3; let the victim be a random player whose province is the roll; "
        "if the victim exists: if 1d6 is more than 4, the victim gains 2 gold, "
        "otherwise the victim loses 3 gold."
    )
    realm.use("travel", 2).passes().use("travel", 2).next_round()
    assert realm.roll(2).roll(2).roll(1).gold == [13, 10, 7, 10]
    assert realm.next_round().roll(3).due == [ANN]


def test_founding_a_clan_needs_an_accepted_proposal():
    realm = enacted("Nobody may found a clan unless the player has an accepted proposal.")
    with refused("banned"):
        realm.clan()
    assert realm.to(ANN).clan(BO).holders("Baron") == [ANN]


def test_an_appeal_to_the_last_five_successful_proposers():
    realm = enacted(
        "When a proposal is refused: "
        'ask the authors of the last 5 laws whose author is a player "Shall it pass on appeal?" needing '
        "100 percent; "
        "if the ballot passes, accept the proposal."
    )
    laws = realm.propose().newest
    assert realm.propose(ruling=m.Refuse()).due == [ANN, BO]
    assert realm.vote(True, False).newest == laws
    assert realm.propose(ruling=m.Refuse()).vote(True).newest == laws + 1


def test_probation_after_two_refusals_running_until_three_proposals_pass():
    realm = enacted(
        "Every player has a counter called streak. Every player has a counter called merits. "
        "Probationer is a title. "
        "Every Probationer is exempt from law 21 and law 28. "
        "When a proposal is refused, unless the author is a Probationer: the author gains 1 streak; "
        "if the author has 2 streak, the author becomes a Probationer and loses all merits. "
        "When a proposal is accepted: the author loses all streak and gains 1 merit; "
        "if the author has 3 merits, the author ceases to be a Probationer."
    )
    for _ in range(3):
        realm.to(BO).propose(ruling=m.Refuse())
    assert (realm.holders("Probationer"), realm.board.gold[BO]) == ([BO], 8)
    assert [realm.to(BO).propose().holders("Probationer") for _ in range(3)] == [[BO], [BO], []]


def test_twice_a_game_a_clan_may_pay_to_cancel_an_attack():
    realm = Realm().clan(CY).enrich(40).aside(ANN, m.Deposit(1, 30))
    enacted(
        "Every clan has a counter called shields, starting at 2. "
        "Any player may attack, choosing the target from the clans: "
        "if the target has a shield and has 8 gold, "
        '(ask the target\'s Chief "Pay 8 gold to cancel the attack?"; '
        "if the ballot passes, the target pays 8 gold and loses 1 shield, stop); "
        "the player takes 3 gold from the target.",
        realm,
    )
    realm.use("attack", -1).vote(True).use("attack", -1).vote(False).use("attack", -1).vote(True)
    assert (realm.bank(), realm.board.gold[BO]) == (11, 13)
    assert (realm.use("attack", -1).due, realm.bank()) == ([BO], 8)


VIZIER = (
    "Grand Vizier is an office. "
    "The Emperor may name a Vizier, choosing the favourite from the players, if the Grand Vizier is vacant: "
    "the favourite becomes Grand Vizier. "
    "The Grand Vizier may resign at any time: the player ceases to be Grand Vizier."
)


def test_a_vizier_named_while_the_post_is_vacant_who_may_resign():
    realm = enacted(VIZIER).aside(EMPEROR, m.Use("name a Vizier", DI))
    assert realm.holders("Grand Vizier") == [DI] and not realm.may("name a Vizier", EMPEROR)
    assert realm.aside(DI, m.Use("resign")).may("name a Vizier", EMPEROR)


def test_an_office_may_be_filled_only_once_a_round():
    realm = enacted(
        "The table has a counter called appointments. When a round starts: set the appointments to 0. "
        "When a player becomes Grand Vizier: the table gains 1 appointment. "
        "The Emperor may not name a Vizier if the appointments are at least 1.",
        Realm(VIZIER),
    )
    realm.aside(EMPEROR, m.Use("name a Vizier", DI)).aside(DI, m.Use("resign"))
    with refused("banned"):
        realm.aside(EMPEROR, m.Use("name a Vizier", CY))
    assert realm.next_round().may("name a Vizier", EMPEROR)


def test_a_latecomer_starts_with_the_average_fortune_of_the_others():
    """Seats are fixed, so the one latecomer that a game can have is a deposed Emperor."""
    realm = Realm().enrich(7, 20, 31, 50)
    enacted(
        "The starting fortune is the average gold of the other players. This law overrides law 14.", realm
    )
    assert realm.decree("Di becomes Emperor").board.gold[EMPEROR] == (10 + 20 + 31) // 3


def test_during_a_feast_the_holder_of_the_duck_may_spend_100_to_win():
    realm = enacted(
        "Duck Bearer is an office. When this law is enacted: the richest player becomes Duck Bearer. "
        "The Duck Bearer may serve the duck, for 100 gold, if the round is a multiple of 2: the player wins.",
        Realm().enrich(10, 120),
    )
    assert not realm.may("serve the duck")
    assert not realm.next_round().may("serve the duck")
    assert realm.to(BO).use("serve the duck").winners == (BO,)


def test_a_baron_takes_a_vacant_county_and_pays_each_vassal_gained():
    realm = enacted(
        "Warden is an office. Every player has a list called vassals. "
        "The commons are the players who are not Nobles. "
        "A Baron may take the March, for 8 gold, "
        "if the Warden is vacant and the player has 8 plus the number of the commons: "
        "the player becomes Warden and pays 1 gold to the commons; add the commons to the player's vassals.",
        Realm().decree("Bo and Cy become Barons"),
    )
    assert realm.use("take the March").gold == [14, 10, 20, 11]
    assert books.entries(realm.board.lists, "vassal", BO) == (ANN, DI)
    assert not realm.to(CY).may("take the March")


def test_two_players_name_numbers_and_the_closer_to_a_die_takes_the_stake():
    realm = enacted(
        "Any player may bet, choosing the rival from the other players, "
        "choosing the stake from 1 to their gold: "
        'ask the rival "Is it a bet?"; if the ballot fails, stop; '
        'ask the player and the rival "Your number?" for a number from 1 to 6; roll 1d6; '
        "let mine be the difference between the roll and the player's answer; "
        "let theirs be the difference between the roll and the rival's answer; "
        "if mine is less than theirs, the rival pays the stake to the player; "
        "if theirs is less than mine, the player pays the stake to the rival."
    )
    assert realm.use("bet", CY, 4).vote(True).vote(1, 5).roll(4).gold == [13, 6, 14, 10]
    assert realm.use("bet", CY, 2).vote(False).gold == [13, 6, 14, 10]


def test_paying_a_weaker_willed_player_to_force_a_swap_of_keepsakes():
    realm = enacted(
        "Every player has a counter called will. Every player has a counter called rings. "
        "Every player has a counter called vases. "
        "When this law is enacted: Bo gains 2 will and gains 1 ring; Cy gains 1 vase; "
        "Di gains 5 will and gains 1 vase. "
        "Any player may force a swap once a turn, "
        "choosing the dupe from the players who have less will than the player, "
        "choosing the gift among rings or vases, choosing the prize among rings or vases, "
        "if the player has a gift and has 3 gold and the dupe has a prize: "
        "the player pays 3 gold to the dupe and gives 1 gift to the dupe and takes 1 prize from the dupe."
    )
    assert realm.offered(m.Use) == [m.Use("force a swap", CY, "rings", "vases")]
    realm.use("force a swap", CY, "rings", "vases")
    assert (realm.count("vases", BO), realm.count("rings", CY), realm.gold) == (1, 1, [13, 7, 13, 10])
    assert not realm.may("force a swap")


def test_the_first_to_hold_exactly_100_wins():
    realm = enacted("Whoever has exactly 100 gold wins.", Realm().enrich(10, 10, 103))
    assert realm.aside(CY, m.Give(DI, 2)).winners is None
    assert realm.aside(CY, m.Give(DI, 1)).winners == (CY,)


def test_every_older_law_but_this_one_pays_its_author():
    realm = enacted(
        "When a round ends: for each law except this law, if its age is at least 1, its author gains 1 gold."
    )
    assert realm.propose().next_round().gold == [13, 13, 10, 10]
    assert realm.next_round().next_round().gold == [13, 15, 10, 10]


def test_the_richest_player_at_once_receives_101():
    realm = enacted(
        "When this law is enacted: the richest player gains 101 gold.", Realm().enrich(10, 10, 20)
    )
    assert realm.gold == [13, 10, 121, 10]


def test_a_clan_wins_as_one_on_its_pooled_gold_and_may_not_hold_over_half_the_table():
    realm = enacted(
        "The target is 20. "
        "Every clan where (the total gold of its members is at least 150 percent of the target times the "
        "number of its members) wins. "
        "Nobody may join a clan if twice (the number of the members plus 1) is more than the number of "
        "players.",
        Realm().clan(CY),
    )
    with refused("banned"):
        realm.aside(DI, m.Apply(1))
    assert realm.enrich(40, 10, 19).winners is None
    assert realm.aside(DI, m.Give(CY, 1)).winners == (ANN, CY)


def test_the_founding_players_become_senators_whose_votes_count_twice():
    realm = enacted(
        "Senator is a title. When this law is enacted: the first 2 players become Senators. "
        "The vote weight is 2 for Senators."
    )
    realm.to(ANN).trial(3, 0, 1)
    assert (realm.holders("Senator"), realm.board.suspension[ANN]) == ([ANN, BO], 3)


def test_over_three_quarters_vote_the_emperor_out_and_the_richest_succeeds():
    realm = enacted(
        'Any player may call a revolt: ask the players "Depose the Emperor?" needing more than 75 percent; '
        "if the ballot passes, the richest player who has more than 10 gold becomes Emperor."
    )
    assert realm.use("call a revolt").vote(True, True, True, False).board.emperor == EMPEROR
    realm.use("call a revolt").vote(True).play(m.Propose("Long live Ann."))
    assert (realm.due, realm.board.gold[EMPEROR]) == ([ANN], 10)
    assert realm.play(m.Accept()).next_round().due == [EMPEROR]


def test_a_commoner_with_20_gold_is_a_bourgeois_and_the_others_are_peasants():
    realm = enacted(
        "Bourgeois is a title held by every player who is not a Noble and has at least 20 gold. "
        "Peasant is a title held by every player who is not a Noble and is not a Bourgeois.",
        Realm().decree("Di becomes a Baron"),
    )
    assert (realm.holders("Bourgeois"), realm.holders("Peasant")) == ([], [ANN, BO, CY])
    realm.aside(DI, m.Give(BO, 10))
    assert (realm.holders("Bourgeois"), realm.holders("Peasant")) == ([BO], [ANN, CY])


def test_the_author_may_win_whenever_they_say_so():
    realm = enacted("The author may declare victory at any time: the player wins.")
    assert not realm.may("declare victory")
    assert realm.aside(ANN, m.Use("declare victory")).winners == (ANN,)


@pytest.mark.parametrize(
    "tax",
    [
        "When a round ends: every player pays 1 gold.",
        "When a player passes: the player is fined 2 gold.",
        "Any player may rob: the player takes 1 gold from the richest player.",
        "When this law is enacted: set Cy's gold to 0.",
    ],
)
def test_nobody_may_propose_a_tax(tax):
    realm = enacted("Nobody may propose if the proposal has a levy.")
    with refused("banned"):
        realm.play(m.Propose("Surely no tax.", tax))
    assert (
        realm.propose("Any player may feast, for 2 gold: the player pays 1 gold to Ann.").board.gold[BO] == 13
    )


def test_each_round_a_random_volunteer_other_than_the_last_is_plague_doctor():
    realm = enacted(
        "Volunteer is a title. Plague Doctor is an office. "
        "Any player may volunteer at any time: the player becomes a Volunteer. "
        "When a round starts: a random Volunteer except the Plague Doctor becomes Plague Doctor."
    )
    realm.use("volunteer").aside(DI, m.Use("volunteer"))
    assert realm.next_round().roll(2).holders("Plague Doctor") == [DI]
    assert realm.next_round().holders("Plague Doctor") == [BO]


def test_players_marry_as_many_as_they_like_unless_the_rest_vote_it_down():
    realm = enacted(
        "Every player has a list called spouses. "
        "Any player may marry at any time, choosing the beloved from the other players except their spouses: "
        'ask the beloved "Will you?"; if the ballot fails, stop; '
        'ask the other players except the beloved "Do you object?"; '
        "unless the ballot passes: add the beloved to the player's spouses; "
        "add the player to the beloved's spouses."
    )
    realm.use("marry", CY).vote(True).vote(True, False).use("marry", DI).vote(True).vote(False)
    realm.use("marry", ANN).vote(True).vote(True)
    assert [books.entries(realm.board.lists, "spous", seat) for seat in (ANN, BO, CY)] == [
        (),
        (CY, DI),
        (BO,),
    ]
    assert realm.offered(m.Use) == [m.Use("marry", ANN)]


@pytest.mark.parametrize(("lot", "winner"), [(13, ANN), (14, BO), (43, DI)])
def test_each_law_gives_every_player_a_chance_of_winning_in_proportion_to_their_gold(lot, winner):
    realm = enacted("When a law is enacted, if 1d10 is 10: a random player weighted by gold wins.")
    assert realm.roll(10).state.request.sizes == (43,)
    assert realm.roll(lot).winners == (winner,)


def test_making_another_lose_gold_by_giving_up_twice_as_much():
    realm = enacted(
        "Any player may curse at any time, choosing the target from the other players, "
        "choosing the harm from 1 to 5, for twice the harm: the target loses the harm."
    )
    assert realm.aside(DI, m.Use("curse", ANN, 3)).gold == [10, 10, 10, 4]
    with refused("terms_not_met"):
        realm.aside(DI, m.Use("curse", ANN, 3))
