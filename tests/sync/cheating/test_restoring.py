"""A device that has its key back, but no memory of a game."""

import pytest

from saves.record import HandOver
from sync.home import Home, Player
from sync.turnfiles import incoming
from tests.devices import Device, agree, circulate, invite
from tests.engine.mini.game import Borrow, Forage, Toast
from tests.support import refused
from tests.sync.cheating.cheat import after_a_coup, named, signed


def seat_given_back_after_a_coup(ann, victim):
    ledger = after_a_coup(ann)
    return ledger.add(signed(ann, 0, HandOver((1,), victim.key.holder, ()), ledger))[0].record


@pytest.mark.parametrize("order", ["forged first", "forged last", "together"])
def test_it_follows_no_motion_that_its_key_did_not_sign(three, tmp_path, order):
    ann, bo, cy = three
    forged = ann.forge(seat_given_back_after_a_coup(ann, bo), three)
    files = [("forged", forged), ("real", cy.send())][:: -1 if order == "forged last" else 1]
    laptop = Device(tmp_path / "laptop", 1)
    for batch in [files] if order == "together" else [[each] for each in files]:
        (receipt,) = incoming.receive(laptop.home, batch, accept=True)
    laptop.table = receipt.table
    laptop.table.exchange.accept()
    assert agree([laptop, cy]) and "Ann, the game goes on without you" in named(laptop)


def test_it_follows_no_motion_that_leaves_out_the_moves_of_its_key(three, tmp_path):
    ann, _, cy = three
    di = Device(tmp_path, 3)
    forged = ann.forge(seat_given_back_after_a_coup(ann, di), [di])
    ann.table.hand_over([0], di.card, ann.view)
    circulate([*three, di])
    laptop = Device(tmp_path / "laptop", 3)
    laptop.receive(forged, accept=False)
    laptop.receive(cy.send(), accept=False)
    assert agree([laptop, cy]) and laptop.status.restored


def test_it_follows_the_motions_that_its_key_played_on_from(three, tmp_path):
    ann, bo, _ = three
    di = Device(tmp_path, 3)
    ann.table.motions.replace([2], di.card)
    bo.receive(ann.send())
    bo.table.motions.agree()
    circulate([ann, bo, di])
    laptop = Device(tmp_path / "laptop", 3)
    laptop.receive(bo.send())
    assert agree([laptop, bo]) and laptop.table.people == (2,)


def test_it_writes_nothing_until_the_player_agrees(tmp_path):
    """Cy's aside crossed the file in which Ann's bot moved, so adopting it now would be a fork."""
    ann, bo, cy = three = [Device(tmp_path, number) for number in range(3)]
    players = [Player("Bo", card=bo.card), Player("Bot", "random"), Player("Cy", card=cy.card), Player("Ann")]
    ann.table = ann.home.create("mini", "g", players)
    circulate(three)
    bo.play(Toast("Hail"))
    cy.receive(bo.send())
    cy.table.aside(2, Borrow(1))
    ann.receive(bo.send())
    laptop = Device(tmp_path / "laptop", 0)
    laptop.receive(cy.send())
    assert laptop.view.ledger.record == cy.view.ledger.record
    assert laptop.status.restored and not laptop.status.ready
    with refused("not_confirmed"):
        laptop.send()
    circulate(three)
    laptop.receive(bo.send())
    laptop.table.exchange.accept()
    bo.receive(laptop.send())
    assert agree([laptop, bo]) and not named(bo) and not laptop.status.restored


def test_a_later_mail_shows_that_an_invitation_was_answered_long_ago(tmp_path):
    ann, bo = two = [Device(tmp_path, number) for number in range(2)]
    invite(two)
    mails = [ann.send()]
    bo.receive(mails[0])
    ann.receive(bo.send())
    ann.play(Toast("Hail"))
    mails.append(ann.send())
    laptop = Device(tmp_path / "laptop", 1)
    first, second = (next(incoming.receive(laptop.home, [("", each)], accept=False)) for each in mails)
    assert second.restored and not first.restored
    with refused("not_confirmed"):
        second.table.submit(1, Forage(), second.table.view)


def test_an_invitation_from_before_the_key_was_restored_may_have_been_answered(tmp_path):
    ann, bo = two = [Device(tmp_path, number) for number in range(2)]
    invite(two)
    backup, bo.home = bo.home.keyring.backup(""), Home(tmp_path / "laptop")
    bo.home.keyring.restore(backup.encode(), "backup", str)
    bo.receive(ann.send())
    assert bo.status.restored and bo.view.step == 0


def test_an_invitation_from_after_the_key_was_restored_is_an_ordinary_one(tmp_path, monkeypatch):
    ann, bo = two = [Device(tmp_path, number) for number in range(2)]
    backup, bo.home = bo.home.keyring.backup(""), Home(tmp_path / "laptop")
    with monkeypatch.context() as earlier:
        earlier.setattr("time.time", lambda: 1_000_000)
        bo.home.keyring.restore(backup.encode(), "backup", str)
    invite(two)
    bo.receive(ann.send())
    assert not bo.status.invited and bo.view.step == 1
