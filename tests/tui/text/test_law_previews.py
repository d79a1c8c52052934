"""What a preview of Imperial Law says is what the move then does."""

import re
from collections import Counter
from itertools import takewhile
from random import Random

import pytest
from msgspec.structs import replace

from engine.drafts import Draft
from engine.law import events as e
from engine.law import moves as m
from engine.law.game import GAME
from engine.law.phases.turns import TurnEnds
from engine.offers import examples
from engine.requests import Aside, Chance, Moves, Opening, Outcomes, Secrets, Turn, choices_of
from engine.values import Cast, Pass
from tests.engine.law.realm import ANN, BO, EMPEROR, NAMES, Realm
from tui.text.law.wording import LawWording
from tui.text.translator import Translator

WORDING = LawWording(Translator(), NAMES)
LAWS = (
    "When a gift is made: the recipient pays 1 gold to the treasury; the player gains 2 gold.",
    "When a player becomes a Count: the player is fined 4; every other player gains 1 gold.",
    "When a turn ends: the player pays 1 gold to the poorest player.",
    "When a player joins a clan: roll 1d4; the player gains the roll.",
    "When a player is acquitted: the plaintiff pays 3 gold to the accused.",
    "When a player leaves a clan: the player is fined 2.",
    "When a proposal is refused: every other player takes 1 gold from the author.",
    'Any player may beg once a turn: ask the other players "Alms?"; '
    "if the ballot passes, the player gains 3 gold.",
)
FORK = re.compile(
    r"If \w+ says (?:yes|no): |If all vote (?:yes|no): |On the lowest roll: |On the highest: "
    r"|If it lets it stand: |for example: |If \w+ goes free: "
)
WHO = f"({'|'.join(NAMES)})"


def said_of_gold(words):
    """Each seat's gain or loss, as a reader would take it from the words."""
    gold = Counter()
    for name, figure in re.findall(rf"{WHO} ([+−]\d+)", words):
        gold[name] += int(figure.replace("−", "-"))
    for name, verb, amount, short in re.findall(
        rf"{WHO} (gains|loses|pays|is fined) (\d+) gold(?:[^.]*is (\d+) short)?", words
    ):
        gold[name] += int(amount) if verb == "gains" else int(short or 0) - int(amount)
    for amount, name in re.findall(rf"pays (\d+) gold to {WHO}", words):
        gold[name] += int(amount)
    return {name: gain for name, gain in gold.items() if gain}


def assert_borne_out(words, state, given):
    """Plays an input, and compares what it did within the round with the words. Returns the next state."""
    following, boards = GAME.boards(state, given)
    told = list(takewhile(lambda event: type(event) is not e.RoundBegan, GAME.apply(state, given)[1]))
    after = boards[len(told) - 1] if told else state.board
    done = {
        NAMES[s]: now - was for s, (was, now) in enumerate(zip(state.board.gold, after.gold, strict=True))
    }
    assert said_of_gold(words) == {name: gain for name, gain in done.items() if gain}, (words, given)
    titles = [
        (NAMES[t.seat], t.title) for t in told if type(t) is e.Titled and t.gained and t.title != "Noble"
    ]
    assert re.findall(rf"{WHO} gains the title ([\w ]+?)(?: \(|\.)", words) == titles, (words, given)
    assert ("The game ends" in words) == any(type(each) is e.GameEnded for each in told), words
    return following if len(told) == len(boards) else None


def all_vote(state, move):
    """The state and the input by which all who have yet to vote give one answer."""
    choices = choices_of(state.request)
    if not choices[0].offers[0].sealed:
        return state, Moves({each.seat: move for each in choices})
    state = GAME.apply(state, Moves({each.seat: Cast() for each in choices}))[0]
    return state, Secrets({seal.token: move for seal in state.request.seals})


def check(state, seat, move, is_aside):
    """Checks a preview and its first branches, and returns how many of its parts had a figure."""
    words = WORDING.hint(state.board, seat, move)
    certain, *parts = FORK.split(words)
    # The end of the turn belongs to a pass, but not to a ruling or a vote that happens to come before it.
    ends = next((n for n, task in enumerate(state.agenda) if type(task) is TurnEnds), len(state.agenda))
    is_pass = isinstance(move, Pass) and not (state.board.trial or state.board.reckoning)
    state = replace(state, agenda=state.agenda[: ends + 1 if is_pass else ends])
    if state.board.poll:
        state, given = all_vote(state, move)
    else:
        given = Aside(seat, move) if is_aside else Moves({seat: move})
    if isinstance(move, m.Sentence) and isinstance((tied := GAME.apply(state, given)[0]).request, Opening):
        state, given = tied, Secrets({seal.token: move for seal in tied.request.seals})
    state = assert_borne_out(certain, state, given)
    branches = dict(zip(reversed(FORK.findall(words)), reversed(parts), strict=True)) if state else {}
    for fork, part in branches.items():
        if isinstance(state.request, Chance) and fork.startswith("On the"):
            faces = tuple(size - 1 if "highest" in fork else 0 for size in state.request.sizes)
            assert_borne_out(part, state, Outcomes(faces))
        elif state.board.poll and re.search("yes|no:|stand", fork):
            assert_borne_out(part, *all_vote(state, m.Vote("yes" in fork)))
    return sum(bool(said_of_gold(part)) for part in (certain, *parts))


def listed(state):
    for choice in choices_of(state.request)[:1]:
        for each in examples(choice.offers[0].sealed or choice.offers):
            yield choice.seat, each.move, False
    for seat in state.board.seats if isinstance(state.request, Turn) and state.board.phase != "turn" else ():
        yield from ((seat, each.move, True) for each in list(examples(GAME.asides(state, seat)))[::5])


def step(state, random):
    request = state.request
    if isinstance(request, Chance):
        return Outcomes(tuple(random.randrange(size) for size in request.sizes))
    if isinstance(request, Opening):
        return Secrets({seal.token: seal.offers[0].sample(random).move for seal in request.seals})
    moves = {}
    for choice in choices_of(request):
        complaints = [each for each in choice.offers if each.move in (m.Complain, m.Refuse)]
        wants = complaints and random.random() < 0.4
        moves[choice.seat] = (
            complaints[0].sample(random) if wants else GAME.easy(state.board, choice, {}, random)
        ).move
    return Moves(moves)


@pytest.mark.parametrize("seed", [1, 2])
def test_every_listed_move_does_what_its_preview_says(seed):
    random, with_figures = Random(seed), Counter()
    state = (
        Realm(*random.sample(LAWS, 6), free=False).decree("Ann becomes a Baron").enrich(60, 12, 5, 30).state
    )
    for _ in range(45):
        moves = {}
        for seat, move, is_aside in listed(state):
            moves.setdefault(type(move), []).append((seat, move, is_aside))
        for kind in moves.keys() - {m.Answer} if not state.board.over else ():
            for seat, move, is_aside in sorted(moves[kind], key=repr)[:3]:
                if GAME.passes(state.board, seat, move):
                    with_figures[kind] += check(state, seat, move, is_aside)
        if not state.board.over:
            state = GAME.apply(state, step(state, random))[0]
    assert {Pass, m.Accept, m.Refuse, m.Give, m.Use} <= set(+with_figures)


def hint(realm, move, seat=None):
    return WORDING.hint(realm.board, realm.due[0] if seat is None else seat, move)


def test_buying_a_title_includes_what_other_laws_then_do():
    realm = Realm(LAWS[1]).decree("Ann becomes a Baron").enrich(60)
    assert hint(realm, m.Use("buy a county")).startswith(
        "Gold in all: Ann −34, Bo +1, Cy +1, Di +1 (§36, §47)."
    )


def test_a_ruling_gives_the_reward_or_the_fine_that_the_law_now_sets():
    realm = Realm("The refusal fine is 7. This law overrides law 21.").play(m.Propose("A law."))
    assert hint(realm, m.Accept()) == "Ann gains 3 gold (§16). It becomes §48."
    assert hint(realm, m.Refuse()).startswith("Ann is fined 7 gold (§21). Ann gains the title Beggar")
    assert hint(realm, m.Refuse()).endswith("Ann may then be accused of Subversion.")


def test_a_petition_does_not_promise_what_the_emperor_may_refuse():
    realm = Realm().decree("Ann becomes a Duke").enrich(50)
    assert hint(realm, m.Use("petition for the Chancellorship")).startswith(
        "If Justinian says yes: The game ends: Ann wins."
    )


def test_a_verdict_says_who_is_tried_next_only_while_the_law_says_so():
    assert "Bo is tried for Slander." in hint(Realm().trial(0, 1, 2), m.Sentence(0))
    assert "Slander" not in hint(Realm().annul(33).trial(0, 1, 2), m.Sentence(0))


def test_a_tie_s_preview_says_that_harsh_jurors_are_yet_unknown():
    realm = Realm().trial(0, 1, 2)
    assert "voted for more" in hint(realm, m.Sentence(1)) and "voted for more" not in hint(
        realm, m.Sentence(2)
    )


def test_letting_the_round_end_says_who_then_wins():
    realm = Realm(rounds=1).enrich(10, 20)
    for _ in range(4):
        realm.play(Pass())
    assert realm.due == [EMPEROR] and hint(realm, Pass()).startswith("The game ends: Bo wins.")


def advice(realm, kind, *answers):
    draft = next(
        each for each in Draft.each_kind(choices_of(realm.state.request)[0].offers) if each.kind is kind
    )
    for answer in answers:
        draft = draft.answer(answer)
    return WORDING.advice(realm.board, ANN, draft)


def test_founding_a_clan_promises_a_barony_only_to_one_who_would_get_it():
    assert "If Bo joined: Ann gains the title Baron (§35). Ann gains 10 gold (§17)." in advice(
        Realm(), m.Found
    )
    assert advice(Realm().enrich(4), m.Found).endswith("If Bo joined: Ann may not become Baron (§19).")


def test_a_gift_gives_no_figure_until_its_amount_is_chosen():
    assert not said_of_gold(advice(Realm(), m.Give, BO))
    assert advice(Realm(), m.Give, BO, 4) == "Ann pays 4 gold to Bo."


def test_a_gift_that_a_law_forbids_is_not_shown_as_made():
    realm = Realm("Nobody may give gold if the amount is more than 3.")
    assert hint(realm, m.Give(BO, 4)) == "§47 forbids that."
