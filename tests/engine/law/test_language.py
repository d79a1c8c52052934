"""The parser and the checker, and what they let through."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.law import gallery, limits
from engine.law import moves as m
from engine.law.forecast.forecast import forecast
from engine.law.game import GAME, shipped
from engine.law.language.errors import BadClause
from engine.law.language.phrases import REVISED_PHRASES, SIGNS
from engine.law.language.spelling import key_of
from engine.law.language.vocabulary import ACTS, OCCASIONS
from engine.law.statutes import Bill, Text
from engine.law.vetting import check_clauses
from engine.requests import Aside, Chance, Moves, Opening, Outcomes, Over, Secrets, choices_of
from tests.engine.law import babble
from tests.engine.law.realm import Realm
from tui.text.law import primer
from tui.text.law.flaws import OBJECTIONS, flaw_in_words
from tui.text.law.forecasts import notes
from tui.text.translator import Translator

BOARD = Realm(free=False).board


def flaw_in(text, board=BOARD):
    try:
        check_clauses(board, text)
    except BadClause as flaw:
        return flaw
    return None


@pytest.mark.parametrize(
    ("text", "spot", "fix"),
    [
        ("When a turn starts: the player gians 3 gold.", "gians", "gains"),
        ("When a turn strats: the player gains 3.", "a turn strats", "a turn starts"),
        ("When a turn starts: the plyer gains 3.", "plyer", "player"),
        ("When a turn starts: the player gains 3 glod.", "glod", "gold"),
        ("When a turn starts: the player becomes a Duek.", "Duek", "Duke"),
        ("When a turn starts: the player gains the stipend gold.", "stipend gold", "stipend in gold"),
        ("When a turn starts, if gold is 5: the player wins.", "gold", "player's gold"),
        ("When a turn starts, if the player's pases is 5: the player wins.", "pases", "passes"),
        ("The toll is 3 When a turn starts: the player pays the toll.", "3", "3."),
        ("Any player may dance the player gains 1 gold.", "dance", "dance:"),
        ("The Master in Chancery is an office.", "Master in Chancery", '"Master in Chancery"'),
        ("Nobody may buy a conty.", "buy a conty", "buy a county"),
    ],
)
def test_an_error_points_at_its_spot_and_its_fix_works(text, spot, fix):
    flaw = flaw_in(text)
    assert (text[slice(*flaw.place)], flaw.fix) == (spot, fix)
    assert not flaw_in(text[: flaw.place.start] + fix + text[flaw.place.end :])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("x" * (limits.LONGEST_CLAUSES + 1), "clauses_too_long"),
        (f"The toll is {limits.LARGEST_WRITTEN + 1}.", "number_too_large"),
        (f"The toll is {'9' * 1900}.", "number_too_large"),
        ("The toll is " + "half " * 30 + "1.", "too_nested"),
        ("The toll is 1" + "+1" * 900 + ".", "too_nested"),
        ("The toll is " + "(" * 900 + "1.", "word_wanted"),
        ("When a round ends: roll 21d6.", "bad_dice"),
        ("When a round ends: roll 1d0.", "bad_dice"),
        ("The toll is 1d6.", "no_chance_here"),
        ("The toll is the fee. The fee is the toll.", "circular"),
        ("Fool is a title held by every player who is not a Fool.", "circular"),
        ("The toll is 1\u202e.", "stray_character"),
        ('When a round ends: announce "a\x1b[2J".', "stray_character"),
        ('When a round ends: announce "oops.', "quote_unclosed"),
        ("__import__('os').system('true')", "clause_wanted"),
        ("When a round ends: the player gains 1.", "nobody_meant"),
        ("When a round ends: every player gains the Dukes.", "not_a_counter"),
        ("When a round ends: 3 becomes a Duke.", "wrong_sort"),
        ("When a round ends: every player becomes a Beggar.", "title_follows_a_rule"),
        ("When a round ends: if the ballot passes, stop.", "no_ballot_here"),
        ("When a round ends: accept the proposal.", "no_proposal_here"),
        ("When a round ends: someone gains 1.", "which_one"),
        ("When a turn ends: the player takes 2 from another player.", "which_one"),
        ("When a turn ends: the richest player loses 1; they are suspended for 1 turn.", "say_who"),
        ("When a turn ends, if the poorest player has 5 gold: they pay 5 to the player.", "say_who"),
        (
            "Every player has a counter called sheep. When a turn ends: the player loses their sheep / 2.",
            "of_what",
        ),
        ("Only a Noble may complain if the round is 3.", "only_with_a_condition"),
        ("When a round ends: every player gains 1.5 gold.", "whole_numbers_only"),
        ("When a round ends: every player gains -1 gold.", "negative_amount"),
        ("When a round ends: set the stipend to 5.", "value_is_set_by_law"),
        ("Ann is a Duke.", "player_defined"),
        ("Any player may propose: the player gains 1.", "name_is_built_in"),
        ("Any player may dance.", "move_needs_effects"),
        ("Nobody may pass.", "passing_is_free"),
        ("Passing annoys me.", "clause_wanted"),
        ("Gold is a title.", "name_is_built_in"),
        ("Every player has a counter called Barons.", "name_in_use"),
        ("This law overrides law 99.", "no_such_law"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_past_a_limit_or_makes_no_sense_is_refused_by_name(text, problem):
    assert flaw_in(text).id == problem


@pytest.mark.parametrize(
    "typed",
    [
        'When a player passes: the player\'s left neighbour gains 2 gold; announce "Well".',
        "WHEN A PLAYER PASSES,\r\n\tTHE PLAYER’S LEFT NEIGHBOUR RECEIVES TWO GOLD, AND ANNOUNCE “Well”",
        "whenever any player passes then the\u00a0left neighbour of the player gets 2 ; announce « Well » .",
    ],
)
def test_clauses_as_people_really_type_them_do_the_same(typed):
    assert Realm(typed).passes().gold == [10, 12, 10, 10]


@pytest.mark.parametrize(
    "spellings",
    [
        ("the Black Marks", "a black mark"),
        ("spouses", "Spouse"),
        ("bonuses", "bonus"),
        ("duchies", "Duchy"),
        ("Évêques", "e\u0301ve\u0302que"),
    ],
)
def test_two_spellings_are_one_name(spellings):
    assert len(set(map(key_of, spellings))) == 1


def test_a_name_may_be_in_any_script():
    assert Realm("丞相 is an office.").decree("Bo becomes 丞相").holders("丞相") == [2]


@pytest.mark.parametrize(("title", "_", "examples"), primer.LESSONS, ids=[each[0] for each in primer.LESSONS])
def test_the_app_s_examples_are_sound(title, _, examples):
    assert not flaw_in(" ".join(examples))


PIECES = [
    *(phrase for phrases in REVISED_PHRASES.values() for phrase in phrases.split("|")),
    *(each.phrases.partition("|")[0] for each in (*OCCASIONS.values(), *ACTS.values())),
    *(
        *SIGNS,
        "'s",
        '"',
        '"x"',
        "the player",
        "gold",
        "Duke",
        "they",
        "their",
        "1d6",
        "0",
        "7",
        "law 21",
        "\n",
    ),
]
SOUND = [each.clauses for each in shipped().articles] + [each.fill().clauses for each in gallery.templates()]


@st.composite
def mangled(draw):
    words = draw(st.sampled_from([each for each in SOUND if each])).split()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(words)))
        words[at : at + draw(st.integers(0, 2))] = draw(st.lists(st.sampled_from(PIECES + words), max_size=2))
    return " ".join(words)


@settings(max_examples=300)
@given(st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join) | mangled())
def test_any_text_gives_clauses_or_a_clear_error(text):
    if flaw := flaw_in(text):
        assert 0 <= flaw.place.start <= flaw.place.end <= len(text)
        assert flaw.id in OBJECTIONS and flaw_in_words(Translator(), flaw).isprintable()
    else:
        assert notes(Translator(), BOARD.names, forecast(BOARD, Bill("proposal", 1, Text("A law.", text))))


def sound(random, board, clan=0):
    while True:
        text = babble.clauses(random, charter=bool(clan))
        try:
            check_clauses(board, text, clan, explain=False)
        except BadClause:
            continue
        return text


@pytest.mark.parametrize("seed", range(6))
def test_any_accepted_clauses_keep_the_invariants_and_read_the_same_from_a_stored_state(seed):
    """Random laws and a random charter, under random play that favours their own moves."""
    random, realm, held = Random(seed), Realm(babble.DECLARATIONS, rounds=4), {}
    realm.clan(2, 3).play(m.Opine(1, "An article.", sound(random, realm.board, clan=1))).vote(True)
    for _ in range(150):
        state, request = realm.state, realm.state.request
        if isinstance(request, Over):
            break
        if isinstance(request, Chance):
            realm.apply(Outcomes(tuple(map(random.randrange, request.sizes))))
        elif isinstance(request, Opening):
            realm.apply(Secrets({seal.token: held[seal.seat] for seal in request.seals}))
        elif random.random() < 0.15 and any(
            o.move is m.Proclaim for o in GAME.asides(state, state.board.emperor)
        ):
            text = sound(random, state.board)
            assert notes(
                Translator(),
                state.board.names,
                forecast(state.board, Bill("proclamation", 0, Text("L.", text))),
            )
            realm.apply(Aside(state.board.emperor, m.Proclaim("A law.", text)))
        elif random.random() < 0.3 and (
            offers := GAME.asides(state, seat := random.choice(state.board.subjects))
        ):
            realm.apply(Aside(seat, random.choice(offers).sample(random).move))
        else:
            made = {each.seat: random.choice(each.offers).sample(random) for each in choices_of(request)}
            held |= {seat: decision.secret for seat, decision in made.items()}
            realm.apply(
                Moves({s: d.move if GAME.passes(state.board, s, d.move) else None for s, d in made.items()})
            )
    assert realm.newest > len(BOARD.statutes.book().rules) + 1
