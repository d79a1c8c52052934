"""What a hint of Ming Court says is what the move then does."""

import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.ming import ballots
from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import GAME
from engine.ming.offices.armies import Standstill
from engine.ming.offices.frontier import Raiding
from engine.ming.offices.guard import Assassination
from engine.ming.state import Trend
from engine.offers import examples
from engine.requests import Chance, Moves, Opening, Outcomes, Over, Secrets, choices_of
from engine.values import Decision, Pass
from tests.engine.ming.court import ANN, BO, CY, DI, EMPEROR, Court
from tui.games import wording_for
from tui.text.translator import Translator

NAMES = (
    "Wanli",
    "Ann",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kim",
    "Lu",
    "Max",
    "Ned",
    "Oz",
)
# A name, or several, and then one amount.
_WHO = rf"(?:{'|'.join(NAMES)}|the others|everyone|stability)"
FIGURE = re.compile(rf"((?:all but )?{_WHO}(?:(?:, | and ){_WHO})*)\u00a0([+−]?\d+)(?! Garden)")
LATER = {m.TakeBonus: "bonus", m.Revise: "revise", m.Repair: "repair", m.TryForHeir: "heir"}
ABILITIES = (m.Behead, m.SendBrocade, m.Uphold, m.Decide, m.Redirect)
TASKS = (m.Issue, m.Seek, m.Assign, m.Name)
MEMORIALS = (m.Advise, m.Remonstrate, m.Impeach, m.Approve)
POWERS = (m.Assassinate, m.LayDownArms, m.Raid, m.Execute, m.Cut, m.Threaten, m.Yield, m.Refuse, m.Summon)
FIGURED = (*LATER, *ABILITIES, *TASKS, *MEMORIALS, *POWERS)
# Seats, seed and revision. Only an older game asks about a free gain.
GAMES = ((4, 1, 3), (7, 2, 3), (11, 3, 3), (16, 4, 2), (16, 5, 3))
# These quote the figures of another move, which they prevent, vote on or lead to.
QUOTING = (m.Annul, m.Forbid, m.CloseGarden, m.Back, m.Bind, m.Favour, m.Proclaim, m.MarkPaper)


def hint(board, seat, move):
    return wording_for("ming", Translator(), NAMES[: len(board.seats)]).hint(board, seat, move)


def figures(said, seats):
    """Reads the amounts out of a hint's words, by seat. The Emperor's is stability."""
    found = {}
    for who, amount in FIGURE.findall(said):
        named = [NAMES.index(word) for word in re.findall(r"\w+", who) if word in NAMES]
        if who == "stability":
            named = [EMPEROR]
        elif who.startswith(("all but", "everyone", "the others")):
            named = [seat for seat in range(1, seats) if seat not in named and seat not in found]
        found |= dict.fromkeys(named, int(amount.replace("−", "-")))
    return {seat: amount for seat, amount in found.items() if amount}


def moved(events):
    total = Counter()
    for event in events:
        total.update(dict(getattr(event, "net", ())))
        if isinstance(event, e.Swayed):
            total[EMPEROR] += event.amount
    return {seat: amount for seat, amount in total.items() if amount}


class Play:
    """A real game, played on from a position."""

    def __init__(self, state):
        self.state, self.events, self._secrets = state, [], {}

    def step(self, decisions, draw):
        request = self.state.request
        if isinstance(request, Chance):
            given = Outcomes(tuple(map(draw, request.sizes)))
        elif isinstance(request, Opening):
            given = Secrets({seal.token: self._secrets[seal.seat] for seal in request.seals})
        else:
            self._secrets |= {seat: each.secret for seat, each in decisions.items()}
            made = {seat: each.move for seat, each in decisions.items()}
            given = Moves({each.seat: made.get(each.seat) for each in choices_of(request)})
        self.state, events = GAME.apply(self.state, given)
        self.events += events


def positions(seats, seed, revision):
    """Each choice of a game of random moves, which meets more blocks, pools and factions than bots do."""
    random = Random(seed)
    play = Play(
        GAME.start(replace(GAME.setup(seats, {"rounds": 7, "votes": "secret"}), revision=revision))[0]
    )
    while not isinstance(play.state.request, Over):
        listed = {each.seat: list(examples(each.offers)) for each in choices_of(play.state.request)}
        yield from ((play.state, seat, decisions) for seat, decisions in listed.items())
        chosen = {}
        for seat, decisions in listed.items():
            kind = random.choice(list(dict.fromkeys(type(each.move) for each in decisions)))
            chosen[seat] = random.choice([each for each in decisions if type(each.move) is kind])
        play.step(chosen, random.randrange)


def what_follows(state, seat, move, first_branch):
    """The events after a move, while everyone else passes and the hint's first or second case comes true."""
    play, start, decisions = Play(state), state.board.round, {seat: Decision(move)}
    rounds = move.rounds if isinstance(move, m.Repair) else 1
    while not isinstance(play.state.request, Over) and play.state.board.round < start + rounds:
        play.step(decisions, lambda size: size - 1 if first_branch else 0)
        decisions, board = {}, play.state.board
        offered = {offer.move for each in choices_of(play.state.request) for offer in each.offers}
        if isinstance(move, m.Seek) and move.order in (disputes := ballots.matters(board, EMPEROR)):
            named = [seat if each == move.order else board.charge(each).seat for each in disputes]
            decisions = {EMPEROR: Decision(m.Name(seat) if len(named) == 1 else m.MarkPaper(*named))}
        elif isinstance(move, m.Advise) and m.Approve in offered:
            decisions = {EMPEROR: Decision(m.Approve((len(state.board.memorials),)))}
        elif m.Refuse in offered and (isinstance(move, m.Threaten) or not first_branch):
            decisions = {EMPEROR: Decision(m.Refuse())}
        if play.events and isinstance(move, (*TASKS, *MEMORIALS)) and board.phase == "garden":
            break
    return play.events


def own_events(events, board, seat, move):
    """The events that are this move's doing, or None if something else changed the court before them."""
    if type(move) in LATER:
        payee = getattr(move, "seat", seat)
        own = [each for each in events if getattr(each, "cause", "") == LATER[type(move)]]
        if isinstance(move, m.Repair):
            # Another seat's repair may finish too. Each one pays its seat and then moves the stability.
            assert [type(each) for each in own] == [e.Changed, e.Swayed] * (len(own) // 2)
            pairs = zip(own[::2], own[1::2], strict=True)
            own = [each for pair in pairs if pair[0].seat == seat for each in pair]
        own = [each for each in own if isinstance(each, e.Swayed) or each.seat == payee]
        # The rest of the round may bring a limit nearer, or take it further off.
        is_limited = any(
            step.stage in ("floor", "pupils") for each in own for step in getattr(each, "steps", ())
        )
        is_capped = any(getattr(each, "stability", 0) > 80 for each in events) or board.stability > 80
        is_limited |= board.seats[payee].prestige < board.rules.numbers.revision_loss
        return None if is_limited or (is_capped and isinstance(move, m.Repair)) else own

    def starts(event):
        if isinstance(move, TASKS):
            return isinstance(event, e.Attempted) and event.order == getattr(
                move, "order", board.before_court
            )
        if isinstance(move, m.Approve):
            return isinstance(event, e.Judged) and event.seat == board.memorials[move.memorials[0]].seat
        if isinstance(move, MEMORIALS):
            return isinstance(event, e.Judged) and event.seat == seat
        return isinstance(event, e.Summoned) if isinstance(move, m.Summon) else True

    def ends(event):
        if isinstance(move, m.Summon):
            return getattr(event, "cause", "garden") != "garden"
        if isinstance(event, e.Attempted | e.Judged) and not isinstance(
            move, (m.Decide, m.Redirect, m.Threaten, m.Refuse)
        ):
            return True
        return getattr(event, "cause", "") in ("garden", "salary", "decay", "outside_duties") or (
            isinstance(event, e.Summoned) and isinstance(move, m.Cut)
        )

    first = next(n for n, each in enumerate(events) if starts(each))
    last = next((n for n, each in enumerate(events) if n > first and ends(each)), len(events))
    return None if any(disturbs(each, move, events[first]) for each in events[:first]) else events[first:last]


def disturbs(event, move, start):
    """Whether an event changed the court in a way that no hint for the move could have known."""
    if isinstance(move, MEMORIALS):
        return isinstance(event, e.Counted)
    if isinstance(event, e.Paid):
        return event.seat != start.seat
    return isinstance(event, e.United | e.Changed | e.Swayed)


def branches(said, board, seat, move):
    """The part of a hint for each case that the test can bring about."""
    first, *second = re.split(r"Else: |If he refuses: ", said)
    if getattr(move, "method", "") == "sides":
        return {True: first if f"{NAMES[seat]} wins" in said else second[0]}
    return dict(zip((True, False), (first, *second), strict=False))


def is_alone(state, seat, move):
    """Whether no earlier move of this phase waits to take effect together with this one."""
    board = state.board
    if isinstance(move, m.Summon):
        return not board.ability
    if isinstance(move, m.Approve):
        authors = [each.seat for each in board.memorials]
        return len(move.memorials) == 1 and len(set(authors)) == len(authors)
    if isinstance(move, MEMORIALS):
        return all(each.seat != seat for each in board.memorials)
    blows = (Assassination, Raiding, Standstill)
    is_struck = any(isinstance(each, blows) or getattr(each, "news", "") == "strike" for each in state.agenda)
    return isinstance(move, (*TASKS, *LATER)) or not is_struck


def cost_paid(events, seat):
    for event in events:
        if isinstance(event, e.Paid | e.Submitted) and event.seat == seat:
            return event.fee if isinstance(event, e.Submitted) else event.amount
    return 0


def compare(state, seat, move):
    """Checks a move's hint against the game played on. Yields the move's own events in each case checked."""
    board, said = state.board, hint(state.board, seat, move)
    for first_branch, part in branches(said, board, seat, move).items():
        events = what_follows(state, seat, move, first_branch)
        if (own := own_events(events, board, seat, move)) is not None:
            assert figures(part, len(board.seats)) == moved(own), (move, said, own)
            assert ("a crisis" in part) == any(isinstance(each, e.Crisis) for each in own), said
            if cost := re.match(r"It costs (\d+)|−(\d+) if you get it", said):
                assert int(cost[1] or cost[2]) == cost_paid(events, seat), said
            yield own


def test_every_figure_in_a_hint_is_what_the_move_then_does():
    compared, stages, random = Counter(), set(), Random(0)
    for seats, seed, revision in GAMES:
        for state, seat, decisions in positions(seats, seed, revision):
            for move in {each.move: None for each in decisions}:
                kind = seed, type(move)
                # Each kind of move is checked less often as its checks mount up, which keeps this quick.
                if isinstance(move, FIGURED) and random.random() < 16 / (1 + compared[kind]) ** 2:
                    for own in compare(state, seat, move) if is_alone(state, seat, move) else ():
                        compared[kind] += 1
                        stages.update(step.stage for each in own for step in getattr(each, "steps", ()))
    assert {kind for _, kind in compared} == set(FIGURED)
    assert stages == {"aloof", "block", "shift", "pool", "faction", "pupils", "floor"}


def test_no_other_hint_has_figures():
    for state, seat, decisions in positions(*GAMES[-1]):
        for move in {type(each.move): each.move for each in decisions}.values():
            is_letting_it_be = move == Pass() and state.board.ability
            if not (isinstance(move, (*FIGURED, *QUOTING)) or is_letting_it_be):
                assert not FIGURE.search(hint(state.board, seat, move)), move


def test_the_hint_for_several_orders_is_the_hint_for_each():
    court = Court("revenue", "rites", "war", "works", "justice")
    move = m.Proclaim("order00", ANN, "order03", BO)
    assert all(hint(court.board, EMPEROR, each) in hint(court.board, EMPEROR, move) for each in move.issues)


def plain(court, seat, move):
    return hint(court.board, seat, move).replace("\u00a0", " ")


def test_a_blocked_minister_is_promised_nothing():
    court = Court("revenue", "rites", "war", "works").to("memorial").effect("block", ANN)
    assert plain(court, ANN, m.Impeach(BO, "prestige")) == (
        "It costs 5. At 35 against 20, Ann wins: Bo −10, stability +1, Ann is blocked."
    )


def test_an_order_s_hint_has_the_trend_the_shift_the_shares_and_the_bond():
    court = (
        Court("war", "guard", "rites", "works").seat(ANN, stance="share").ally(ANN, CY).seat(BO, patron=ANN)
    )
    court.set(trends=(Trend("order01", "order_reward", 5, 1, 1),))
    said = plain(court, EMPEROR, m.Issue("order00", ANN))
    assert said.startswith("Roll 3+: Bo +20, Ann +10, Cy +2, stability +3, shifted by War. Else:")
    assert plain(court.seat(BO, patron=None), BO, m.Bind(ANN)).endswith("the bond brings: Bo +10.")


def test_a_hint_gives_the_fee_that_a_poor_minister_would_really_pay():
    court = Court("revenue", "rites", "war", "works").to("memorial").seat(DI, prestige=2)
    assert plain(court, DI, m.Advise("works1")).startswith("It costs 2. ")


@pytest.mark.parametrize("move", [m.Forbid(), m.CloseGarden()])
def test_a_move_that_stops_an_ability_quotes_what_it_prevents(move):
    court = Court("justice", "rites", "war", "works").declare(m.Behead(ANN))
    seat = BO if move == m.Forbid() else ANN
    assert "You prevent this. Behead, on Ann: Ann −35, stability −30, a crisis." in plain(court, seat, move)


def test_a_repair_that_would_outlast_the_game_promises_nothing():
    court = Court("works", "rites", "war", rounds=2).to("audience")
    assert plain(court, ANN, m.Repair(2)).startswith("At the end of round 2: Ann +25, stability +25.")
    assert plain(court, ANN, m.Repair(3)) == "It brings nothing if the game ends first, as it now would."


def test_a_vote_s_hint_says_what_each_side_s_win_would_do():
    court = Court("revenue", "rites", "war", "works").memorials({ANN: m.Impeach(BO, "sides")}).to("vote")
    assert plain(court, CY, m.Back(BO)) == "You back Bo. If Bo wins: Ann −10, Bo +10."
    assert moved(court.play({CY: m.Back(BO)}).told(e.Changed)[-2:]) == {ANN: -10, BO: 10}
