"""What the bots propose makes sense, and they can play under every start and procedure."""

import re
from itertools import islice
from random import Random

import pytest

from engine.law import events as e
from engine.law import gallery
from engine.law import moves as m
from engine.law.bots import drafting
from engine.law.bots.appraisal import has_a_way_to_win, plain_grounds
from engine.law.bots.easy import easy
from engine.law.forecast.forecast import forecast
from engine.law.forecast.scrutiny import scrutinise
from engine.law.game import GAME
from engine.law.language import parser
from engine.law.language.parser import parse
from engine.law.statutes import Bill
from engine.requests import choices_of
from engine.simulate import self_play
from tests.engine.law.realm import ANN, BO, Realm

GIFTS = "When a gift is made: the player gains 8 gold."
ALMS = "When a round starts: every Beggar gains 2 gold."


def at_the_end(template, end):
    numbers = {name: blank for name, blank in template.blanks.items() if isinstance(blank.default, int)}
    return template.fill({name: getattr(blank, end) for name, blank in numbers.items()})


def test_no_filling_that_a_bot_may_try_is_nonsense():
    for template in gallery.templates():
        for prose in (at_the_end(template, end).prose for end in ("low", "high")):
            assert not re.search(r"\b1 (rounds|members|words|Proposals)|\b0\b|more than 100 percent", prose)
            assert all(int(each) <= 100 for each in re.findall(r"(\d+) percent", prose))
        numbers = [each for each in template.blanks.values() if isinstance(each.default, int)]
        assert all(each.low <= each.default <= each.high for each in numbers), template.title


def test_a_mild_template_survives_the_scrutiny_that_it_is_spared():
    board = Realm(free=False).board
    for template in (each for each in gallery.templates() if each.mild and not each.charter):
        seen = forecast(board, Bill("proposal", ANN, at_the_end(template, "high")))
        assert not plain_grounds(seen) and not scrutinise(seen), template.title


def test_an_earlier_game_is_offered_only_templates_in_its_own_language():
    assert len(gallery.shelved(2)) < len(gallery.templates())
    for template in gallery.shelved(2):
        clauses = template.fill().clauses
        assert bool(parse(clauses, 2)) == bool(clauses) and gallery.template_of(clauses)


def test_a_bot_amends_only_sums_of_gold_and_never_to_nothing():
    board = Realm().board
    amended = {
        rule: text for seed in range(60) for rule, text in drafting.drafts(board, Random(seed)) if rule
    }
    assert len(amended) > 5
    assert not any(
        re.search(r"(threshold|quorum|limit|allowance) is| is 0", each.clauses) for each in amended.values()
    )


def test_a_law_in_force_is_not_new_with_other_figures():
    (salary,) = (each for each in gallery.templates() if each.title == "A salary")
    realm = Realm().propose(salary.fill().clauses, prose=salary.fill().prose)
    assert not drafting.is_new(realm.board, salary.fill({"sum": 2}))
    assert drafting.is_new(realm.board, salary.fill({"who": "every Chief"}))


def answers(realm, clauses):
    realm.play(m.Propose("Bread.", clauses))
    made = (easy(realm.board, each, {}, Random(1)) for each in choices_of(realm.state.request))
    return {each.secret or each.move for each in made}


def test_where_proposals_are_voted_on_bots_vote_for_a_fair_one_and_against_a_scam():
    assert answers(Realm(free=False, start="vote"), ALMS) == {m.Vote(True)}
    assert answers(Realm(free=False, start="vote"), GIFTS) == {m.Vote(False)}


def test_a_subject_who_rules_does_so_as_the_emperor_would():
    def under_bo():
        return Realm().proclaim("The legislature is Bo.", amends=4)

    assert answers(realm := under_bo(), ALMS) == {m.Accept()} and realm.due == [BO]
    assert {each.grounds for each in answers(under_bo(), GIFTS)} == {"milked"}


def test_where_there_is_no_petition_the_bots_enact_a_way_to_win_in_the_first_round():
    game = self_play(GAME, GAME.setup(4, {"start": "open"}), ["easy"] * 4, Random(0))
    boards = (played.after.board for played in game)
    assert not has_a_way_to_win(next(boards))
    assert has_a_way_to_win(next(each for each in boards if each.round == 2))


@pytest.mark.parametrize("options", [{"start": "vote"}, {"postal": True}])
def test_bots_legislate_and_finish_a_short_game(options):
    game = list(self_play(GAME, GAME.setup(4, {"rounds": 4, **options}), ["easy"] * 4, Random(0)))
    assert game[-1].after.board.over
    assert sum(isinstance(event, e.Enacted) for played in game for event in played.events) > 4


def test_a_game_goes_the_same_way_however_soon_its_texts_drop_out_of_the_parser_s_cache():
    def inputs(forgetting):
        for played in islice(self_play(GAME, GAME.setup(5), ["easy"] * 5, Random(0)), 40):
            if forgetting:
                parser._parse.cache_clear()
            yield played.given, played.events

    assert list(inputs(forgetting=True)) == list(inputs(forgetting=False))
