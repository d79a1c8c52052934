"""Ming Court with a player's own cards."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.ming.game import GAME
from engine.ming.rules import Data
from engine.requests import Over, choices_of
from engine.simulate import self_play
from tests.tui.boards import text
from tests.tui.text.test_ming_previews import NAMES
from tui.games import wording_for
from tui.screens.board.board_view import BoardFrame
from tui.screens.ming.board_view import MingBoardView
from tui.text.translator import Translator

CALM = [{"what": "stability", "by": 1}]


def own_data():
    data = msgspec.toml.decode(GAME.data_file())
    data["numbers"] |= {"ministers_per_order": 15, "orders_drawn": 3}
    order = {"offices": ["rites"], "success": CALM, "failure": CALM}
    data["orders"] = [
        {**order, "id": "lanterns", "name": "[b]Light {the} Lamps", "text": "No curfew\x1b tonight."},
        {**order, "id": "count_the_geese"},
        {**order, "id": "amnesty", "name": "Open the Gaols"},
        {**order, "id": "great_wall"},
    ]
    data["subjects"] = [{"id": "tea", "name": "Brew Tea", "office": "rites", "success": CALM}]
    data["troubles"] = [
        {"id": "gloom", "name": "Long Night", "order": "lanterns", "harm": CALM, "subjects": ["tea"]}
    ]
    data["courts"] = [["rites", "war", "works"]]
    return data


def test_a_game_with_an_own_deck_is_played_to_the_end_in_words_and_on_the_board():
    setup = replace(GAME.setup(4, {"rounds": 5}), data=msgspec.json.encode(own_data()).decode())
    wording = wording_for("ming", Translator(), NAMES[:4])
    view, said, drawn = MingBoardView(wording, "Ming Court", [False] * 4), "", ""
    for played in self_play(GAME, setup, ["easy"] * 4, Random(2)):
        board = played.after.board
        assert not GAME.faults(played.after)
        said += " ".join(wording.event(board, each) for each in played.events) + " ".join(
            wording.position(board)
        )
        if choices_of(played.after.request) and board.phase in ("orders", "memorials"):
            drawn += text(view.board(BoardFrame(board, board), 140, 40))
    assert isinstance(played.after.request, Over)
    for name in ("[b]Light {the} Lamps", "Count The Geese", "Open the Gaols", "Brew Tea", "Long Night"):
        assert name in said and name in drawn
    assert (
        "No curfew" in drawn and "\x1b" not in drawn and "Amnesty" not in said + drawn and "大赦" not in drawn
    )


def test_a_card_with_no_name_or_text_has_neither_in_the_record():
    assert '"name"' not in GAME.shipped_data() and '"text"' not in GAME.shipped_data()


@pytest.mark.parametrize(
    ("part", "change", "mistake"),
    [
        ("orders", {"name": "x" * 41}, "length <= 40"),
        ("orders", {"id": "tea"}, "shared_id"),
        ("orders", {"offices": ["war", "war"]}, "office_twice"),
        ("troubles", {"order": "missing"}, "trouble_order"),
        ("troubles", {"subjects": ["missing"]}, "trouble_subject"),
        ("troubles", {"harm": [{"what": "prestige", "who": "doer", "by": 1}]}, "trouble_doer"),
        ("troubles", {"harm": [{"what": "salary", "rounds": 1, "by": 1}]}, "trouble_harm"),
    ],
)
def test_an_unsound_card_is_refused_by_name(part, change, mistake):
    data = own_data()
    data[part][0] |= change
    with pytest.raises(msgspec.ValidationError, match=mistake):
        msgspec.convert(data, Data)


def test_too_few_orders_and_an_unsound_court_are_refused():
    with pytest.raises(msgspec.ValidationError, match="too_few_orders"):
        msgspec.convert(own_data() | {"orders": own_data()["orders"][:3]}, Data)
    with pytest.raises(msgspec.ValidationError, match="court_lacks"):
        msgspec.convert(own_data() | {"courts": [["rites", "works", "guard"]]}, Data)
