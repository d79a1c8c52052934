from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.drafts import Draft
from engine.offers import OneOf, Range, SomeOf, Text, is_forced, matching, offer
from engine.values import Cast, Move, Pass
from tests.support import refused


class Sail(Move, frozen=True):
    port: str
    ships: int


OFFERS = (
    offer(Sail, port=OneOf(("Zara",)), ships=Range(1, 3)),
    offer(Sail, port=OneOf(("Candia",)), ships=Range(2, 2)),
    offer(Pass),
)


@pytest.mark.parametrize(
    ("domain", "good", "bad"),
    [
        (OneOf((0, 1)), [0, 1], [2, True, "0", None, (0,)]),
        (Range(10, 30, 10), [10, 30], [0, 15, 40, True, 10.0, "10"]),
        (SomeOf((1, 2, 3), 1, 2), [(1,), (3, 1)], [(), (1, 1), (1, 2, 3), (4,), (True,), [1], 1]),
        (Text(3, "hi"), ["a", "abc"], ["", "  ", "abcd", 1]),
    ],
)
def test_a_domain_admits_exactly_its_values(domain, good, bad):
    assert all(map(domain.admits, good))
    assert not any(map(domain.admits, bad))


small = st.integers(0, 6)
domains = st.one_of(
    st.builds(lambda low, more, step: Range(low, low + more, step + 1), small, small, small),
    st.builds(lambda n, a, b: SomeOf(tuple(range(n)), *sorted((min(a, n), min(b, n)))), small, small, small),
    st.builds(lambda n: OneOf(tuple(range(n + 1))), small),
)


@given(domains, st.integers())
def test_examples_and_samples_are_admitted_and_a_fixed_domain_has_one(domain, seed):
    examples = list(domain.examples())
    assert all(map(domain.admits, [*examples, domain.sample(Random(seed))]))
    assert domain.is_fixed() == (len(examples) == 1)


def test_a_refusal_names_the_field_and_what_the_earlier_fields_leave_it():
    with refused("value_not_offered") as caught:
        matching(OFFERS, Sail("Candia", 3))
    assert caught.value.facts == {"move": "sail", "field": "ships", "offered": (Range(2, 2),)}


def test_a_secret_with_a_choice_makes_its_move_a_real_choice():
    assert is_forced((offer(Cast).sealing(OFFERS[1]),))
    assert not is_forced((offer(Cast).sealing(OFFERS[0]),))


def test_a_draft_narrows_with_each_answer_and_skips_what_is_settled_except_an_amount():
    sail, stay = Draft.each_kind(OFFERS)
    assert (sail.asking, sail.domain, stay.asking) == ("port", OneOf(("Zara", "Candia")), None)
    assert sail.answer("Zara").settled().domain == Range(1, 3)
    (only,) = Draft.each_kind(OFFERS[1:2])
    assert (only.settled().answers, only.settled().asking) == ({"port": "Candia"}, "ships")


def test_a_draft_among_many_offers_keeps_those_that_fit_each_answer_in_their_order():
    ports = [OneOf((f"port {n % 9}", "Zara")) for n in range(40)]
    draft = Draft(tuple(offer(Sail, port=port, ships=Range(n, n)) for n, port in enumerate(ports)))
    assert draft.answer("port 2").offers == draft.offers[2::9]
    assert draft.answer("Zara").offers == draft.offers
    assert draft.move == Sail("port 0", 0)
