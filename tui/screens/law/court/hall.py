"""Puts the court together from its parts, and moves the coins between them."""

from rich.cells import cell_len
from textual.geometry import Region

from engine.law import events as e
from engine.law.state import Board
from engine.law.statutes import LAW
from tui.screens.board.board_view import BoardFrame
from tui.screens.law.court import banners, code, ladder, papers, purses, scroll, throne, urn
from tui.screens.law.court.layout import Layout, lay_out
from tui.screens.law.court.matter import Matter, matter_of, rule_at_work
from tui.screens.law.court.papers import Paper
from tui.screens.law.court.parts import Context, Point, art
from tui.text.law import names as n
from tui.text.law.outcomes import government
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.pictures import painted
from tui.widgets.lines import Line, fit, paragraph

# The urn stands beside the scroll from this width, and otherwise below it.
_SIDE_BY_SIDE = 72
_URN_COLUMNS, _NARROW_URN_COLUMNS = 47, 31
_URN_ROWS, _TALL_URN_ROWS, _THROW_ROWS = 8, 11, 5
_LADDER_COLUMNS, _LADDER_ROWS, _MOST_PENNANT_ROWS = 33, 16, 4
_MOST_COINS = 4


def draw(context: Context, frame: BoardFrame[Board], width: int, height: int) -> list[Line]:
    """Draws the whole board. A page that only exhibits it has no chronicle."""
    canvas, layout = Canvas(width, height), lay_out(width, height, with_chronicle=context.keys)
    matter, places = matter_of(context, frame), dict[e.Party, Point]()
    bill = matter.bill if matter.paper and matter.paper.notes else None
    seats = purses.purses(context, frame, papers.gains(frame.board, bill) if bill else {})
    if layout.ladder and layout.banners:
        places |= banners.draw(canvas, context, frame, layout.banners).items()
        places |= ladder.draw(canvas, context, frame, seats, layout.ladder).items()
        places[""] = layout.ladder.x + 10, layout.ladder.bottom - 1
        _draw_middle(canvas, context, frame, matter, layout)
        source = _draw_code(canvas, context, frame, matter, layout.code)
    else:
        assert layout.seats
        source = _draw_small(canvas, context, frame, matter, layout)
        places |= purses.draw_seats(canvas, context, seats, layout.seats).items()
    _draw_coins(canvas, frame, places, source)
    if layout.chronicle.height:
        canvas.block(*layout.chronicle[:2], frame.chronicle(*layout.chronicle[2:]))
    return canvas.lines()


def exhibit_vote(context: Context, frame: BoardFrame[Board], width: int, height: int) -> list[Line]:
    """Draws what is being voted on, in no more rows than it needs, and the urn if that cuts nothing."""
    matter = matter_of(context, frame)
    assert matter.paper
    paper = matter.paper
    if matter.bill and frame.board.poll and frame.board.poll.question and isinstance(matter.beside, urn.Urn):
        paper = paper._replace(lead=matter.beside.title)
    picture = urn.vessel(context, width // 4, height)
    cells = width - (picture.width + 4 if picture else 0)
    if scroll.rows_needed(context, paper, cells, height) > height:
        picture, cells = None, width
    rows = min(height, max(scroll.rows_needed(context, paper, cells, height) + 3, _TALL_URN_ROWS))
    canvas = Canvas(width, rows, "velvet")
    scroll.draw(canvas, context, paper, scroll.Fate(), Region(0, 0, cells, rows))
    if picture:
        canvas.paste(cells + 2, (rows - picture.height // 2) // 2, painted(picture, "velvet"))
    return canvas.lines()


def _draw_middle(
    canvas: Canvas, context: Context, frame: BoardFrame[Board], matter: Matter, layout: Layout
) -> None:
    """Draws the throne and the stage. The throne's picture gives way to words that would be cut."""
    paper = matter.paper or papers.of_floor(context, frame)
    dais, stage = layout.throne, layout.stage
    is_cut = paper.whole and not _fits(context, _deciding(frame, paper), matter, stage)
    if context.flat or is_cut:
        dais = dais._replace(height=1)
        stage = Region(stage.x, dais.bottom, stage.width, stage.bottom - dais.bottom)
    throne.draw(canvas, context, frame.board, _is_emperor_due(frame), dais)
    _draw_stage(canvas, context, paper, matter, stage)
    if (
        not (matter.paper or context.flat)
        and scroll.rows_needed(context, paper, *stage[2:]) + 7 <= stage.height
    ):
        art("inkwell").draw(canvas, stage.right - 14, 2 * stage.bottom - 11, W="faded", T="ink")


def _draw_small(
    canvas: Canvas, context: Context, frame: BoardFrame[Board], matter: Matter, layout: Layout
) -> Point:
    """Draws all but the seats. An open floor shows the ladder, and a long matter covers the code."""
    board, stage, paper = frame.board, layout.stage, matter.paper
    title = paper.title if paper else papers.floor_title(context, frame)
    if not paper and board.docket:
        waiting = context.tr.plural(
            "d: {n} matter for the sitting", "d: {n} matters for the sitting", len(board.docket)
        )
        title = f"{waiting} · {title}"
    if paper and cell_len(title) <= layout.throne.width - throne.SHORTEST_PLATE - 2:
        paper = paper._replace(title="")
    elif paper:
        title = context.tr(n.PHASES[board.phase])
    throne.draw(canvas, context, board, _is_emperor_due(frame), layout.throne, title)
    if paper and (matter.beside or not _fits(context, _deciding(frame, paper), matter, stage)):
        _draw_stage(canvas, context, paper, matter, stage._replace(width=layout.throne.width))
        return stage.right, stage.bottom - 1
    if paper:
        _draw_stage(canvas, context, paper, matter, stage)
    else:
        _draw_floor(canvas, context, frame, stage._replace(width=stage.width - 1))
    return _draw_code(canvas, context, frame, matter, layout.code)


def _draw_floor(canvas: Canvas, context: Context, frame: BoardFrame[Board], stage: Region) -> None:
    """Draws the ladder and the clans on the stage of a small screen."""
    x, y, width, height = stage
    if height >= _LADDER_ROWS and width >= 2 * _LADDER_COLUMNS:
        ladder.draw(
            canvas, context, frame, purses.purses(context, frame, {}), Region(x, y, width // 2 + 2, height)
        )
        banners.draw(canvas, context, frame, Region(x + width // 2 + 3, y, width - width // 2 - 3, height))
        return
    rows = ladder.draw_small(canvas, context, frame.board, stage._replace(height=height - 2))
    canvas.write(
        x, y + rows, fit([span for line in ladder.realm(context, frame.board) for span in line], width)
    )
    # Who rules and who is out take what room they need, but leave the clans a row.
    changes = " · ".join(government.changes(context.tr, context.names, frame.board))
    said = paragraph(changes, width - 1, "gold", max(0, height - rows - 2))
    canvas.block(x + 1, y + rows + 1, said)
    rows += len(said)
    below = Region(x, y + rows + 1, width, height - rows - 1)
    (banners.draw if below.height > _MOST_PENNANT_ROWS else banners.draw_pennants)(
        canvas, context, frame, below
    )


def _deciding(frame: BoardFrame[Board], paper: Paper) -> Paper:
    """The words that decide the scroll's size. During a beat, its notes must not change that."""
    return paper._replace(notes=()) if frame.event else paper


def _is_emperor_due(frame: BoardFrame[Board]) -> bool:
    return frame.board.emperor in frame.due and (frame.event is None or isinstance(frame.event, e.Ruled))


def _split(context: Context, paper: Paper, matter: Matter, stage: Region) -> tuple[Region, Region | None]:
    """The regions of the scroll, and of what stands beside it. The urn narrows before words are cut."""
    x, y, width, height = stage
    if not matter.beside:
        return stage, None
    is_throw = isinstance(matter.beside, urn.Throw)
    if width >= _SIDE_BY_SIDE and height < 2 * _TALL_URN_ROWS:
        cells = max(_URN_COLUMNS, width // 2)
        if is_throw or (
            not paper.facts and scroll.rows_needed(context, paper, width - cells, height) > height
        ):
            cells = _NARROW_URN_COLUMNS
        return Region(x, y, width - cells, height), Region(stage.right - cells, y, cells, height)
    rows = _THROW_ROWS if is_throw else _URN_ROWS
    if (
        not is_throw
        and scroll.rows_needed(context, paper, width, height - _TALL_URN_ROWS) <= height - _TALL_URN_ROWS
    ):
        rows = _URN_ROWS if paper.facts and height < 2 * _TALL_URN_ROWS else _TALL_URN_ROWS
    return Region(x, y, width, height - rows), Region(x, stage.bottom - rows, width, rows)


def _fits(context: Context, paper: Paper, matter: Matter, stage: Region) -> bool:
    region = _split(context, paper, matter, stage)[0]
    return scroll.rows_needed(context, paper, region.width, region.height) <= region.height


def _draw_stage(canvas: Canvas, context: Context, paper: Paper, matter: Matter, stage: Region) -> None:
    region, beside = _split(context, paper, matter, stage)
    scroll.draw(canvas, context, paper, matter.fate, region)
    if beside and isinstance(matter.beside, urn.Urn):
        urn.draw(canvas, context, matter.beside, beside)
    elif beside and isinstance(matter.beside, urn.Throw):
        urn.draw_throw(canvas, context, matter.beside, beside)


def _draw_code(
    canvas: Canvas, context: Context, frame: BoardFrame[Board], matter: Matter, region: Region
) -> Point:
    event, bill = frame.event, matter.bill
    entered = event.rule.rule if isinstance(event, e.Enacted) and event.bill.clan == LAW else 0
    attention = code.Attention(bill if bill and bill.clan == LAW else None, rule_at_work(event), entered)
    return code.draw(canvas, context, frame.board, attention, frame.progress, region)


def _draw_coins(canvas: Canvas, frame: BoardFrame[Board], places: dict[e.Party, Point], law: Point) -> None:
    """Moves gold from whoever pays to whoever is paid. What a law mints or takes flies from it, or to it."""
    match frame.event:
        case e.Paid(payer, payee, amount, "gold"):
            start, end = places.get(payer, law), places.get(payee, law)
        case e.Changed(owner, amount, "gold") if amount > 0:
            start, end = law, places.get(owner, law)
        case e.Changed(owner, amount, "gold") | e.Fined(owner, amount):
            start, end = places.get(owner, law), law
        case _:
            return
    for coin in range(min(abs(amount), _MOST_COINS) if start != end and frame.progress < 1 else 0):
        share = max(0, frame.progress - coin / (4 * _MOST_COINS))
        x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
        canvas.text(x, y, "●", "gold bold")
