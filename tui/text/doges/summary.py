"""What a round came to: each seat's doges and wary, and the seals that it won or lost."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.doges import events as e
from engine.doges import scoring
from engine.doges.state import Board
from engine.values import Event
from tui.text.beats import Beat
from tui.text.doges import events
from tui.text.doges.cards import card_name
from tui.text.doges.effects import amount, sentence, short_wary
from tui.text.doges.position import target_of
from tui.text.summary import Gain, RoundSummary, SummaryRow
from tui.text.translator import N_, Translator

_DECREE, _BACKING, _CARDS, _HERESY = N_("Decree"), N_("Backing"), N_("Cards"), N_("Heresy")
_SOURCES = (_DECREE, _BACKING, _CARDS, _HERESY)
_SOURCE_OF: dict[type[Event], str] = {
    e.Enacted: _DECREE,
    e.CommonGoodPaid: _DECREE,
    e.BackerRewarded: _BACKING,
    e.DefenderRewarded: _BACKING,
}


def round_summary(tr: Translator, names: Sequence[str], beats: Sequence[Beat[Board]]) -> RoundSummary:
    start, end = beats[0].before, beats[-1].board
    gains = [gain for beat in beats for gain in _gains(tr, names, beat)]
    seals: Counter[tuple[int, str]] = Counter()
    for gain in gains:
        seals[gain.seat, gain.column] += gain.amount
    rows = []
    for seat, (was, now) in enumerate(zip(start.seats, end.seats, strict=True)):
        wary, doges = now.wary - was.wary, now.doges - was.doges
        figures = [
            short_wary(tr, wary, signed=True) if wary else "",
            f"{tr.number(doges, signed=True)}◆" if doges else "",
            *(f"{tr.number(n, signed=True)}✦" if (n := seals[seat, tr(each)]) else "" for each in _SOURCES),
        ]
        why = " ".join(_story(tr, beats, seat))
        rows.append(
            SummaryRow(seat, figures, scoring.score(start, seat)[0], scoring.score(end, seat)[0], why)
        )
    columns = [tr("Wary"), tr("Doges"), *map(tr, _SOURCES)]
    return RoundSummary(columns, rows, gains, [_decree(tr, names, end)], _outlook(tr, names, end))


def _gains(tr: Translator, names: Sequence[str], beat: Beat[Board]) -> Iterator[Gain]:
    for seat, (was, now) in enumerate(zip(beat.before.seats, beat.board.seats, strict=True)):
        earned = now.seals - was.seals
        spared = scoring.heresy_cost(beat.before, seat) - scoring.heresy_cost(beat.board, seat)
        changes = (
            (tr("Wary"), now.wary - was.wary, False),
            (tr("Doges"), now.doges - was.doges, False),
            (tr(_SOURCE_OF.get(type(beat.event), _CARDS)), earned, True),
            (tr(_HERESY), spared, True),
        )
        for column, by, scores in changes:
            if by:
                yield Gain(seat, column, by, events.word(tr, names, beat.board, beat.event), scores)


def _story(tr: Translator, beats: Sequence[Beat[Board]], seat: int) -> list[str]:
    """A seat's round in a few short sentences, those about seals first."""
    seals, deeds = list[str](), list[str]()
    for beat in beats:
        match beat.event:
            case e.TookEffect(card=card, changes=changes):
                if by := sum(c.by for c in changes if (c.seat, c.what) == (seat, "seals")):
                    seals.append(
                        tr.stopped(
                            tr.labelled(card_name(tr, beat.board, card), amount(tr, "seals", by, signed=True))
                        )
                    )
            case e.Enacted():
                for bid in beat.board.contest:
                    if bid.author == seat and bid.card != beat.event.card:
                        lost = N_("{card} fell.") if bid.standing else N_("{card} lost the contest.")
                        deeds.append(tr(lost, card=card_name(tr, beat.board, bid.card)))
            case e.DecreeHeld(card=card):
                for bid in (bid for bid in beat.board.contest if bid.author == seat):
                    fate = N_("{card} held.") if bid.card == card else N_("{card} lost the contest.")
                    deeds.append(tr(fate, card=card_name(tr, beat.board, bid.card)))
            case event if getattr(event, "seat", None) != seat:
                continue
            case e.Revealed(card=card) if beat.board.decree and beat.board.decree.card == card:
                truthful = beat.event.effect == beat.event.announced
                won = N_("Enacted {card}, truthfully.") if truthful else N_("Enacted {card}, by a bluff.")
                seals.append(tr(won, card=card_name(tr, beat.board, card)))
            case e.Revealed(card=card):
                deeds.append(tr("Played {card}.", card=card_name(tr, beat.board, card)))
            case e.CommonGoodPaid(card=card):
                seals.append(tr("{card} served the common good.", card=card_name(tr, beat.board, card)))
            case e.BackerRewarded():
                seals.append(tr("Backed the common good."))
            case e.DefenderRewarded():
                seals.append(tr("Saved the decree."))
            case e.CardTakenBack(card=card):
                deeds.append(tr("Took {card} back.", card=card_name(tr, beat.board, card)))
            case e.Staked(backing=True, card=card):
                deeds.append(tr("Backed {card}.", card=card_name(tr, beat.board, card)))
            case e.Refused(card=card):
                seals.append(tr("Refused {card}.", card=card_name(tr, beat.board, card)))
            case e.PenanceDone():
                seals.append(tr("Did penance."))
    start, end = beats[0].before, beats[-1].board
    if (cost := scoring.heresy_cost(end, seat)) != scoring.heresy_cost(start, seat):
        seals.append(tr("Heresy now costs {seals}.", seals=amount(tr, "seals", cost)))
    return [*seals, *deeds] or [tr("Stayed out of the contest.")]


def _decree(tr: Translator, names: Sequence[str], board: Board) -> str:
    if not (decree := board.decree):
        return tr("No decree stands. Whoever wins the contest makes one.")
    title = tr(
        "The decree: {card}, by {name}, with {doges} doges",
        card=card_name(tr, board, decree.card),
        name=names[decree.author],
        doges=decree.doges,
    )
    return f"{tr.stopped(title)} {sentence(tr, board.effect_of(decree), target_of(names, decree))}"


def _outlook(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    leaders = scoring.ranking(board)[0]
    return [
        tr.plural("{n} round is left.", "{n} rounds are left.", board.rules.rounds - board.round),
        tr("If the game ended now, {names} would win.", names=tr.series(names[seat] for seat in leaders)),
    ]
