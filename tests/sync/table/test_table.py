import pytest
from msgspec.structs import replace

from engine.doges.moves import Buy, Intend, Propose, Tax
from engine.offers import examples
from engine.values import Decision, Pass
from saves import envelope, store
from saves.chain import Position
from saves.ledger import Ledger
from tests.support import in_phase, play_until, players, refused


@pytest.fixture
def table(home):
    return home.create("doges", "g", players("Ann", "Bo*", "Cy"), seed=2)


def make(table, seat, move, secret=None):
    table.submit(seat, Decision(move, secret), table.view)


def first_move(table, seat):
    table.submit(seat, next(examples(table.view.choice(seat).offers)), table.view)


def test_a_move_and_the_bots_replies_are_on_disk_before_anyone_is_told(home, table):
    told = []
    table.subscribe(lambda: told.append((table.view.head, home.open("g").view.head)))
    make(table, 0, Buy(0, done=True))
    assert told == [(table.view.head,) * 2]
    assert table.view.waiting_for == (2,)


def test_a_listener_can_leave(table):
    told = []
    table.subscribe(lambda: told.append(1))()
    make(table, 0, Tax())
    assert not told


def test_a_refused_move_leaves_the_file_as_it_was(home, table):
    (path,) = home.folder.glob("games/*.game")
    before = path.read_bytes()
    for seat, move, problem in (
        (2, Tax(), "not_your_turn"),
        (1, Tax(), "seat_is_bot"),
        (0, Buy(7, True), "value_not_offered"),
    ):
        with refused(problem):
            make(table, seat, move)
    assert path.read_bytes() == before


def test_a_move_chosen_on_an_outdated_board_is_refused_and_overwrites_nothing(home, table):
    other = home.open("g")
    make(other, 0, Tax())
    with refused("game_moved_on"):
        make(table, 0, Pass())
    assert table.view.head == other.view.head == home.open("g").view.head


def test_two_windows_can_each_cast_a_ballot_in_one_step(home):
    table = home.create("doges", "g", players("Ann", "Bo"), {"open_table": False}, seed=2)
    play_until(table, lambda view: len(view.waiting_for) == 2)
    other, step = home.open("g"), table.view.step
    first_move(table, 0)
    assert (table.view.already_chose, len(home.open("g").secrets(0))) == ((0,), 2)
    first_move(other, 1)
    assert other.view.step > step


def test_undo_takes_back_a_move_with_the_bots_replies_and_the_same_move_brings_them_again(home):
    table = home.create("doges", "g", players("Ann", "Bo*", "Cy"))
    start = table.view.head
    make(table, 0, Buy(0, done=True))
    reply = table.view.head
    table.undo(table.view)
    assert home.open("g").view.head == start
    make(table, 0, Buy(0, done=True))
    assert table.view.head == reply
    assert table.view.history == home.open("g").view.history


def test_undo_stops_at_a_roll(table):
    assert table.undoable() is None
    play_until(table, in_phase("bidding"))
    with refused("nothing_to_undo"):
        table.undo(table.view)


def test_undo_stops_at_an_opening(home):
    table = home.create("doges", "g", players("Ann", "Bo"), {"open_table": False}, seed=2)
    play_until(table, lambda view: len(view.waiting_for) == 2)
    first_move(table, 0)
    assert table.undoable() == 0
    first_move(table, 1)
    assert table.undoable() is None


def test_undo_destroys_a_seal_without_opening_it(home, table):
    play_until(table, in_phase("proposals"))
    before = table.view.ledger.record
    make(table, 0, Propose(table.view.state.board.seats[0].hand[0], 0), Intend(0))
    assert table.secrets(0) == [Intend(0)]
    table.undo(table.view)
    assert (table.secrets(0), home.open("g").view.ledger.record) == ([], before)


def test_undo_cannot_remove_a_move_that_this_window_has_not_seen(home, table):
    make(table, 0, Tax())
    seen = table.view
    make(home.open("g"), 0, Pass())
    with refused("game_moved_on"):
        table.undo(seen)


def test_nobody_is_shown_a_bot_s_secrets(table):
    with refused("seat_is_bot"):
        table.secrets(1)


def test_a_recap_starts_after_the_seat_s_own_last_move(table):
    make(table, 0, Buy(0, done=True))
    history = table.view.history
    assert history[table.view.recap_from(0) - 1].movers == (0,)
    assert {moment.movers for moment in history[table.view.recap_from(0) :]} == {(1,)}
    assert table.view.recap_from(2) == 0


def test_a_recap_includes_what_others_chose_at_the_same_time(home):
    table = home.create("doges", "g", players("Ann", "Bo"), {"open_table": False}, seed=2)
    step = play_until(table, lambda view: len(view.waiting_for) == 2).view.step
    first_move(table, 0)
    first_move(table, 1)
    assert table.view.recap_from(0) == step + 1


def test_a_table_of_bots_moves_only_when_told_to(home):
    table = home.create("doges", "g", players("A*", "B*"))
    step = table.view.step
    assert table.auto("easy")
    assert table.view.step == step + 1


def test_a_seed_repeats_a_game_and_without_one_games_differ(home):
    def ending(name, seed):
        table = home.create("doges", name, players("Ann", "Bo*"), {"rounds": 2}, seed)
        return play_until(table, lambda view: view.ranking).view.state

    assert ending("a", 1) == ending("b", 1) != ending("c", 2)
    assert ending("d", None) != ending("e", None)


def test_a_cache_from_another_release_is_ignored_and_the_record_replayed(home, table, monkeypatch):
    make(table, 0, Tax())
    monkeypatch.setattr(store, "CACHE_VERSION", store.CACHE_VERSION + 1)
    monkeypatch.setattr(table.game, "restore", None)
    assert home.open("g").view.state == table.view.state


def test_verifying_finds_a_saved_position_that_the_record_does_not_lead_to(home, table):
    ledger, state = table.view.ledger, table.view.state
    richer = Position(ledger.position.tip, replace(state, board=state.board.gain(0, seals=9)))
    file = table._file
    file.write(store.Save(Ledger(ledger.chain, ledger.record, richer), file.read().notes))
    with refused("cache_differs"):
        home.open("g").verify()


def test_a_secret_does_not_sway_the_bots_even_without_a_seed(home):
    for number in range(6):
        table = home.create("doges", f"g{number}", players("Ann", "Bo*", "Cy*", "Di"))
        choice = play_until(table, in_phase("proposals")).view.choice(0)
        first, *others = choice.offers[0].examples()
        replies = set()
        for decision in (first, *(each for each in others if each.move == first.move)):
            table.submit(0, decision, table.view)
            replies.add(table.view.state)
            table.undo(table.view)
        assert len(replies) == 1


def test_undo_cannot_remove_a_ballot_that_has_replaced_the_one_seen(home):
    table = home.create("doges", "g", players("Ann", "Bo"), {"open_table": False}, seed=2)
    first_move(play_until(table, lambda view: len(view.waiting_for) == 2), 0)
    other = home.open("g")
    other.undo(other.view)
    first_move(other, 1)
    with refused("game_moved_on"):
        table.undo(table.view)


def test_a_file_that_someone_else_closed_to_our_public_key_is_not_taken_for_a_save(home, table):
    file = table._file
    payload = envelope.unseal(file.path.read_bytes(), file.identity)
    file.path.write_bytes(
        envelope.close(payload.replace(b"\xa4name\xa1g", b"\xa4name\xa1h"), [file.identity.holder])
    )
    with refused("file_not_ours"):
        home.open("g")
