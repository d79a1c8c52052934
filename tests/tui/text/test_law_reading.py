"""The read-back: it means what the clauses mean, and says so in every language."""

import re

import pytest

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.parser import parse
from tests.engine.law.realm import Realm
from tests.support import PseudoLocale
from tests.tui.text import law_corpus
from tui.text.law.reading import effects, lexicon
from tui.text.law.reading.clauses import read_lines
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.translator import Translator, translator_for

ENGLISH, FRENCH, CHINESE = (translator_for(each, "law") for each in ("en", "fr", "zh_CN"))
IN_TURNS = ("is_suspended", "is_sentenced", "extra_turn", "misses")


def reading(clauses, tr=ENGLISH, board=None, clan=0):
    return "\n".join(read_lines(tr, lexicon_of(board or law_corpus.declared(), clan), clauses))


def bare(node, counters=frozenset()):
    """A tree without its spelling: places, capitals, articles, brackets, and units that go without saying."""
    if isinstance(node, tuple):
        return [bare(each, counters) for each in node]
    if not isinstance(node, t.Node):
        return node
    fields = {name: each for name, each in vars(node).items() if name not in ("place", "possessive", "open")}
    match node:
        case t.Name():
            return node.key, node.generic and node.key in v.KINDS
        case t.Block():
            fields["effects"] = tuple(effects.flattened(node))
        case t.Deed(verb=verb) if verb in IN_TURNS:
            fields["amount"] = node.amount.size if node.amount else t.Number(node.place, 1)
        case t.Amount(size=t.Name(key=key, article=article), unit=None) if key in counters:
            return ("all" if article == "all" else bare(t.Number(node.place, 1))), key
        case t.Amount(size=size, unit=unit):
            shared = (
                node.share_of.key if node.share_of and node.share_of.key in counters - v.FACT_KEYS else "gold"
            )
            return bare(size, counters), unit.key if unit else shared
        case t.Ballot(threshold=t.Number(value=100)):
            fields["inclusive"] = True
    return type(node).__name__, {name: bare(each, counters) for name, each in fields.items()}


def tree_of(clauses, board, revision):
    parsed = parse(clauses, revision)
    nodes = (*(node for each in parsed for node in each.walk()), *lexicon_of(board).declared.values())
    held = {each.name.key for each in nodes if isinstance(each, t.Counter) and each.owner != "table"}
    chosen = {each.name.key for each in nodes if isinstance(each, t.Pick) and each.items}
    return bare(parsed, {*v.FACT_KEYS, *held, *chosen})


def kinds_of_node():
    kinds = [each for each in vars(t).values() if isinstance(each, type) and issubclass(each, t.Node)]
    return {
        each for each in kinds if not any(other is not each and issubclass(other, each) for other in kinds)
    }


def test_the_english_reading_of_any_accepted_clauses_is_accepted_and_parses_to_the_same_tree():
    assert len(law_corpus.accepted()) > 300
    for board, clauses, clan in law_corpus.accepted():
        said, revision = reading(clauses, board=board, clan=clan), board.statutes.revision
        assert tree_of(said, board, revision) == tree_of(clauses, board, revision), (clauses, said)


def test_the_clauses_that_are_read_back_have_every_kind_of_node_and_every_verb():
    assert all(law_corpus.is_accepted(law_corpus.declared(), each) for each in law_corpus.RARE)
    parsed = (parse(text, board.statutes.revision) for board, text, _ in law_corpus.accepted())
    nodes = [node for clauses in parsed for clause in clauses for node in clause.walk()]
    assert {type(each) for each in nodes} == kinds_of_node()
    assert {each.verb for each in nodes if isinstance(each, t.Deed)} == set(v.VERBS) == set(effects.VERBS)
    assert {each.verb for each in nodes if isinstance(each, t.Command)} == set(effects.COMMANDS)


@pytest.mark.parametrize("tr", [Translator(PseudoLocale()), CHINESE], ids=["pseudo", "chinese"])
def test_no_english_is_left_in_a_translated_reading_but_what_a_player_wrote(tr):
    for board, clauses, clan in law_corpus.accepted():
        unquoted = re.sub(r'"[^"]*"|“[^”]*”|\d+d\d+', "", reading(clauses, tr, board, clan))
        assert set(re.findall("[A-Za-z]+", unquoted)) <= set(board.names), (clauses, unquoted)


@pytest.mark.parametrize("tr", [FRENCH, CHINESE], ids=["french", "chinese"])
def test_every_word_of_the_vocabulary_has_a_reading(tr):
    tables = [each for each in vars(v).values() if isinstance(each, dict)]
    named = {name for table in tables for name, sort in table.items() if isinstance(sort, v.Sort)}
    assert {v.key_of(each) for each in named} <= {*lexicon.words(), *lexicon.facts(), *v.THIS_ROUND, *v.KINDS}
    phrases = [each.phrases.partition("|")[0] for each in (*v.OCCASIONS.values(), *v.ACTS.values())]
    for message in (*lexicon.messages(), *phrases):
        if isinstance(message, str):
            assert tr(message) != message
        else:
            assert tr.plural(message[0], "untranslated", 2, size="2") != "untranslated"


def test_the_reading_makes_the_grouping_plain():
    clauses = (
        "when a round ends every player gains 1 plus 2 times 3; "
        "if the round is 2 or the round is 3 and the pot is 0, the Vizier gains 1, the Vizier wins; stop."
    )
    assert reading(clauses).splitlines() == [
        "When a round ends:",
        "  every player gains (1 plus (2 times 3)) in gold;",
        "  if (the round is 2) or ((the round is 3) and (the pot is 0)), then (",
        "    the Vizier gains 1 gold;",
        "    the Vizier wins the game);",
        "  stop.",
    ]


def test_stock_names_are_translated_and_a_players_own_are_left_as_they_are():
    clauses = (
        "When a turn ends, if the player is a Duke: "
        "the player pays the stipend to the Senators; Ann gains 2 marks."
    )
    assert reading(clauses, FRENCH).replace("\u00a0", " ").splitlines() == [
        "Quand un tour finit, si le joueur est un Duc :",
        "  le joueur paie la rente en PO à chaque « Senator » ;",
        "  Ann gagne 2 « marks ».",
    ]
    assert reading(clauses, CHINESE).splitlines() == [
        "当回合结束时，若该玩家是公爵：",
        "  该玩家向每位“Senator”支付相当于俸禄的金币；",
        "  Ann 获得 2 个“marks”。",
    ]


def test_french_contracts_its_own_words_and_never_a_players():
    said = reading(
        'When a round ends: the treasury pays half the gold of the Emperor to the Scribe; announce "de le".',
        FRENCH,
    )
    assert "la moitié de l'or de l'Empereur au Scribe" in said and "«\u00a0de le\u00a0»" in said


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("the richest player loses 10 percent", "the richest player loses 10 gold"),
        (
            "every player who is not a Noble with the most gold gains 1 gold",
            "every player who is not (the richest of the Nobles) gains 1 gold",
        ),
        (
            "every player who has more gold than them wins",
            "every player who has more gold than themselves wins",
        ),
        ("the game ends if the players have 90 gold", "if the players together have at least 90 gold"),
        ("the game ends if the Vizier has less than 5 gold", "if the Viziers together have less than 5 gold"),
    ],
)
def test_an_old_games_clauses_are_read_with_their_old_meaning(written, meant):
    assert meant in reading(
        f"When a round ends: {written}.", board=Realm(law_corpus.babble.DECLARATIONS, revision=2).board
    )


def test_an_old_games_reading_parses_to_the_tree_that_the_old_game_runs():
    board, count = Realm(law_corpus.babble.DECLARATIONS, revision=2).board, 0
    # The engine's tests dwell on the names that the two languages spell differently.
    differing = set(law_corpus.of_the_tests())
    for clauses in (text for _, text, clan in law_corpus.accepted() if not clan and text not in differing):
        if law_corpus.is_accepted(board, clauses):
            said, count = reading(clauses, board=board), count + 1
            assert tree_of(said, board, v.REVISED) == tree_of(clauses, board, 1), (clauses, said)
    assert count > 200
