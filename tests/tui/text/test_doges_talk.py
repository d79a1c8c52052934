"""What Doges' bots say, and the words for a player's own cards."""

import re
import tomllib
from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.doges import events as e
from engine.doges.game import GAME, shipped
from engine.doges.moves import Back
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.proposals import Proposals
from engine.doges.rules import Data
from engine.requests import choices_of
from engine.simulate import self_play
from engine.values import Pass
from tests.engine.doges.palace import ANN, BO, NUMBERS, REVISED, Palace, card, seat
from tests.tui.boards import SIZES, chronicle, text
from tui.games import wording_for
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges.board_view import DogesBoardView
from tui.text.doges.cards import flavour, name_of
from tui.text.doges.talk import MOST_LINES_A_ROUND
from tui.text.translator import Translator, translator_for

tr = Translator()


def wording(language="en"):
    made = wording_for(GAME.id, translator_for(language, GAME.id), ["Ann", "Bo", "Cy", "Di"])
    made.talkers = frozenset(range(4))
    return made


@pytest.mark.parametrize(
    ("record", "grudges", "move", "words"),
    [
        ((True,), (), Back("alpha", 20), "honest name"),
        ((), (), Back("alpha", 20), "at your word"),
        ((False,), (), Pass(), "heard that before"),
        ((False,), (ANN,), Pass(), "fooled me"),
        ((True,), (), Pass(), None),
    ],
)
def test_a_bot_gives_the_reason_that_it_remembers(record, grudges, move, words):
    seats = [seat("alpha", record=record), seat(doges=20, grudges=grudges), seat()]
    palace = Palace(Proposals(), Bidding(), seats=seats, numbers=REVISED).propose(ANN, "alpha").roll(50)
    talk = wording().table_talk(palace.play(BO, move).board, palace.events[-1])
    if words:
        assert talk[0] == BO and words in talk[1] and "Ann" in talk[1]
        assert wording("fr").table_talk(palace.board, palace.events[-1]) != talk
    else:
        assert talk is None


@pytest.mark.parametrize("options", [{}, {"open_table": False}, {"postal": True, "rounds": 8}])
def test_talk_is_sparing_and_the_same_on_the_stage_and_in_the_chronicle(options):
    words, lines, kinds = wording(), Counter(), set()
    for seed in range(6):
        for step in self_play(GAME, GAME.setup(4, options), ["easy"] * 4, Random(seed)):
            for event, board in zip(step.events, GAME.boards(step.before, step.given)[1], strict=True):
                talk = words.table_talk(board, event)
                assert talk == words.table_talk(step.after.board, event)
                if talk:
                    lines[seed, board.round] += 1
                    kinds.add(type(event))
    assert max(lines.values()) <= MOST_LINES_A_ROUND and {e.Staked, e.Corrupted} <= kinds


def rules_of(numbers):
    return " ".join(p for each in wording().rulebook(Palace(numbers=numbers).board) for p in each.paragraphs)


def test_the_rulebook_gives_the_rules_of_the_game_in_hand():
    old, new = rules_of(NUMBERS), rules_of(REVISED)
    assert "Only a proposal can be backed" in old and "Only a proposal can be backed" not in new
    for rule in (
        "You may back the decree",
        "take it back into your hand",
        "no card is for sale",
        "once more",
    ):
        assert rule in new and rule not in old


def test_a_card_s_own_name_and_text_come_before_the_usual_ones():
    french, usual = translator_for("fr", GAME.id), card("carnival")
    assert name_of(french, usual) == "Carnaval" and flavour(french, usual)
    own = replace(usual, name="Fair")
    assert (name_of(french, own), flavour(french, own)) == ("Fair", "")
    assert flavour(french, replace(usual, text="Masks on.")) == "Masks on."
    assert '"name"' not in GAME.shipped_data() and '"text"' not in GAME.shipped_data()


def test_a_game_with_a_player_s_own_deck_is_worded_and_drawn_to_the_end():
    cards = tuple(
        replace(each, id=f"own_{n}", name=f"[b]{{x}} 牌 {n}", text="[red]A {line}.")
        for n, each in enumerate(shipped().cards[::3])
    )
    setup = replace(
        GAME.setup(4, {"rounds": 4}), data=msgspec.json.encode(Data(shipped().numbers, cards)).decode()
    )
    words, said, drawn = wording(), [], []
    view = DogesBoardView(words, "", [False] * 4)
    for step in self_play(GAME, setup, ["easy", "random"] * 2, Random(0)):
        board = step.after.board
        said += [*(words.event(board, event) for event in step.events), *words.position(board)]
        said += [words.hint(board, each.seat, each.default) for each in choices_of(step.after.request)]
        drawn.append(text(view.board(BoardFrame(board, board, chronicle=chronicle), *SIZES[1])))
    assert board.phase == "over" and "[red]A {line}." in "".join(drawn)
    for shown in ("\n".join(said), "\n".join(drawn)):
        assert "[b]{x} 牌" in shown and not re.search(r"own.\d", shown, re.IGNORECASE)


def test_the_card_that_the_data_file_gives_as_an_example_can_be_added_to_it():
    example = re.search(r"^#   \[\[cards]]\n(#.*\n)+", GAME.data_file(), re.MULTILINE)[0].replace("#", "")
    data = msgspec.convert(tomllib.loads(GAME.data_file() + example), Data)
    assert data.cards[:-1] == shipped().cards and name_of(tr, data.cards[-1]) == "Glass Tax"


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ('id = "carnival"', 'id = "jubilee"', "shared_id"),
        ('id = "carnival"', 'id = "carnival"\nname = "\\u001b[2J"', "control_character"),
        ('id = "carnival"', f'id = "carnival"\nname = "{"x" * 25}"', "length <= 24"),
        ('what = "moons", by = 1 ', 'what = "moons", by = 1000 ', "term_size"),
        ('who = "all", what = "prices"', 'who = "richest", what = "prices"', "standing_term"),
        ("\nrounds = 8", "\nrounds = 61", "<= 60"),
    ],
)
def test_data_that_could_not_be_played_or_shown_is_refused_by_name(old, new, mistake):
    with pytest.raises(msgspec.ValidationError, match=re.escape(mistake)):
        msgspec.toml.decode(GAME.data_file().replace(old, new), type=Data)


def test_a_bot_that_backed_a_bluff_says_so_when_it_is_revealed():
    games = (self_play(GAME, GAME.setup(4), ["easy"] * 4, Random(seed)) for seed in range(200))
    revealed = ((each.after.board, event) for game in games for each in game for event in each.events)
    board, bluff, backers = next(
        (board, event, backers)
        for board, event in revealed
        if isinstance(event, e.Revealed) and event.effect != event.announced
        if (
            backers := {s.seat for bid in board.contest if bid.card == event.card for s in bid.shares}
            - {event.seat}
        )
    )
    speaker, words = wording().table_talk(board, bluff)
    assert speaker in backers and wording().names[bluff.seat] in words
