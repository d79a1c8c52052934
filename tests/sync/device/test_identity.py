"""Cards, contacts, and the key's passphrase and backup."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Problem
from saves import cards
from saves.cards import Card
from sync.home import Home
from tests.support import identity, players, refused

BO = Card(identity(1).holder, "Bø 李", "bo+games@example.org")


def test_a_card_is_one_word_and_survives_a_mail():
    assert str(BO).replace("-", "").isalnum() and str(BO).isascii()
    wrapped = textwrap.indent(textwrap.fill(f"Here is mine: {BO}. See you, Bo", 40), "> ")
    assert cards.read(wrapped) == cards.read(str(BO).upper()) == BO


@given(st.integers(9, len(str(BO)) - 3), st.sampled_from(["", "a", "zz"]))
def test_a_card_with_a_slip_in_it_is_never_another_card(place, typed):
    try:
        assert cards.read(str(BO)[:place] + typed + str(BO)[place + 1 :]) == BO
    except Problem as problem:
        assert problem.id == "card_damaged"


@pytest.mark.parametrize(
    "address", ["a@b.org\nBcc: x@y.org", "a@b.org, x@y.org", "=?utf-8?q?a=0A?=@b.org", "nobody", "a b@c.org"]
)
def test_an_address_is_one_plain_address(address):
    with refused("bad_address"):
        cards.read(str(Card(BO.holder, "Bo", address)))
    assert cards.tidy_address(" Bo Smith <bo@example.org> ") == "bo@example.org"


def test_equal_names_and_passphrases_never_give_the_same_identity(tmp_path):
    homes = [Home(tmp_path / folder) for folder in "ab"]
    for home in homes:
        home.keyring.lock("the same")
    one, other = (home.card("Ann").holder for home in homes)
    assert (
        one.signing != other.signing and one.reading != other.reading and one.fingerprint != other.fingerprint
    )


def test_a_contact_s_name_never_moves_to_another_key(home):
    home.contacts.add(str(BO), "Bo")
    with refused("contact_exists"):
        home.contacts.add(str(Card(identity(2).holder, "BO")))
    home.contacts.add("bo", address="new@example.org")
    assert home.contacts.all() == [Card(BO.holder, "Bo", "new@example.org")]
    with refused("own_key"):
        home.contacts.add(str(home.card("Me")))
    home.contacts.remove("Bo")
    assert not home.contacts.all()


def test_a_locked_key_opens_games_only_with_its_passphrase(home):
    home.create("doges", "g", players("Ann", "Bo"))
    secret = home.keyring.identity().secret
    home.keyring.lock("caf\u00e9")
    with refused("passphrase_needed"):
        Home(home.folder).open("g")
    with refused("wrong_passphrase"):
        Home(home.folder, lambda: "cafe").open("g")
    unlocked = Home(home.folder, lambda: "cafe\u0301")
    assert unlocked.open("g").identity.secret == secret
    unlocked.keyring.lock("")
    assert Home(home.folder).open("g").name == "g"


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_a_backup_restores_a_lost_key_over_its_games(home, encoding):
    home.create("doges", "g", players("Ann", "Bo"))
    backup = home.keyring.backup("").replace("\n", "\r\n").encode(encoding)
    home.keyring.path.unlink()
    with refused("key_missing"):
        home.open("g")
    with refused("not_a_backup"):
        home.keyring.restore(backup[:150], "backup", str)
    home.keyring.restore(backup, "backup", str)
    assert home.open("g").name == "g" and not home.listing().unreadable


def test_restoring_never_destroys_another_key(home, tmp_path):
    backup = Home(tmp_path / "old").keyring.backup("").encode()
    first = home.card("Me")
    aside = home.keyring.restore(backup, "backup", str)
    assert Home(aside).card() == first != home.card()
    home.create("doges", "g", players("Ann", "Bo"))
    with refused("key_in_use"):
        home.keyring.restore((aside / "identity.key").read_bytes(), "copy", str)
