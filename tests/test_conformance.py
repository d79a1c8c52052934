"""What every game must do. A game gets this suite by being in `engine.registry.GAMES`."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from engine import bots, registry, search
from engine.drafts import Draft
from engine.errors import IllegalMove, MalformedMove
from engine.offers import OneOf, SomeOf, examples, is_forced
from engine.requests import Moves, Over, Several, choices_of
from engine.values import Decision
from saves.record import Open
from sync.table import automatic, signing
from sync.table.view import View
from tests.engine.law.language import law_words
from tests.engine.playthrough import (
    BRIEF,
    GAMES,
    WITHOUT_SECRETS,
    fingerprint,
    mixed_options,
    playthrough,
    tables,
)
from tests.support import PseudoLocale, identity, ledger_for, tally_of, untranslated, with_automatic_entries
from tui.games import wording_for
from tui.text.chronicle import chronicle
from tui.text.hints import hint
from tui.text.plain_wording import PlainWording
from tui.text.problems import MESSAGES, explain
from tui.text.report import Report
from tui.text.translator import Translator

# A vote is sealed only among several, and a small court has few.
SEALING_SEATS = {"law": 8}

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_table = pytest.mark.parametrize(
    ("game", "seats"), [pytest.param(g, n, id=f"{g.id}-{n}") for g in GAMES.values() for n in tables(g)]
)
WORDED = [id for id in registry.GAMES if not isinstance(wording_for(id, Translator(), ()), PlainWording)]
every_worded_game = pytest.mark.parametrize("game", [GAMES[id] for id in WORDED], ids=WORDED)


def positions(game, seats, seeds):
    return [played.before for seed in seeds for played in playthrough(game, seats, seed)[1]]


def decisions(game, seats, seeds):
    return [
        (state, choice) for state in positions(game, seats, seeds) for choice in choices_of(state.request)
    ]


def alone(state, seat, move):
    """The input in which every other seat that is due forfeits."""
    return Moves({choice.seat: None for choice in choices_of(state.request)} | {seat: move})


@every_table
def test_seeded_games_end_with_every_seat_ranked_and_keep_their_invariants(game, seats):
    for seed in range(12):
        _, game_played = playthrough(game, seats, seed)
        for played in game_played:
            assert not game.faults(played.after), f"seed {seed}"
            assert not (played.after.seals and game.id in WITHOUT_SECRETS)
        end = game_played[-1].after.request
        assert isinstance(end, Over)
        assert sorted(seat for tied in end.ranking for seat in tied) == list(range(seats))


@every_table
def test_every_listed_move_is_accepted_and_so_is_the_default(game, seats):
    for state, choice in decisions(game, seats, range(2))[:: 1 if seats <= 6 else 5]:
        assert choice.held or not is_forced(choice.offers)
        for listed in examples(choice.offers):
            decision = game.codec.decode_decision(json.dumps(game.codec.plain(listed)).encode())
            assert decision == listed
            # As `regalia moves` does, for a law may rule out a template.
            if not game.passes(state.board, choice.seat, decision.move):
                continue
            game.check(state, choice.seat, decision)
            assert not game.faults(game.apply(state, alone(state, choice.seat, decision.move))[0])
        assert not game.faults(game.apply(state, alone(state, choice.seat, None))[0])


@every_game
def test_moves_from_other_positions_are_legal_only_where_offered_and_a_refusal_changes_nothing(game):
    random, seats = Random(0), game.seat_counts[1]
    asked = decisions(game, seats, range(4))
    pool = [each for _, choice in asked for each in examples(choice.offers)]
    if len({choice.offers for _, choice in asked}) == 1:
        pytest.skip("every position offers the same moves")
    verdicts = Counter()
    for state, choice in asked:
        before = game.codec.encode_state(state)
        for decision in random.sample(pool, 12):
            offered = any(offer.admits(decision.move) for offer in choice.offers)
            try:
                game.apply(state, alone(state, choice.seat, decision.move))
            except IllegalMove:
                assert not offered
            else:
                assert offered
            verdicts[offered] += 1
        for seat in set(range(-1, seats + 1)) - {each.seat for each in choices_of(state.request)}:
            with pytest.raises(IllegalMove):
                game.check(state, seat, next(examples(choice.offers)))
        assert game.codec.encode_state(state) == before
    assert verdicts[True] and verdicts[False]


junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(-2, 50)
    | st.floats(allow_nan=False)
    | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


@every_game
def test_junk_is_refused_by_name_and_changes_nothing(game):
    asked = decisions(game, game.seat_counts[1], range(2))

    @given(st.integers(0, len(asked) - 1), st.randoms(use_true_random=False), junk, st.binary(max_size=12))
    def check(number, random, value, noise):
        state, choice = asked[number]
        before = game.codec.encode_state(state)
        fields = game.codec.plain(random.choice(list(examples(choice.offers))))
        spoiled = random.choice([fields, fields.get("secret", fields)])
        spoiled[random.choice([*spoiled, "extra"])] = value
        for text in (json.dumps(fields).encode(), noise):
            try:
                decision = game.codec.decode_decision(text)
                game.check(state, choice.seat, decision)
            except (MalformedMove, IllegalMove):
                continue
            # The junk happened to be legal.
            assert not game.faults(game.apply(state, alone(state, choice.seat, decision.move))[0])
        assert game.codec.encode_state(state) == before

    check()


@every_game
@pytest.mark.parametrize(
    "text", [b"[" * 50_000, b'{"a":' * 10_000, b" " * 10**7, b"\xff", b"null", b"{}"], ids=len
)
def test_what_is_no_move_at_all_is_malformed(game, text):
    with pytest.raises(MalformedMove):
        game.codec.decode_decision(text)


@every_table
def test_the_same_inputs_give_the_same_game_even_from_a_stored_state(game, seats):
    setup, game_played = playthrough(game, seats, seed=1)
    state, _ = game.start(setup)
    for played in game_played:
        state, events = game.apply(game.restore(game.codec.encode_state(state)), played.given)
        assert (state, events) == (played.after, played.events)
        hash((state, events))  # Only what is immutable throughout has a hash.


@every_game
def test_replay_gives_the_same_states_under_another_hash_seed(game):
    for hash_seed in ("1", "2"):
        command = [sys.executable, "-m", "tests.engine.playthrough", game.id]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output(command, env=env, cwd=Path(__file__).parents[1], text=True)
        assert printed.strip() == fingerprint(game)


def until_opened(ledger, seat, decision, token):
    """Makes the move, plays on at random, and notes all that others see while its seal stays shut."""
    me, seen = identity(), []
    entry = signing.sign_move(me, ledger, seat, decision)
    for _ in range(40):
        ledger, moment = ledger.add(entry)
        state = ledger.position.state
        seen.append((len(entry.body), entry.author, state, moment and moment.events, ledger.due))
        opening = ledger.due.kind is Open and any(
            s.seat == seat and s.token >= token for s in state.request.seals
        )
        if opening or not ledger.due.authors:
            break
        entry = automatic.next_entry(me, ledger, with_bots=False) or signing.sign_bot_move(
            me, ledger, ledger.due.authors[0], "random"
        )
    return seen


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.id not in WITHOUT_SECRETS], ids=lambda g: g.id
)
@pytest.mark.usefixtures("with_mini")
def test_changing_a_sealed_choice_changes_nothing_that_another_seat_can_see(game):
    me, compared, seats = identity(), Counter(), SEALING_SEATS.get(game.id, game.seat_counts[1])
    for seed in range(4):
        options = mixed_options(game, seats, Random(seed))
        ledger = with_automatic_entries(me, ledger_for(game.id, [0] * seats, options, seed))
        while ledger.due.authors:
            seat, state = ledger.due.authors[0], ledger.position.state
            for offer in View(ledger).choice(seat).offers:
                first, *_, last = [*offer.examples()] * 2
                if first.secret != last.secret:
                    one, other = (Decision(first.move, each.secret) for each in (first, last))
                    assert until_opened(ledger, seat, one, state.serial) == until_opened(
                        ledger, seat, other, state.serial
                    )
                    compared[isinstance(state.request, Several)] += 1
            ledger = with_automatic_entries(me, ledger, signing.sign_bot_move(me, ledger, seat, "random"))
    assert compared.total() >= 10


def drafts(offers):
    """Every draft on the way to some decision on offer."""
    waiting = Draft.each_kind(offers)
    while waiting:
        yield (draft := waiting.pop())
        if draft.asking:
            waiting += [draft.answer(value) for value in draft.domain.examples()]


@every_worded_game
def test_everything_is_worded_and_all_wording_is_translated(game):
    seats = game.seat_counts[2]
    wording = wording_for(game.id, Translator(PseudoLocale()), "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯"[:seats])
    said, worded_orders = [], set()
    for seed in range(6):
        for played in playthrough(game, seats, seed)[1]:
            said += [wording.event(played.after.board, event) for event in played.events]
            board = played.before.board
            for choice in choices_of(played.before.request):
                said.append(wording.task(board, choice))
                secrets = tuple(secret for offer in choice.offers for secret in offer.sealed)
                # Orders have many fields, so each is worded once for each first question.
                offered = {
                    (o.move, o.fields[0]): o for o in game.order_offers(board, choice.seat) if not seed
                }
                orders = [offer for key, offer in offered.items() if key not in worded_orders]
                worded_orders.update(offered)
                unasked = (*game.asides(played.before, choice.seat), *orders)
                for draft in (*drafts(choice.offers), *drafts(secrets), *drafts(unasked * (seed == 0))):
                    said += (
                        [wording.question(board, choice.seat, draft)]
                        if draft.asking and draft.answers
                        else []
                    )
                    said += [
                        *wording.label(board, choice.seat, draft)[:2],
                        wording.hint(board, choice.seat, draft.move),
                        wording.advice(board, choice.seat, draft),
                    ]
                    if draft.asking and isinstance(draft.domain, OneOf | SomeOf):
                        said += [
                            wording.item(board, choice.seat, draft, item).text for item in draft.domain.items
                        ]
            if seed == 0:
                sections = [*wording.rulebook(board), *wording.components(board)]
                said += [
                    *wording.position(board),
                    *(text for s in sections for text in (s.title, *s.paragraphs)),
                ]
    assert not untranslated(" ".join(said), law_words() if game.id == "law" else ())
    assert set(wording.options) == {option.name for option in game.options(seats)}


@every_game
def test_the_strong_bot_makes_legal_moves_and_the_same_ones_from_the_same_seed(game):
    for state, choice in Random(0).sample(decisions(game, game.seat_counts[2], range(2)), 8):
        first, again = (search.advise(game, state, choice, {}, Random(1)) for _ in range(2))
        game.check(state, choice.seat, first.best.decision)
        assert first == again


@every_worded_game
def test_hints_and_reports_are_worded_and_translated(game):
    seats = game.seat_counts[2]
    wording = wording_for(game.id, Translator(PseudoLocale()), "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯"[:seats])
    said, random, asked = [], Random(0), decisions(game, seats, range(4))
    for state, choice in asked:
        decision = bots.bot(game, "random")(state, choice, {}, random)
        words = wording.decision(state.board, choice, decision)
        assert words[0]
        # What a player would have typed stays as it is.
        said += [] if game.reads_text else words
    for state, choice in random.sample(asked, 4):
        advice = search.advise(game, state, choice, {}, random)
        words = hint(wording, state.board, choice, advice)
        assert advice.best.measures.keys() <= wording.measures.keys()
        said += [] if game.reads_text else words
    tally = tally_of(game, seats, ["easy", "random"], 3, **BRIEF.get(game.id, {}))
    report = list(Report(wording, asked[0][0].board, tally).lines())
    assert max(map(cell_len, report)) <= 80
    assert untranslated(" ".join((*said, *report))) == {"easy", "random"}


@every_worded_game
def test_every_refusal_is_worded(game):
    random, seats, tr = Random(0), game.seat_counts[1], Translator()
    wording = wording_for(game.id, tr, ["Ann"] * seats)
    asked = decisions(game, seats, range(4))
    pool = [each for _, choice in asked for each in examples(choice.offers)]
    named = set()
    for state, choice in asked:
        for decision in random.sample(pool, 25):
            try:
                game.check(state, choice.seat, decision)
            except IllegalMove as refusal:
                assert refusal.id not in explain(tr, refusal, wording.objections)
                named.add(refusal.id)
    assert named <= {*MESSAGES, *wording.objections}
    assert named & set(wording.objections)


@every_worded_game
def test_a_whole_game_on_the_record_verifies_and_reads_as_a_chronicle(game):
    me, seats = identity(), game.seat_counts[1]
    ledger = with_automatic_entries(me, ledger_for(game.id, [0] * seats, BRIEF.get(game.id)))
    while ledger.due.authors:
        ledger = with_automatic_entries(
            me, ledger, signing.sign_bot_move(me, ledger, ledger.due.authors[0], "random")
        )
    assert type(ledger).verified(ledger.record).position == ledger.position
    assert chronicle(wording_for(game.id, Translator(), ["Ann"] * seats), View(ledger))[-1].heading
