"""What the engine skips to save time must never change a game."""

import pickle
from random import Random

import pytest
from msgspec.structs import replace

from engine.law import gallery, vetting
from engine.law import moves as m
from engine.law.code import Code, code_of
from engine.law.code.fitting import fits_the_law
from engine.law.game import GAME
from engine.law.interpreter.counsel import Counsel
from engine.law.language.checker import check
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.language.vocabulary import ACTS
from engine.law.phases import permissions
from engine.offers import admitting
from engine.requests import Aside, Moves, choices_of
from engine.simulate import self_play
from engine.values import Pass
from tests.engine.law import babble
from tests.engine.law.realm import ANN, BO, CY, EMPEROR, Realm, article

TABLES = (
    *("declarations", "declared", "names", "constants", "plain_groups", "originals", "users", "permissions"),
    *("moves", "listeners", "contested", "bans", "particular", "addressees", "watchers", "watched", "titles"),
)
IN_ORDER = ("declarations", "declared", "permissions", "moves")


def boards(seed, revision=GAME.revision):
    """A board for each Law of a game at random, in which laws come and go."""
    setup = replace(GAME.setup(5, {"rounds": 25}), revision=revision)
    played = self_play(GAME, setup, ["random"] * 5, Random(seed))
    return list({id(code_of(each.after.board.statutes)): each.after.board for each in played}.values())


@pytest.mark.parametrize(("seed", "revision"), [(0, 3), (1, 3), (2, 3), (3, 1)])
def test_an_index_that_has_followed_the_law_is_the_same_as_one_made_afresh(seed, revision):
    codes = [code_of(board.statutes) for board in boards(seed, revision)]
    assert len({id(code.precedence) for code in codes}) < len(codes) / 2, "most are carried over"
    for code in codes:
        fresh = Code(code.sources, code.revision)
        assert {name: getattr(code, name) for name in TABLES} == {
            name: getattr(fresh, name) for name in TABLES
        }
        assert [list(getattr(code, name)) for name in IN_ORDER] == [list(getattr(fresh, n)) for n in IN_ORDER]
        assert all((fresh.steady[key] is None) == (known is None) for key, known in code.steady.items())


@pytest.mark.parametrize("seed", range(3))
def test_bans_and_values_for_plain_groups_say_what_reading_them_would(seed):
    for board in boards(seed):
        quick, thorough = Counsel(board), Counsel(board)
        thorough.code = Code(quick.code.sources, quick.code.revision)
        thorough.code.addressees = {}
        for seat in board.seats:
            assert [quick.ban(act, seat) for act in ACTS] == [thorough.ban(act, seat) for act in ACTS]
            for key in ("rank", "vote weight"):
                assert quick.setting(key, seat) == thorough.setting(key, seat)
            assert permissions.offers(quick, seat, True) == permissions.offers(thorough, seat, True)


def test_the_quick_check_of_a_law_passes_only_what_the_checker_does_and_nearly_all_of_that():
    random, answers = Random(0), []
    texts = [each.clauses for each in gallery.examples() if each.clauses]
    for board in (Realm(babble.DECLARATIONS).board, *boards(0)[::8]):
        clans = tuple(clan.name for clan in board.clans)
        for text in (*texts, *(babble.clauses(random) for _ in range(10))):
            amends = random.choice((0, *board.statutes.book().changeable))
            try:
                clauses = parse(text, GAME.revision)
            except BadClause:
                continue
            try:
                check(clauses, vetting.context_of(board, amends=amends))
                passes = True
            except BadClause:
                passes = False
            answers.append((passes, fits_the_law(clauses, board.statutes, amends, board.names, clans)))
    assert (False, False) in answers and (False, True) not in answers
    assert answers.count((True, True)) > 20 * answers.count((True, False))


def test_a_move_that_was_sound_on_one_board_is_vetted_again_on_another():
    realm, move = Realm(), m.Propose("A law.", "When a round ends: every Duke gains 1 gold.")
    assert GAME.passes(realm.board, ANN, move)
    assert not GAME.passes(realm.annul(article("Duke is a title")).board, ANN, move)


def test_checking_a_move_reads_no_law_that_adds_another(monkeypatch):
    realm, read = Realm("Any player may pray: the player gains 1 gold."), []
    monkeypatch.setattr(permissions, "offers_of", lambda counsel, key, *_: read.append(key) or [])
    state, _ = GAME.apply(realm.state, Moves({ANN: Pass()}))
    (choice,) = choices_of(state.request)
    assert admitting(choice.offers, m.Give(CY, 1)) and not read
    assert len(choice.offers) and read == ["pray"]


def test_a_turn_s_offers_serve_as_a_tuple_whichever_were_worked_out_first():
    realm = Realm("Any player may pray: the player gains 1 gold.").clan(BO)
    whole = tuple(realm.state.request.choice.offers)
    for move in (m.Use("pray"), m.Leave(1), Pass()):
        offers = GAME.restore(GAME.codec.encode_state(realm.state)).request.choice.offers
        assert admitting(offers, move)
        assert offers == whole and whole == offers and hash(offers) == hash(whole)
        assert (offers[0], offers[1:], offers + whole, whole + offers) == (
            whole[0],
            whole[1:],
            *[2 * whole] * 2,
        )
        assert pickle.loads(pickle.dumps(offers)) == whole


def test_a_draw_can_give_any_offer():
    offers = Realm("Any player may pray: the player gains 1 gold.").clan(BO).state.request.choice.offers
    random = Random(0)
    assert {offers.draw(random) for _ in range(500)} == set(offers)


def test_a_title_that_follows_the_record_is_given_as_soon_as_the_record_changes():
    realm = Realm("Idler is a title held by every player who has at least 1 pass.")
    assert realm.holders("Idler") == [] and realm.passes().holders("Idler") == [ANN]


def test_a_way_to_win_notices_a_clan_that_takes_a_repealed_name():
    realm = Realm("Heron is a title.", "The Heron wins.")
    realm.annul(realm.newest - 1)
    assert realm.clan().winners == (ANN,)


@pytest.mark.parametrize(
    ("effect", "steps"),
    [
        ("every player who has less than the poverty line gains 1", 62),
        ("every player who has at least 10 gold pays 2 gold to the treasury", 74),
        ("if the first player has more than 3 gold, every player gains the stipend", 71),
        ("for each player, (if the player is a Noble, the player gains 1)", 74),
        ("every player who is not a Beggar and has 10 gold loses 6", 115),
    ],
)
def test_a_game_of_revision_1_is_charged_the_steps_that_its_release_charged(effect, steps):
    assert Realm(revision=1, free=False).decree(effect).board.steps == steps


def test_a_move_has_a_fresh_allowance_when_it_is_run_again_for_its_boards():
    state, move = Realm(free=False).decree("every player gains 1").state, Aside(EMPEROR, m.Direct("Taxes."))
    assert state.board.steps and GAME.boards(state, move)[0] == GAME.apply(state, move)[0]
