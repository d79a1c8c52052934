"""The questions that the app answers by itself, and those like them that it must ask."""

import pytest

from engine.doges.game import GAME
from engine.doges.moves import Obey, Stake
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.obedience import ObeyOrRefuse
from engine.doges.rules import Term
from engine.doges.state import Bid, Proposal, Share
from engine.values import Pass
from tests.engine.doges.palace import ANN, BO, SELFISH, Palace, card, decree, seat

LAST = 9


def obvious(palace, number=ANN):
    return GAME.obvious_move(palace.board, palace.choice(number))


@pytest.mark.parametrize(
    ("term", "wary", "round", "answer"),
    [
        (Term("rivals", "wary", -20_000), 0, 1, Obey()),
        (Term("rivals", "wary", -20_000), 10_000, 1, None),
        (Term("rivals", "wedges", 1), 0, 1, Obey()),
        (Term("rivals", "wedges", 2), 0, 1, None),
        (Term("rivals", "oratory", -10), 0, 1, None),
        (Term("rivals", "oratory", -10), 0, LAST, Obey()),
    ],
)
def test_a_seat_obeys_unasked_only_if_refusing_gains_nothing(term, wary, round, answer):
    harsh, seats = card("harsh", term), [seat(wary=wary)] * 3
    palace = Palace(
        ObeyOrRefuse(), cards=[harsh], seats=seats, round=round, decree=decree("harsh", effect=SELFISH)
    )
    assert obvious(palace) == answer


def test_a_seat_is_asked_if_the_deck_rewards_heretics():
    cards = [card("harsh", Term("rivals", "wedges", 1)), card("coven", Term("heretics", "seals", 1))]
    assert obvious(Palace(ObeyOrRefuse(), cards=cards, decree=decree("harsh", effect=SELFISH))) is None


@pytest.mark.parametrize(
    ("round", "name", "answer"), [(LAST, "alpha", Stake(0)), (1, "alpha", None), (LAST, "levy", None)]
)
def test_an_unopposed_card_needs_no_stake_in_the_last_round(round, name, answer):
    proposals = (Proposal(ANN, name, 0, 0, False),)
    assert (
        obvious(Palace(Bidding(), round=round, proposals=proposals, seats=[seat(doges=30)] * 3).roll(10))
        == answer
    )


@pytest.mark.parametrize(
    ("round", "oratory", "answer"), [(LAST, 80, Pass()), (LAST, 70, None), (1, 80, None)]
)
def test_a_finalist_that_cannot_lose_is_not_defamed_in_the_last_round(round, oratory, answer):
    bids = (Bid(ANN, "alpha", die=70, oratory=70), Bid(BO, "beta", False, 80, oratory, (Share(BO, 30, 30),)))
    assert obvious(Palace(Defamation(), round=round, contest=bids)) == answer
