"""The menus that build a clause, and completion."""

import re
from random import Random

import pytest

from engine.law import vetting
from tests.engine.law import babble
from tests.engine.law.realm import Realm
from tui.text.law.writing.building import Building, Site
from tui.text.law.writing.completion import completions
from tui.text.translator import translator_for

ENGLISH, CHINESE = translator_for("en"), translator_for("zh_CN", "law")
TYPED = ("元老", "Maître de la Monnaie", "if", "<who>", 'a "b". c', "Duke", "gold", "…")


def walk(site, random, tr):
    """Builds a clause by random choices, and returns it with every label that was offered."""
    building, labels = Building(site), []
    while menu := building.menu:
        choices = building.choices(tr)
        labels += [each.label for each in choices]
        assert len({each.label for each in choices}) == len(choices), building.text
        typed = [str(random.randrange(2_000_000))] if menu.typed == "number" else TYPED if menu.typed else []
        ways = [each.then for each in choices] + [
            each for each in map(building.typed, typed) if not each.flaw
        ]
        building = random.choice(ways)
        assert building.reading(tr)
    return building.clause(), labels


@pytest.mark.parametrize(("revision", "clan"), [(3, 0), (3, 1), (2, 0)], ids=["law", "charter", "old game"])
def test_any_walk_through_the_menus_ends_in_accepted_clauses_and_meets_no_english(revision, clan):
    board, random = Realm(babble.DECLARATIONS, revision=revision).board, Random(revision + clan)
    for _ in range(2 if clan else 3):
        written = ""
        for _ in range(2):
            site = Site(board, clan, 0, written)
            clause, labels = walk(site, random, CHINESE)
            written = site.with_clause(clause)
            vetting.check_clauses(board, written, clan)
            unquoted = re.sub(r"“[^”]*”|\d+d\d+", "", " ".join(labels))
            assert set(re.findall("[A-Za-z]+", unquoted)) <= set(board.names)


def chosen(building, *labels):
    for label in labels:
        building = next(each.then for each in building.choices(ENGLISH) if each.label.startswith(label))
    return building


def test_a_clause_is_read_back_as_it_grows():
    building = chosen(Building(Site(Realm().board, 0, 0, "")), "When", "A round ends", "No")
    assert building.reading(ENGLISH)[0].text == "When a round ends: …"
    building = chosen(building, "Someone", "The richest", "Pays")
    assert building.reading(ENGLISH)[0].text == "When a round ends: the richest player pays … to …"
    building = chosen(chosen(building, "… gold").typed("7"), "Every Beggar", "No")
    assert building.clause() == "When a round ends: the richest player pays 7 gold to every Beggar."


def test_only_those_whom_the_occasion_brings_are_offered():
    def offered(occasion):
        building = chosen(Building(Site(Realm().board, 0, 0, "")), "When", occasion, "No", "Someone")
        return {each.label for each in building.choices(ENGLISH)}

    assert offered("A gift") - offered("A round ends") >= {"The player", "The recipient"}


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("Wh", "When"),
        ("When a proposal is ref", "When a proposal is refused"),
        ("When a turn ends: the player ga", "When a turn ends: the player gains"),
        ("When a turn ends: the player is fi", "When a turn ends: the player is fined"),
        ("When a turn ends: the player gains the sti", "When a turn ends: the player gains the stipend"),
        ("When a turn ends: every Beg", "When a turn ends: every Beggar"),
        (
            "Herald is an office. When a turn ends: the He",
            "Herald is an office. When a turn ends: the Herald",
        ),
        ("A Beggar may not fou", "A Beggar may not found a clan"),
        ("A Beggar may not buy a d", 'A Beggar may not "buy a duchy"'),
    ],
)
def test_completion_offers_what_can_come_next(typed, completed):
    first = completions(typed, vetting.context_of(Realm(free=False).board))[0]
    assert typed[: first.start] + first.words == completed


def test_completion_offers_nothing_within_quotes_or_after_nonsense():
    context = vetting.context_of(Realm().board)
    assert not completions('When a round ends: announce "the ga', context)
    assert not completions("When when when ga", context)


def deeds_of_everyone(occasion="A round ends"):
    return chosen(Building(Site(Realm().board, 0, 0, "")), "When", occasion, "No", "Someone", "Every player")


def test_a_number_can_be_typed_as_an_amount():
    first = chosen(deeds_of_everyone(), "Gains").with_number(ENGLISH, "10")[0]
    assert first.label == "10 gold"
    assert chosen(first.then, "No").clause() == "When a round ends: every player gains 10 gold."


def test_the_menus_can_give_a_title():
    assert chosen(deeds_of_everyone(), "Becomes", "A Baron", "No").clause().endswith("becomes a Baron.")


def test_each_effect_has_words_and_a_decided_proposal_is_not_offered_for_a_ruling():
    building = chosen(Building(Site(Realm().board, 0, 0, "")), "When", "A proposal is accepted", "No")
    assert not {"…", "Accept the proposal", "Refuse the proposal"} & {
        each.label for each in building.choices(ENGLISH)
    }
