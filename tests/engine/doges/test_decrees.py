"""Clauses 28 to 31: upkeep, the common good and heresy; and what each word of an effect does."""

import pytest

from engine.doges import events
from engine.doges.moves import Buy, Obey, Refuse, Renew, Tax
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.buying import Buying
from engine.doges.phases.discard import Discarding
from engine.doges.phases.enactment import Enactment
from engine.doges.phases.obedience import ObeyOrRefuse, TakeEffect
from engine.doges.phases.proposals import Proposals
from engine.doges.phases.upkeep import Upkeep
from engine.doges.rules import Term
from engine.doges.state import Edict
from engine.values import Pass
from tests.engine.doges.palace import ANN, BO, COMMON, CY, SELFISH, Palace, card, decree, seat
from tests.support import refused

OBEDIENCE = (ObeyOrRefuse(), TakeEffect())
LEVY = decree("levy", effect=SELFISH)
THEFT = Edict(BO, "theft", SELFISH, target=ANN)


@pytest.mark.parametrize(("before", "after"), [(50, 30), (10, 0), (0, 0)])
def test_28_a_decree_loses_twenty_doges_at_upkeep_and_a_permanent_one_stands_at_zero(before, after):
    assert Palace(Upkeep(), round=2, decree=decree(doges=before)).board.decree == decree(doges=after)


@pytest.mark.parametrize(("move", "on_it", "kept"), [(Renew(), 50, 10), (Pass(), 30, 30)])
def test_28_its_author_may_put_twenty_back_from_its_own_store(move, on_it, kept):
    palace = Palace(
        Upkeep(), round=2, seats=[seat(doges=90), seat(), seat(doges=30)], decree=decree(doges=50)
    )
    assert palace.due == [CY]
    assert (palace.play(CY, move).board.decree.doges, palace.each("doges")[CY]) == (on_it, kept)


def test_28_putting_doges_back_keeps_a_crown_from_lapsing():
    palace = Palace(Upkeep(), round=2, seats=[seat(doges=20), seat()], decree=decree("crown", ANN, doges=20))
    assert palace.play(ANN, Renew()).board.decree.doges == 20


@pytest.mark.parametrize(("effect", "seals"), [(COMMON, 1), (SELFISH, 0)])
def test_29_only_a_decree_that_truly_serves_the_common_good_pays_a_seal_from_the_next_round(effect, seals):
    tasks = (Proposals(), Bidding(), Enactment(), Buying(), Upkeep())
    palace = Palace(*tasks, round=2, seats=[seat("alpha"), seat()]).propose(ANN, "alpha", effect).roll(50)
    assert palace.each("seals") == [2, 0]
    assert palace.play(ANN, Pass()).play(BO, Pass()).each("seals") == [2 + seals, 0]


def test_29_the_seal_is_paid_before_any_challenge_and_stays_when_the_decree_is_replaced():
    tasks = (Upkeep(), Proposals(), Bidding(), Enactment(), Upkeep())
    palace = Palace(*tasks, round=2, seats=[seat("alpha"), seat(), seat()], decree=decree(doges=0))
    assert palace.propose(ANN, "alpha", SELFISH).roll(90, 10).each("seals") == [2, 0, 1]


def test_30_a_seat_that_refuses_escapes_and_takes_a_wedge_while_the_others_stay_bound():
    palace = Palace(*OBEDIENCE, decree=LEVY).play(BO, Obey()).play(ANN, Refuse(("levy",)))
    assert (palace.each("wary"), palace.each("wedges")) == ([60_000, 40_000, 80_000], [1, 0, 0])


@pytest.mark.parametrize(
    ("cards", "wary", "wedges"),
    [(("theft",), 40_000, 1), (("levy",), 20_000, 1), (("levy", "theft"), 60_000, 2)],
)
def test_30_the_decree_and_each_one_shot_are_refused_separately(cards, wary, wedges):
    palace = Palace(*OBEDIENCE, decree=LEVY, one_shots=(THEFT,)).play(BO, Obey()).play(ANN, Refuse(cards))
    assert (palace.each("wary")[ANN], palace.each("wedges")[ANN]) == (wary, wedges)


def test_30_a_seat_cannot_refuse_its_own_card():
    palace = Palace(*OBEDIENCE, decree=LEVY, one_shots=(THEFT,))
    assert palace.due == [ANN, BO]
    with refused("own_card"):
        palace.play(BO, Refuse(("theft",)))


def test_30_nobody_is_asked_about_a_card_that_does_them_no_harm():
    assert Palace(*OBEDIENCE, decree=decree(effect=COMMON), one_shots=(THEFT,)).due == [ANN]


def test_31_a_refusal_stands_until_withdrawn_and_costs_a_wedge_in_each_round():
    palace = Palace(*OBEDIENCE * 3, decree=decree("levy", BO, SELFISH), seats=[seat(), seat()])
    palace.play(ANN, Refuse(("levy",)))
    assert palace.choice(ANN).default == Refuse(("levy",))
    palace.play(ANN, palace.choice(ANN).default).play(ANN, Obey())
    assert (palace.each("wedges"), palace.each("wary"), palace.board.decree.refused_by) == (
        [2, 0],
        [40_000, 80_000],
        (),
    )


def test_31_a_refusal_gives_up_the_decree_s_benefits_too():
    palace = Palace(*OBEDIENCE, decree=decree("bargain", effect=SELFISH))
    assert palace.play(ANN, Refuse(("bargain",))).play(BO, Obey()).each("doges") == [0, 10, 10]


def test_31_at_a_full_wheel_a_seat_can_no_longer_refuse():
    standing = decree("levy", BO, SELFISH, refused_by=(ANN,))
    palace = Palace(*OBEDIENCE, decree=standing, seats=[seat(wedges=6), seat()])
    assert palace.told(events.WheelFull) == [events.WheelFull(ANN)]
    assert (palace.each("wary"), palace.each("wedges")) == ([40_000, 80_000], [6, 0])


def test_31_with_one_wedge_left_a_seat_refuses_only_one_card():
    palace = Palace(*OBEDIENCE, decree=LEVY, one_shots=(THEFT,), seats=[seat(wedges=5), seat(), seat()])
    with refused("wheel_full"):
        palace.play(ANN, Refuse(("levy", "theft")))


def under(term, *tasks, refused_by=(), **board):
    edict = decree("law", CY, SELFISH, target=BO, refused_by=refused_by)
    return Palace(*tasks, cards=[card("law", term)], decree=edict, **board)


@pytest.mark.parametrize(
    ("who", "named"),
    [
        ("author", [2]), ("target", [1]), ("rivals", [0, 1, 3]), ("all", [0, 1, 2, 3]),
        ("richest", [0, 3]), ("poorest", [1]), ("leader", [1]), ("last", [2, 3]),
        ("scholars", [3]), ("heretics", [0]), ("present", [0, 1, 3]), ("absent", [2]),
    ],
)  # fmt: skip
def test_a_term_touches_the_seats_that_it_names_and_ties_name_all(who, named):
    seats = [
        seat(wary=90_000, seals=1, wedges=1),
        seat(wary=0, seals=2),
        seat(spent=2),
        seat(wary=90_000, scholar=True),
    ]
    doges = under(Term(who, "doges", 10), TakeEffect(), seats=seats).each("doges")
    assert [number for number, gained in enumerate(doges) if gained] == named


def test_an_author_seizes_only_what_is_there():
    palace = under(
        Term("rivals", "seals", -2, seize=True), TakeEffect(), seats=[seat(seals=1), seat(seals=3), seat()]
    )
    assert palace.each("seals") == [0, 1, 3]


def test_wedges_stay_on_the_wheel():
    seats = [seat(wedges=5), seat(wedges=1), seat()]
    assert under(Term("all", "wedges", 2), TakeEffect(), seats=seats).each("wedges") == [6, 3, 2]
    assert under(Term("all", "wedges", -2), TakeEffect(), seats=seats).each("wedges") == [3, 0, 0]


def test_prices_change_for_the_seats_bound_and_never_fall_below_nothing():
    palace = under(Term("rivals", "prices", -20_000), Buying(), refused_by=(BO,))
    palace.play(ANN, Buy(0, done=True)).play(BO, Buy(1, done=True))
    assert (palace.each("wary"), palace.each("doges")) == ([60_000, 40_000, 60_000], [10, 20, 0])


def test_a_decree_changes_oratory():
    palace = under(
        Term("rivals", "oratory", -30), Proposals(), Bidding(), seats=[seat("alpha"), seat(), seat()]
    )
    assert [bid.oratory for bid in palace.propose(ANN, "alpha").roll(50, 50).board.contest] == [20, 50]


def test_a_decree_changes_hand_limits():
    palace = under(
        Term("rivals", "hand", 1), Discarding(), seats=[seat("alpha", "beta"), seat(), seat("gamma", "levy")]
    )
    assert palace.due == [CY]


def test_a_decree_changes_half_moons_but_never_takes_the_last():
    assert under(Term("rivals", "moons", -4), Upkeep(), round=2).each("moons") == [1, 1, 2]
    palace = under(Term("rivals", "moons", 1), Upkeep(), Buying(), round=2).play(ANN, Tax()).play(ANN, Tax())
    assert Buy in palace.legal(ANN)


@pytest.mark.parametrize(("by", "doges"), [(30, 70), (-60, 0)])
def test_a_card_changes_the_doges_on_the_decree(by, doges):
    assert under(Term("table", "decree", by), TakeEffect()).board.decree.doges == doges


def test_a_card_calms_unrest_no_further_than_zero():
    assert under(Term("table", "unrest", -3), TakeEffect(), unrest=2).board.unrest == 0
