"""Contact cards, names and PINs that must be refused."""

import pytest
from msgspec.structs import replace

from saves import cards, names, pins
from saves.cards import Card
from tests.support import identity, refused

ANN = Card(identity(0).holder, "Ann", "ann@example.org")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Dear Bo", "not_a_card"),
        (f"{ANN} {Card(identity(1).holder)}", "several_cards"),
        (str(ANN).replace("regalia1", "regalia2"), "card_too_new"),
        (str(Card(replace(ANN.holder, reading=bytes(32)))), "card_damaged"),
        (str(replace(ANN, name="A\x1b[2J")), "name_unprintable"),
        (str(replace(ANN, address="ann@example.org\nBcc: cy@example.org")), "bad_address"),
    ],
    ids=["none", "two", "newer", "weak key", "name", "address"],
)
def test_a_contact_card_that_cannot_be_used_names_its_cause(text, why):
    with refused(why):
        cards.read(text)


def test_an_address_is_no_longer_than_mail_allows():
    longest = "@example.org".rjust(cards.LONGEST_ADDRESS, "a")
    assert cards.is_address(longest) and not cards.is_address("a" + longest)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" \u200d", "name_empty"),
        ("a" * (names.LONGEST_SEAT_NAME + 1), "name_too_long"),
        ("\u3164", "name_blank"),
        ("\u0410nn", "names_alike"),
    ],
)
def test_a_new_name_must_be_visible_short_and_unlike_the_others(name, why):
    with refused(why):
        names.check_new(name, ["Ann"])


def test_a_character_that_could_drive_a_terminal_is_found_and_replaced():
    assert names.is_unsafe("\x1b") and not names.is_unsafe("é")
    assert names.safe("é\x1b[2J") == "é\ufffd[2J"


@pytest.mark.parametrize("pin", [" ", "1" * (pins.LONGEST_PIN + 1), "12\x1b"])
def test_a_pin_must_be_short_printable_and_not_blank(pin):
    with refused("bad_pin"):
        pins.protect(pin)


def test_only_the_right_pin_matches():
    protected = pins.protect("1234")
    assert pins.matches("1234", protected) and not pins.matches("1235", protected)
