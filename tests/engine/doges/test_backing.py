"""The house rules of rules revision 2: backing the decree, taking a card back, and doges for late seats."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.doges import events, orders
from engine.doges.game import GAME, shipped
from engine.doges.moves import Back, BackInstead, Buy, Defame, Stake, Tax
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.buying import Buying
from engine.doges.phases.corruption import Corruption
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.enactment import Enactment, OneShots
from engine.doges.phases.proposals import Proposals
from engine.doges.phases.round import End
from engine.doges.state import Slot
from engine.offers import kinds_in
from engine.requests import choices_of
from engine.simulate import self_play
from engine.values import Cast, Decision, Pass, Unmet
from tests.engine.doges.palace import ANN, BO, COMMON, CY, NUMBERS, REVISED, SELFISH, Palace, decree, seat
from tests.support import refused


def challenged(die, *phases, effect=COMMON, numbers=REVISED):
    """Ann's card challenges the decree of Cy, who is away, and its 40 doges. Bo has 60 and no card."""
    seats = [seat("alpha"), seat(doges=60), seat(spent=2)]
    tasks = (Proposals(), Bidding(), *phases, Enactment())
    return (
        Palace(*tasks, seats=seats, numbers=numbers, decree=decree(effect=effect))
        .propose(ANN, "alpha")
        .roll(die)
    )


def two_cards(numbers=REVISED, **options):
    """Ann has rolled 10 and Bo 90. Each seat has 30 doges, and Cy has no card."""
    seats = [seat("alpha", doges=30), seat("beta", doges=30), seat(doges=30)]
    tasks = (Proposals(), Bidding(), Corruption(), Defamation(), Enactment(), OneShots())
    palace = Palace(*tasks, seats=seats, numbers=numbers, **options)
    return palace.propose(ANN, "alpha", SELFISH).propose(BO, "beta").roll(10, 90)


def test_21_a_backer_that_saves_a_decree_for_the_common_good_gains_a_seal_and_leaves_its_doges_on_it():
    palace = challenged(50).play(BO, Back("delta", 20))
    assert (palace.each("seals"), palace.each("doges")[BO], palace.board.decree.doges) == ([0, 1, 0], 40, 60)


@pytest.mark.parametrize(("die", "doges", "effect"), [(30, 20, COMMON), (40, 10, COMMON), (50, 20, SELFISH)])
def test_21_a_decree_that_was_safe_or_is_selfish_or_a_small_stake_earns_a_backer_nothing(die, doges, effect):
    palace = challenged(die, effect=effect).play(BO, Back("delta", doges))
    assert palace.told(events.DecreeHeld) and palace.each("seals") == [0, 0, 0]


def test_21_if_the_decree_falls_its_backers_recover_what_remains_and_its_author_nothing():
    palace = challenged(90, Defamation()).play(BO, Back("delta", 60)).play(ANN, Defame()).roll(40)
    palace.play(BO, Pass())
    assert palace.told(events.DecreeFell) == [events.DecreeFell("delta", 30)]
    assert (palace.each("doges"), palace.each("seals")) == ([0, 30, 0], [2, 0, 0])


def test_21_nobody_backs_a_decree_that_no_other_seat_challenges():
    seats = [seat("alpha", doges=30), seat(), seat(spent=2)]
    palace = Palace(Proposals(), Bidding(), seats=seats, numbers=REVISED, decree=decree())
    with refused("decree_unchallenged"):
        palace.propose(ANN, "alpha").roll(10).play(ANN, BackInstead("delta", 20))
    assert not Palace(Bidding(), seats=[seat(doges=30), *seats[1:]], numbers=REVISED, decree=decree()).due


def test_21_a_proposer_that_has_seen_the_dice_may_take_its_card_back_and_back_another():
    palace = two_cards().play(ANN, BackInstead("beta", 20)).play(BO, Stake(0)).play(CY, Pass())
    assert (palace.each("hand")[ANN], palace.each("seals")) == (("alpha",), [1, 2, 0])
    assert (palace.opened, palace.state.seals, palace.each("lies")) == ([BO], (), [0, 0, 0])


def test_21_a_proposer_backs_only_by_taking_its_card_back_and_not_once_that_is_backed():
    palace = two_cards()
    with refused("take_card_back_first"):
        palace.play(ANN, Back("beta", 20))
    with refused("card_is_backed"):
        palace.play(ANN, BackInstead("beta", 20)).play(BO, BackInstead("alpha", 20))


def test_21_a_secret_stake_on_a_card_that_is_taken_back_stays_with_its_owner():
    palace = two_cards(open_table=False).seal(ANN, BackInstead("beta", 20)).seal(BO, Stake(0))
    palace.seal(CY, Back("alpha", 30))
    assert palace.told(events.BackedTooLate) == [events.BackedTooLate(CY, "alpha")]
    assert (palace.each("doges"), palace.each("seals")) == ([10, 30, 30], [1, 2, 0])


def test_21_two_proposers_that_secretly_give_way_to_each_other_leave_no_contest():
    palace = two_cards(open_table=False).seal(ANN, BackInstead("beta", 20)).seal(BO, BackInstead("alpha", 20))
    palace.seal(CY, Pass())
    assert (palace.board.decree, palace.each("doges"), palace.state.seals) == (None, [30] * 3, ())


def test_21_a_backer_stakes_the_least_backing_or_all_that_it_has():
    with refused("value_not_offered"):
        two_cards(replace(REVISED, least_backing=20)).play(ANN, BackInstead("beta", 10))
    assert two_cards(replace(REVISED, least_backing=50)).play(ANN, BackInstead("beta", 30)).totals() == {
        "beta": 120
    }


def test_21_with_backing_switched_off_no_card_is_taken_back():
    assert two_cards(backing=False).legal(ANN) == {Stake}


def test_an_order_takes_a_card_back_only_if_no_stake_could_put_it_in_front():
    palace = two_cards(open_table=False)

    def ordered(number, order):
        return GAME.ordered(palace.state, palace.choice(number), order)

    assert ordered(ANN, orders.BackIfBeaten(1, "beta", 20)) == Decision(Cast(), BackInstead("beta", 20))
    assert ordered(ANN, orders.BackIfBeaten(1, "beta", 40)) == Unmet("few_doges")
    assert ordered(BO, orders.BackIfBeaten(1, "alpha", 20)) is None
    assert ordered(ANN, orders.NeverBack(1)) is None


def test_an_order_can_back_the_decree():
    palace, order = challenged(50), orders.BackCard(1, "delta", 20)
    assert any(each.admits(order) for each in GAME.order_offers(palace.board, BO))
    assert GAME.ordered(palace.state, palace.choice(BO), order) == Decision(Back("delta", 20))


def test_a_seat_whose_first_turn_finds_no_card_for_sale_takes_doges_unless_it_has_left_the_palace():
    river = (Slot("r_a"), Slot("r_b", blocked=True), Slot(), Slot())
    palace = Palace(Buying(), river=river, numbers=REVISED).play(ANN, Buy(0, done=False))
    assert palace.play(BO, Pass()).play(CY, Tax()).play(CY, Tax()).each("doges") == [10, 20, 0]


def test_a_seat_that_passes_a_card_by_takes_no_doges():
    assert Palace(Buying(), numbers=REVISED).play(ANN, Pass()).each("doges") == [0, 0, 0]


@pytest.mark.parametrize(
    ("numbers", "effect", "seals"), [(REVISED, COMMON, 1), (REVISED, SELFISH, 0), (NUMBERS, COMMON, 0)]
)
def test_a_decree_for_the_common_good_pays_once_more_as_the_game_ends(numbers, effect, seals):
    assert Palace(End(), numbers=numbers, decree=decree(effect=effect)).each("seals") == [0, 0, seals]


def test_later_seats_start_with_doges():
    doges = tuple(each.doges for each in GAME.start(GAME.setup(5))[0].board.seats)
    assert doges == shipped().numbers.starting_doges[:5] and doges[-1] > doges[0]


@pytest.mark.parametrize("options", [{}, {"open_table": False}, {"postal": True}])
def test_a_game_of_revision_1_is_played_without_any_of_this(options):
    data = msgspec.to_builtins(shipped())
    for field in msgspec.structs.fields(NUMBERS):
        if not field.required:
            del data["numbers"][field.name]
    new = GAME.setup(5, options)
    old = replace(new, revision=1, data=msgspec.json.encode(data).decode())

    def offered(setup):
        steps = self_play(GAME, setup, ["easy"] * 5, Random(0))
        return {
            kind
            for step in steps
            for each in choices_of(step.after.request)
            for kind in kinds_in(each.offers)
        }

    assert BackInstead in offered(new) - offered(old)
    with refused("value_not_offered"):
        challenged(50, numbers=NUMBERS).play(BO, Back("delta", 20))
