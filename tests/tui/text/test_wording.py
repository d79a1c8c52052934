import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from engine.doges.bot import easy
from engine.doges.game import GAME, shipped
from engine.doges.moves import Buy, Obey, Stake
from engine.doges.phases.obedience import ObeyOrRefuse
from engine.doges.rules import Term
from engine.doges.state import Bid, Edict, Slot
from engine.law.language import mending
from engine.law.language.vocabulary import Sort
from tests.engine.doges.palace import ANN, BO, COMMON, SELFISH, Palace, card, decree
from tui.games import DESCRIPTORS, wording_for
from tui.text.doges.cards import CARDS, name_of
from tui.text.doges.effects import brief, in_full
from tui.text.doges.position import titled
from tui.text.problems import MESSAGES
from tui.text.translator import Translator
from tui.widgets.lines import Span, fit, width_of, wrap

tr = Translator()
WORDING = wording_for(GAME.id, tr, ["Ann", "Bo", "Cy"])


def test_every_card_has_a_name_and_one_from_another_release_still_shows():
    assert set(CARDS) >= {card.id for card in shipped().cards}
    assert name_of(tr, card("lost_galley")) == "Lost Galley"


@pytest.mark.parametrize("card", shipped().cards, ids=lambda card: card.id)
def test_a_card_can_be_read_whole_on_the_smallest_screen(card):
    board = Palace(cards=[card], river=(Slot(card.id),) * 4).board
    assert cell_len(titled(tr, board, card.id)) <= 18
    assert len(wrap(WORDING.hint(board, 0, Buy(3, True)), 78)) <= 2
    for effect in card.effects:
        assert len(brief(tr, effect)) <= 2 and max(map(cell_len, brief(tr, effect))) <= 18
        assert len(wrap(in_full(tr, effect), 34)) <= 3


def test_every_problem_that_the_code_raises_has_a_message_and_no_message_is_unused():
    root = Path(__file__).parents[3]
    source = " ".join(
        path.read_text("utf-8")
        for folder in ("engine", "saves", "sync", "tui")
        for path in (root / folder).rglob("*.py")
    )
    calls = re.findall(
        r"(?:Problem|Move|BadSetup|BadFile|BadRecord|CannotWrite|SignInFailed|BadClause|Hindrance)"
        r'[(,]\s*"(\w+)"(?: if [^"]* else "(\w+)")?',
        source,
    )
    assert {name for call in calls for name in call if name} | {*mending._BEYOND_THE_LANGUAGE} == {
        *MESSAGES,
        *(
            id
            for game in DESCRIPTORS
            for id in wording_for(game, tr, ()).objections
            if id not in Sort.__members__
        ),
    }


@pytest.mark.parametrize("width", range(12))
def test_a_line_is_fitted_by_cells_even_through_a_wide_character(width):
    assert width_of(fit([Span("a李"), Span("雷e\u0301"), Span("xyz")], width)) == width


def test_neither_the_hint_nor_the_bot_fears_a_loss_that_a_one_shot_overrules():
    heavy = card("heavy", Term("rivals", "wary", -40_000))
    standing = decree("heavy", effect=SELFISH, refused_by=(ANN,))
    palace = Palace(ObeyOrRefuse(), cards=[heavy], decree=standing, one_shots=(Edict(BO, "crown", COMMON),))
    assert "costs you nothing now" in WORDING.hint(palace.board, ANN, Obey())
    assert easy(palace.board, palace.choice(ANN), {}, Random(0)).move == Obey()
    assert "−40,000 wary" in WORDING.hint(replace(palace.board, one_shots=()), ANN, Obey())


@pytest.mark.parametrize(("first", "verdict"), [(ANN, "win"), (BO, "lose")])
def test_a_stake_that_would_tie_says_who_wins_the_tie(first, verdict):
    bids = (Bid(ANN, "alpha", die=50, oratory=50), Bid(BO, "beta", die=70, oratory=70))
    board = replace(Palace().board, phase="bidding", first=first, contest=bids)
    assert f"It would {verdict} that tie, by turn order" in WORDING.hint(board, ANN, Stake(20))
    assert "tie" not in WORDING.hint(board, ANN, Stake(30))
