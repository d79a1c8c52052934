"""Speaking for a seat that one has handed over."""

from msgspec.structs import replace

from saves.record import Talk
from sync.table.talk import LONGEST_TALK, MOST_TALK_BYTES
from tests.devices import Device, circulate
from tests.sync.cheating.cheat import begun_at_one_keyboard


def dated_back(cheat, victims, seat, texts):
    """A file with words in a seat's name, dated to the first step."""
    sign = cheat.table.chain.sign_note
    talk = tuple(sign(cheat.key, seat, Talk(1, n.to_bytes(16, "big"), text)) for n, text in enumerate(texts))
    return cheat.forge(replace(cheat.view.ledger.record, talk=talk), victims)


def test_a_former_holder_cannot_add_words_by_dating_them_back(tmp_path):
    ann, _, cy = three = begun_at_one_keyboard(tmp_path)
    assert not cy.receive(dated_back(ann, three, 1, ["I mean to betray Cy"])).anything
    assert cy.table.talk.heard() == []


def test_words_that_come_with_the_hand_over_are_heard(three, tmp_path):
    ann, bo, _ = three
    ann.table.talk.say(0, "Di takes over from me")
    ann.table.hand_over([0], Device(tmp_path, 3).card, ann.view)
    assert [each.text for each in bo.receive(ann.send()).messages] == ["Di takes over from me"]


def test_a_former_holder_cannot_use_up_the_seat_s_allowance(three, tmp_path):
    ann, bo, _ = three
    di = Device(tmp_path, 3)
    ann.table.hand_over([0], di.card, ann.view)
    texts = ["x" * LONGEST_TALK] * (MOST_TALK_BYTES // LONGEST_TALK) + [""] * 20
    for each in (bo, di):
        each.receive(dated_back(ann, [each], 0, texts))
        assert 400 < len(each.table.talk.heard()) < len(texts)
    di.table.talk.say(0, "None of that was me")
    circulate([bo, di])
    assert bo.table.talk.heard()[-1].text == "None of that was me"
