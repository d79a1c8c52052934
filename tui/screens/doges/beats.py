"""What a beat lays over the board: a gain by its seat, a stamp on its card, or a notice over the stage."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from textual.geometry import Region

from engine.doges import contest, effects
from engine.doges import events as e
from engine.doges.rules import HOLDINGS, SLOTS, STANDING, What
from engine.doges.state import Board
from engine.values import Event
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges.bids import FACES, LANDS
from tui.screens.doges.layout import mats
from tui.text.doges.effects import change_of, short_wary
from tui.text.translator import N_, Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import during, slide, tumble
from tui.widgets.lines import Span, clip, fit, width_of

_GOLD, _GOOD, _BAD, _PLAIN = "ink bold on_gold", "ink bold on_good", "ink bold on_bad", "ink on_vellum"
_SIGNS: dict[What, str] = {"doges": "◆", "seals": "✦", "wedges": "▲"}
# The rows through which a stamp falls, and the end of a row that it leaves clear.
_FALLS, _TOTAL = 3, 13

# A word by the event's seat, a stamp on its card, and a notice over the stage.
_WORDS: dict[type[Event], str] = {
    e.Passed: N_("passes"),
    e.CardTakenBack: N_("withdraws"),
    e.BackedTooLate: N_("too late"),
    e.Obeyed: N_("obeys"),
    e.Refused: N_("refuses"),
    e.WheelFull: N_("must obey"),
    e.LeftPalace: N_("away"),
    e.Discarded: N_("discards"),
    e.Taxed: N_("tax"),
    e.Studied: N_("study"),
}
_STAMPS: dict[type[Event], tuple[str, str]] = {
    e.DecreeWorn: (N_("upkeep −{lost}◆"), _BAD),
    e.DecreeRenewed: (N_("renewed +{doges}◆"), _GOOD),
    e.CommonGoodPaid: (N_("♥ pays {seals}✦"), _GOOD),
    e.FinalistNamed: (N_("FINALIST"), _GOLD),
    e.TieBroken: (N_("WINS THE TIE"), _GOLD),
    e.DecreeHeld: (N_("HOLDS"), _GOLD),
    e.DecreeFell: (N_("FALLS"), _BAD),
    e.Enacted: (N_("ENACTED"), _GOLD),
    e.Refused: (N_("REFUSED"), _BAD),
    e.TookEffect: (N_("TAKES EFFECT"), _GOLD),
    e.DecreeChanged: (N_("now ◆{doges}"), _GOLD),
}
_NOTICES: dict[type[Event], tuple[str, str]] = {
    e.RoundBegan: (N_("Round {round}"), _GOLD),
    e.DecreeLapsed: (N_("The decree lapses"), _BAD),
    e.UnrestBoiled: (N_("Unrest boils over!"), _BAD),
    e.UnrestChanged: (N_("Unrest now stands at {unrest}."), _PLAIN),
}


def _chips(tr: Translator, changes: Iterable[tuple[What, int]]) -> list[Span]:
    chips = []
    for what, by in changes:
        figure = (
            short_wary(tr, by, signed=True) if what == "wary" else tr.number(by, signed=True) + _SIGNS[what]
        )
        is_gain = by < 0 if what == "wedges" else by > 0
        chips += [Span(figure, _BAD if not is_gain else _GOLD if what == "seals" else _GOOD)] if by else []
    return chips


def draw_gains(canvas: Canvas, box: Region, tr: Translator, frame: BoardFrame[Board], start: int) -> None:
    """What the beat gives or takes, rising by each seat from row `start` to the top of the box."""
    event, progress = frame.event, frame.progress
    if isinstance(event, e.Defamed) and not (progress := during(progress, LANDS, 1)):
        return
    for number, place in enumerate(mats(box, len(frame.board.seats))):
        was, now = frame.before.seats[number], frame.board.seats[number]
        chips = _chips(tr, ((what, getattr(now, what) - getattr(was, what)) for what in HOLDINGS))
        if isinstance(event, e.DiceCast):
            chips = [Span(str(tumble(FACES, event.dice[number], progress)), _PLAIN)]
        elif isinstance(event, e.HeresyJudged) and event.seat == number:
            chips = [Span(f"▲ {tr.number(-event.seals)}✦", _BAD)]
        elif event and type(event) in _WORDS and getattr(event, "seat", None) == number:
            word = Span(tr(_WORDS[type(event)]), _PLAIN)
            if not chips or _fits([word, *chips], place.width):
                chips.insert(0, word)
        if chips:
            _write_chips(canvas, place._replace(y=slide(start, box.y, progress)), chips)


def _fits(chips: Sequence[Span], width: int) -> bool:
    return width_of(chips) + len(chips) - 1 <= width


def _write_chips(canvas: Canvas, place: Region, chips: Sequence[Span]) -> None:
    """Sets chips side by side, padded if there is room."""
    row = [chip._replace(text=f" {chip.text} ") for chip in chips]
    if width_of(row) > place.width:
        row = [span for chip in chips for span in (chip, Span(" "))][:-1]
    canvas.centre(place.x, place.y, place.width, fit(row, min(place.width, width_of(row))))


def draw_prospects(canvas: Canvas, box: Region, tr: Translator, board: Board, card: str) -> None:
    """By each seat, what a card that has just been revealed will do to it."""
    edict = next(edict for edict in board.edicts if edict.card == card)
    net: Counter[tuple[int, What]] = Counter()
    for change in effects.changes(board, edict):
        net[change.seat, change.what] += change.by
    for number, place in enumerate(mats(box, len(board.seats))):
        chips, terms = (
            _chips(tr, ((what, net[number, what]) for what in HOLDINGS)),
            effects.terms_on(board, edict, number),
        )
        for term in (term for term in terms if term.what in STANDING):
            chip = Span(change_of(tr, term.what, term.by), _BAD if term.harms else _GOOD)
            chips += [chip] if _fits([*chips, chip], place.width) else []
        if not chips:
            continue
        if number == edict.author:
            proviso = tr("if all obey") if any(term.seize for term in board.effect_of(edict).terms) else ""
        else:
            proviso = tr("if obeyed") if any(term.harms for term in terms) else ""
        if box.height > 1:
            canvas.centre(place.x, box.y + 1, place.width, [Span(clip(proviso, place.width), "dim")])
        elif proviso:
            chips.append(Span(proviso if _fits([*chips, Span(proviso)], place.width) else "?", "dim"))
        _write_chips(canvas, place, chips)


def draw_on_stage(
    canvas: Canvas, stage: Region, places: Mapping[str, Region], tr: Translator, frame: BoardFrame[Board]
) -> None:
    """Draws the beat's stamp or notice. `places` has where each card lies."""
    event, progress = frame.event, frame.progress
    assert event
    facts = {field: getattr(event, field) for field in event.__struct_fields__}
    place = places.get(facts.get("card", ""))
    match event:
        case e.RevoltBroke(die=die):
            face = tumble(range(1, SLOTS + 1), die, during(progress, 0, LANDS))
            _notice(canvas, stage, Span(f"{tr('⚑ REVOLT ⚑')}  [{face}]", _BAD), 1)
        case e.Staked(doges=doges) if place:
            _stamp(canvas, place, Span(f"+{doges}◆", _GOOD), progress)
        case e.Corrupted(seat=seat, doges=doges) if place:
            own = places.get(frame.board.contest[contest.own_bid(frame.board, seat) or 0].card, place)
            _stamp(canvas, place, Span(f"−{doges}◆", _BAD), 1)
            carried = own._replace(x=slide(place.x, own.x, progress), y=slide(place.y, own.y, progress))
            _stamp(canvas, carried, Span(tr("bribed +{doges}◆", doges=doges), _GOOD), 1)
        case e.Defamed(die=die, doges=doges) if place:
            rolled = f"[{tumble(FACES, die, during(progress, 0, LANDS))}]"
            words = Span(f"{rolled} −{doges}◆", _BAD) if progress >= LANDS else Span(rolled, _PLAIN)
            _stamp(canvas, place, words, 1)
        case _ if place and type(event) in _STAMPS:
            message, style = _STAMPS[type(event)]
            _stamp(canvas, place, Span(tr(message, **facts), style), progress)
        case _ if type(event) in _NOTICES:
            message, style = _NOTICES[type(event)]
            _notice(canvas, stage, Span(tr(message, **facts), style), progress)


def _stamp(canvas: Canvas, place: Region, words: Span, progress: float) -> None:
    """Drops a stamp on a card's picture. With no picture it lands on the card's label, or on its row."""
    line = [words._replace(text=f" {words.text} ")]
    width, has_picture = width_of(line), place.height > _FALLS
    x, y = place.x + (place.width - width) // 2, place.y + place.height // 2
    if place.width > canvas.width // 2:
        x, y = place.x + place.width - width - _TOTAL, place.y + place.height - 1
    elif not has_picture:
        y = place.y - 1
        canvas.fill(place.x, y, place.width, 1, _ground_of(words))
    else:
        y = slide(y - _FALLS + 1, y, progress)
        canvas.rectangle(x - 2, 2 * y - 2, width + 4, 6, "ink")
        canvas.rectangle(x - 1, 2 * y - 1, width + 2, 4, _ground_of(words))
    canvas.write(x, y, line)


def _notice(canvas: Canvas, stage: Region, words: Span, progress: float) -> None:
    width = slide(0, width_of([words]) + 12, during(progress, 0, 0.7))
    notice = Canvas(width, 3, _ground_of(words))
    notice.centre(0, 1, width, [words])
    canvas.paste(stage.x + (stage.width - width) // 2, stage.y + (stage.height - 3) // 3, notice)


def _ground_of(words: Span) -> str:
    return words.style.rpartition("on_")[2]
