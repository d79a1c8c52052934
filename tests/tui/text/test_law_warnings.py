"""What a human Emperor is told of a scam, and what a bot one says as it refuses."""

from typing import get_args

from engine.law import events as e
from engine.law import moves as m
from engine.law.forecast.forecast import forecast
from engine.law.statutes import Bill, Text
from tests.engine.law.realm import ANN, NAMES, Realm
from tui.text.law import events
from tui.text.law.forecasts import notes
from tui.text.translator import translator_for


def warnings(clauses):
    seen = forecast(Realm(free=False).board, Bill("proposal", ANN, Text("A law.", clauses)))
    return [each.text for each in notes(translator_for("en"), NAMES, seen) if each.tone == "bad"]


def test_the_forecast_shows_how_a_law_would_be_milked():
    assert warnings("When a gift is made: the player gains 8 gold.")[0] == (
        "In one turn, giving 1 gold and getting it back 20 times gains Ann and Bo 320 gold."
    )


def test_the_forecast_names_the_safeguard_that_a_law_would_weaken():
    assert warnings("Every player is exempt from law 43.") == ["It weakens §43, which protects the game."]


def test_the_forecast_has_no_warning_of_a_fair_law():
    assert not warnings("When a round ends: the poorest player gains 2 gold.")


def test_each_of_the_grounds_has_a_sentence_of_its_own_in_each_language():
    said = [
        events.word(translator_for(language), NAMES, e.Ruled(0, "refused", grounds))
        for language in ("en", "fr", "zh_CN")
        for grounds in get_args(m.Grounds)
    ]
    assert len(set(said)) == len(said)


def test_a_refusal_names_the_rule_the_clause_and_the_sum():
    ruled = e.Ruled(0, "refused", "milked", m.Detail(rule=47, clause=2, size=200))
    said = events.word(translator_for("en"), NAMES, ruled)
    assert "With §47: It could be milked for 200 gold or more. See clause 2." in said
