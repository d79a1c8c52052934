"""The read-back, the forecast and the chronicle say what happens, in sound English."""

import pytest

from engine.law import events as e
from engine.law import vetting
from engine.law.forecast.forecast import forecast
from engine.law.language.errors import BadClause
from engine.law.statutes import Bill, Text
from tests.engine.law.realm import ANN, NAMES, Realm
from tui.text.law import events
from tui.text.law.forecasts import notes
from tui.text.law.reading.clauses import read_lines
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.translator import translator_for

ENGLISH = translator_for("en")
BACKERS = "The table has a list called backers. Every player has a list called vassals. "


def foretold(clauses, *laws):
    seen = forecast(Realm(*laws).board, Bill("proposal", ANN, Text("A law.", clauses)))
    return " ".join(each.text for each in notes(ENGLISH, NAMES, seen))


@pytest.mark.parametrize(
    ("fate", "verb"), [("accepted", "refuse"), ("accepted", "accept"), ("refused", "refuse")]
)
def test_a_decided_proposal_cannot_be_ruled_on_again_except_in_an_earlier_game(fate, verb):
    clause = f"When a proposal is {fate}: {verb} the proposal."
    with pytest.raises(BadClause, match="already_decided"):
        vetting.check_clauses(Realm().board, clause, 0)
    vetting.check_clauses(Realm(revision=2).board, clause, 0)


def test_the_forecast_invents_no_vote_on_a_proposal():
    clause = "When a proposal is accepted: every player who voted no gains 2 gold."
    assert "nobody votes" in foretold(clause) and "gains 2 gold" not in foretold(clause)
    voted = foretold(clause, "The legislature is the players. This law overrides law 4.")
    assert "nobody votes" not in voted and "gains 2 gold" in voted


@pytest.mark.parametrize(
    ("proviso", "said"), [("", "no longer act"), (", if the author is a Duke", "not act while")]
)
def test_the_forecast_says_that_an_overridden_effect_stops(proviso, said):
    clauses = f"When a proposal is refused{proviso}: the author is fined 2 gold. This law overrides law 21."
    assert f"When a proposal is refused, §21 would {said}" in foretold(clauses)


def test_the_forecast_names_a_change_in_full():
    assert "When a player's gold changes" in foretold('When a player\'s gold changes: announce "Hm".')


@pytest.mark.parametrize(
    ("effect", "reading"),
    [
        ("every backer gains 1 gold", "the backers gain 1 gold"),
        ("clear the backers", "clear the backers"),
        ("clear the player's vassals", "clear the vassals of the player"),
    ],
)
def test_a_list_is_read_back_as_a_list(effect, reading):
    board = Realm(BACKERS).board
    for each in (effect, reading):
        vetting.check_clauses(board, clause := f"When a turn ends: {each}.", 0)
        assert list(read_lines(ENGLISH, lexicon_of(board), clause)) == [f"When a turn ends: {reading}."]


@pytest.mark.parametrize(
    ("who", "gold"),
    [("player in", [15, 10]), ("player not in", [10, 15]), ("player who is not in", [10, 15])],
)
def test_a_list_narrows_a_group(who, gold):
    realm = Realm(BACKERS).decree(f"add Ann to the backers; every {who} the backers gains 5")
    assert realm.gold[:2] == gold


def test_the_chronicle_does_not_take_a_name_to_be_plural():
    realm = Realm("The table has a list called turnout. Every player has counters called virtue and seals.")
    realm.decree("add Ann to the turnout; Ann gains 1 virtue; Ann gains 1 seal")
    told = (*realm.told(e.Listed), *realm.told(e.Changed))
    said = " ".join(events.word(ENGLISH, NAMES, each) for each in told)
    assert "list “turnout” now includes Ann" in said
    assert "Ann gains 1 virtue" in said and "Ann gains one of the seals" in said
