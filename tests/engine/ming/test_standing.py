"""Standing orders."""

import pytest

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import GAME
from engine.ming.standing import Whenever
from engine.offers import examples
from engine.requests import choices_of
from engine.values import Decision, Pass
from tests.devices import circulate, events, seated
from tests.engine.ming.court import ANN, BO, CY, DI, Court
from tests.engine.ming.test_offices import beheading
from tests.engine.playthrough import playthrough

REACTIONS = {"close_garden", "forbid", "intercede", "overrule", "arms", "threat"}


def follow(court, asked, policy):
    (choice,) = court.choices
    return GAME.follow(court.board, choice, Whenever(1, asked, policy))


@pytest.mark.parametrize(
    ("policy", "victim", "move"),
    [
        ("never", BO, Pass()), ("defend", BO, m.Forbid()), ("defend", CY, m.Forbid()),
        ("defend", ANN, Pass()), ("wake", CY, None), ("wake", ANN, Pass()),
    ],
)  # fmt: skip
def test_a_reaction_is_left_to_an_order_that_knows_who_would_be_harmed(policy, victim, move):
    court = beheading("revenue", "rites", "war", victim=victim).ally(BO, CY)
    assert follow(court, "forbid", policy) == move and follow(court, "heir", "never") is None


def test_in_self_defence_the_empress_redirects_onto_the_leading_rival_and_failing_that_threatens():
    court = beheading("revenue", "war", "empress", "works", victim=CY).set(90, 60, 50, 70).ally(ANN, CY)
    assert follow(court, "intercede", "defend") == m.Redirect(DI)
    assert follow(court.seat(CY, used=(("redirect", 1),)), "intercede", "defend") == m.Threaten()


def test_the_tutor_defends_an_ally_s_memorial():
    court = Court("revenue", "war", "tutor").effect("cabinet", BO).memorials({ANN: m.Advise("revenue1")})
    court.play(m.Annul(0))
    assert [follow(court, "overrule", "defend"), follow(court.ally(ANN, CY), "overrule", "defend")] == [
        Pass(),
        m.Overrule(),
    ]


def test_every_order_on_offer_gives_a_legal_move_or_none_and_every_reaction_can_be_left_to_one():
    answered = set()
    for seed in range(30):
        if answered >= REACTIONS:
            break
        for played in playthrough(GAME, 16, 2 * seed, rounds=6)[1]:
            board = played.before.board
            for choice in choices_of(played.before.request)[:2]:
                for order in {
                    each.move
                    for each in examples(
                        o for o in GAME.order_offers(board, choice.seat) if o.move is Whenever
                    )
                    if each.move.times == 1
                }:
                    if move := GAME.follow(board, choice, order):
                        GAME.check(
                            played.before, choice.seat, move if isinstance(move, Decision) else Decision(move)
                        )
                        answered.add(order.question)
    assert answered >= REACTIONS


def test_by_mail_an_order_answers_for_its_seat_and_then_expires(tmp_path):
    devices = seated(tmp_path, 4, "ming", {"offices": "chosen", "court": "any", "rounds": 2, "postal": False})
    for device, office in zip(devices[1:], ("rites", "revenue", "works"), strict=True):
        device.play(m.TakeOffice(office))
        circulate(devices)
    emperor, rites = devices[:2]
    rites.table.orders.leave(1, Whenever(1, "forbid", "defend"))
    while emperor.view.state.board.round == 1:
        mover = next(each for each in devices if each.status.yours)
        choice = mover.view.choice(mover.table.people[0])
        assert all(offer.move is not m.Forbid for offer in choice.offers)
        mover.play(m.Behead(1) if any(offer.move is m.Behead for offer in choice.offers) else choice.default)
        circulate(devices)
    assert e.Used(1, "forbid") in events(emperor, e.Used)
    assert [each.fired for each in rites.table.orders.outcomes(1)] == [True, False]


def test_harm_that_would_come_through_the_pool_wakes_a_player_too():
    court = beheading("revenue", "rites", "war")
    assert [follow(court, "forbid", "wake"), follow(court.effect("pool", CY), "forbid", "wake")] == [
        Pass(),
        None,
    ]
