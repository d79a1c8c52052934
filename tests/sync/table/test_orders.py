"""Standing orders: they fire when their question is asked, say so, and expire."""

import pytest

from engine.doges import orders
from engine.doges.moves import Defame, Discard, Obey, Refuse
from engine.doges.orders import AlwaysObey, DefameWithin, Keep, NeverDefame, RefuseFrom
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.discard import Discarding
from engine.doges.phases.obedience import ObeyOrRefuse
from engine.values import Pass
from tests.devices import circulate, seated
from tests.engine.doges.palace import ANN, SELFISH, Palace, decree, seat
from tests.engine.doges.test_postal import bid
from tests.support import play_until, players, refused


def called_for(palace, order):
    return orders.follow(palace.board, palace.choice(ANN), order)


def test_an_order_to_refuse_weighs_the_loss():
    palace = Palace(ObeyOrRefuse(), decree=decree("levy", effect=SELFISH))
    assert called_for(palace, RefuseFrom(1, 20_000)) == Refuse(("levy",))
    assert called_for(palace, RefuseFrom(1, 30_000)) == called_for(palace, AlwaysObey(1)) == Obey()
    assert called_for(palace, NeverDefame(1)) is None


def test_an_order_to_defame_holds_back_when_its_condition_fails():
    palace = Palace(Defamation(), contest=(bid(ANN, "alpha", 50, 0), bid(1, "beta", 50, 30)))
    assert [called_for(palace, DefameWithin(1, gap)) for gap in (20, 30)] == [Pass(), Defame()]


def test_an_order_to_keep_a_card_that_is_gone_leaves_the_choice_to_the_player():
    palace = Palace(Discarding(), seats=[seat("alpha", "beta"), seat(), seat()])
    assert called_for(palace, Keep(1, "alpha")) == Discard(("beta",))
    assert called_for(palace, Keep(1, "gamma")) is None


def asked(view, kind):
    return any(offer.move is kind for offer in getattr(view.choice(0), "offers", ()))


@pytest.mark.parametrize("postal", [False, True])
@pytest.mark.parametrize(("order", "kind"), [(AlwaysObey, Obey), (NeverDefame, Defame)])
def test_an_order_answers_for_as_many_rounds_as_it_was_left_and_no_more(home, postal, order, kind):
    fired = asked_again = 0
    for seed in range(3):
        table = home.create(
            "doges", f"g{seed}", players("Ann", "Bo*", "Cy*"), {"postal": postal, "rounds": 12}, seed
        )
        table.orders.leave(0, order(6))
        while table.orders.standing(0):
            assert not asked(table.view, kind)
            assert table.auto("easy")
        *firings, expiry = table.orders.outcomes(0)
        assert not expiry.fired and all(each.fired for each in firings)
        assert table.view.state.board.round in (6, 7)
        fired += len(firings)
        asked_again += asked(play_until(table, lambda view: view.ranking or asked(view, kind)).view, kind)
    assert fired and asked_again


def test_a_new_order_replaces_the_old_and_can_be_cancelled(home):
    table = home.create("doges", "g", players("Ann", "Bo*"))
    for order in (AlwaysObey(2), NeverDefame(1), RefuseFrom(3, 40_000)):
        table.orders.leave(0, order)
    assert home.open("g").orders.standing(0) == [(NeverDefame(1), 1), (RefuseFrom(3, 40_000), 3)]
    with refused("value_not_offered"):
        table.orders.leave(0, AlwaysObey(99))
    table.orders.cancel(0)
    assert not table.orders.standing(0)


def test_an_order_fires_as_a_file_is_taken_in_and_never_leaves_its_device(tmp_path):
    devices = seated(tmp_path, 3, "doges", {"rounds": 30})
    ann, bo, _ = devices
    ann.table.orders.leave(0, AlwaysObey(30))
    while not ann.table.orders.outcomes(0):
        assert not asked(ann.view, Obey) and any(each.auto("easy") for each in devices)
        circulate(devices)
    assert ann.table.orders.outcomes(0)[0].fired and not bo.table.orders.outcomes(0)
    assert b"always_obey" not in repr(bo.view.ledger.record).encode()


def test_a_motion_ends_every_order(tmp_path):
    ann, bo = devices = seated(tmp_path, 2, "doges")
    ann.table.orders.leave(0, AlwaysObey(2))
    bo.table.motions.rewind(1)
    circulate(devices)
    ann.table.motions.agree()
    assert not ann.table.orders.standing(0) and not ann.table.orders.outcomes(0)[0].fired
