"""The size of an encrypted secret tells nothing of which secret it is."""

import msgspec
import pytest

from engine.offers import OneOf, Range, SomeOf, Text, offer
from saves.seals import Spot
from tests.engine.mini.game import Cache, Raid, Toast, Vote
from tests.support import identity

ME, TAKER = identity(0), identity(1)
SPOT = Spot(b"table", b"head", 0)
OFFERS = {
    "one of": (offer(Vote, seat=OneOf((1, 1000))), Vote(1), Vote(1000)),
    "some of": (offer(Raid, targets=SomeOf((1, 2, 3), 1, 3)), Raid((1,)), Raid((1, 2, 3))),
    "range": (offer(Cache, grain=Range(0, 1000)), Cache(0), Cache(1000)),
    "text": (offer(Toast, words=Text(20, "Hi")), Toast("Hi"), Toast("\x01" * 20)),
}


@pytest.mark.parametrize(("offered", "short", "long"), OFFERS.values(), ids=OFFERS)
def test_the_shortest_and_longest_secrets_are_sealed_and_carried_at_one_size(offered, short, long):
    sizes = set()
    for secret in (short, long):
        sealed = SPOT.seal(ME, msgspec.json.encode(secret), (offered,))
        sizes.add((len(sealed.box), len(SPOT.carry(SPOT.open(ME, sealed), sealed, TAKER.holder))))
    assert len(sizes) == 1
