"""The chamber: the cards on the table, each whole and over its bid, for as long as there is room."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from engine.doges.events import Obeyed, Proposed, Refused
from engine.doges.rules import SLOTS
from engine.doges.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges import bids, card
from tui.screens.doges.entries import Entry, entries, in_hand, label, leader, naming, refusers
from tui.screens.doges.layout import columns
from tui.screens.doges.rows import Rows
from tui.text.doges.cards import card_name
from tui.text.doges.effects import amount, brought, sentence
from tui.text.translator import N_, Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, cell, fit, paint, paragraph
from tui.widgets.palette import seat_colour

# A label, the plainest card, and a bar.
LEAST_COLUMN = 1 + card.PLAIN_ROWS + 1
_MOST_ROWS_BELOW, _NARROWEST_ASIDE, _WIDEST_ASIDE = 2, 34, 50
_LONGEST_NAME = 12
_FRAME_MOVES = 0.8


class Plan(NamedTuple):
    """The rows that a column gives to each of its parts."""

    parts: card.Parts
    gap: int
    die: int
    words: int

    @property
    def height(self) -> int:
        return 1 + self.parts.height + self.gap + self.die + 1 + self.words


def _plan(rows: int, flat: bool, contested: bool) -> Plan:
    spare = rows - LEAST_COLUMN

    def take(wanted: int, worth_it: bool = True) -> int:
        nonlocal spare
        taken = wanted if worth_it and wanted <= spare else 0
        spare -= taken
        return taken

    words, picture, headers = take(1, contested), take(card.PICTURE_ROWS, not flat), take(card.HEADER_ROWS)
    die = take(bids.DIE_ROWS, contested and bool(picture))
    words, gap = words + take(1), take(1)
    flavour = take(card.FLAVOUR_ROWS)
    return Plan(card.Parts(picture + take(1, bool(picture)), headers, flavour), gap, die, words)


def ground(flat: bool) -> str:
    return "night" if flat else "velvet"


class Chamber:
    def __init__(self, tr: Translator, names: Sequence[str], frame: BoardFrame[Board]) -> None:
        self._tr, self._names, self._frame = tr, names, frame
        self._entries, self._tallies = entries(names, frame.board), bids.tallies(frame)
        front = leader(frame.board if frame.progress >= _FRAME_MOVES else frame.before)
        self._front = front.card if front else None
        self._ground = ground(frame.flat)

    @property
    def rows_needed(self) -> int:
        """The fewest rows in which it shows whole cards."""
        return LEAST_COLUMN + max(0, len(self._entries) - SLOTS)

    def draw(self, canvas: Canvas) -> dict[str, Region]:
        """Fills a canvas, and returns where each card lies on it."""
        box, held = Region(0, 0, canvas.width, canvas.height), in_hand(self._frame)
        canvas.fill(*box, self._ground)
        # One card that might be proposed does not push the others aside.
        found = self._entries if len(held) == 1 and len(self._entries) >= SLOTS else [*self._entries, *held]
        if not found:
            vacant = self._tr("No decree stands. Whoever wins the contest makes one.")
            canvas.centre(0, box.height // 2, box.width, [Span(vacant, "dim")])
            return {}
        # The one-shots are the first to become rows, and then the decree.
        last = {"one_shot": 2, "decree": 1}
        whole = sorted(found, key=lambda entry: last.get(entry.role, 0))[:SLOTS]
        below = [entry for entry in found if entry not in whole]
        rows = Rows(self._tr, self._names, self._frame)
        if len(below) > _MOST_ROWS_BELOW and box.height >= 2 * LEAST_COLUMN and len(found) <= 2 * SLOTS:
            half, first = box.height // 2, (len(found) + 1) // 2
            upper = self._tier(canvas, box._replace(height=half), found[:first])
            return upper | self._tier(canvas, box._replace(y=half, height=half), found[first:])
        if box.height - len(below) < LEAST_COLUMN:
            return rows.draw(canvas, box, found, self._tallies, self._front)
        tall = len(below) * (2 if box.height - 2 * len(below) >= LEAST_COLUMN else 1)
        places = self._tier(canvas, box._replace(height=box.height - tall), [e for e in found if e in whole])
        return places | rows.draw(
            canvas, Region(0, box.height - tall, box.width, tall), below, self._tallies, self._front
        )

    def _tier(self, canvas: Canvas, box: Region, found: Sequence[Entry]) -> dict[str, Region]:
        plan = _plan(box.height, self._frame.flat, any(entry.bid for entry in found))
        box = box._replace(y=box.y + (box.height - plan.height) // 2, height=plan.height)
        places = columns(box, len(found))
        aside = min(_WIDEST_ASIDE, 2 * places[0].x - 4)
        is_settled = self._frame.board.phase != "proposals" and all(e.edict and not e.bid for e in found)
        if is_settled and aside >= _NARROWEST_ASIDE:
            places = [place._replace(x=place.x - aside // 2 - 1) for place in places]
            self._aside(
                canvas, Region(places[-1].x + places[-1].width + 3, box.y + 1, aside, box.height - 1), found
            )
        for entry, place in zip(found, places, strict=True):
            if isinstance(event := self._frame.event, Proposed) and event.card == entry.card:
                place = place._replace(y=slide(canvas.height, place.y, self._frame.progress))
            self._column(canvas, place, entry, plan)
        return {
            entry.card: place._replace(y=place.y + 1, height=1 + plan.parts.picture)
            for entry, place in zip(found, places, strict=True)
        }

    def _column(self, canvas: Canvas, place: Region, entry: Entry, plan: Plan) -> None:
        tr, frame, (x, y, width, _) = self._tr, self._frame, place
        leads, lit = entry.card == self._front, bool(entry.marks() & frame.focus)
        heading = label(tr, self._names, entry, width)
        if leads or lit:
            if width > 20 and not frame.flat:
                canvas.rectangle(
                    x - 1,
                    2 * y,
                    width + 2,
                    2 * (1 + plan.parts.height) + plan.gap,
                    "gold" if leads else "chalk",
                )
            if leads and entry.role != "decree":
                words = N_("» {name} leads «") if frame.board.winner is None else N_("» {name} wins «")
                heading = naming(tr, words, self._names, entry.author, width)
            else:
                heading = [Span("»" if leads else "▸"), *label(tr, self._names, entry, width - 1)]
            plain = [span._replace(style="") for span in fit(heading, width, "centre")]
            heading = paint(plain, "ink bold on_gold" if leads else "ink bold on_chalk")
        canvas.write(x, y, fit(heading, width, "centre"))
        canvas.paste(x, y + 1, card.draw(tr, entry.face, width, plan.parts, frame.flat))
        y += 1 + plan.parts.height + plan.gap
        if entry.bid and plan.die:
            canvas.paste(x, y, bids.die_and_total(tr, self._tallies[entry.card], width, self._ground, leads))
        lines = self._footer(entry, width, bool(plan.die))[: 1 + plan.words]
        canvas.block(x, y + plan.die, (fit(line, width) for line in lines))
        if pick := next(iter(entry.marks() & frame.candidates), None):
            canvas.set_pick(*place, pick)

    def _footer(self, entry: Entry, width: int, has_total: bool) -> list[Line]:
        tr = self._tr
        if entry.bid:
            tally = self._tallies[entry.card]
            bar = (
                bids.bar(tally, width)
                if has_total
                else bids.bar_and_total(tally, width, entry.card == self._front)
            )
            return [bar, bids.sum_line(tr, tally), bids.notes_line(tr, self._names, tally.bid)]
        lines: list[Line] = []
        if entry.role == "decree" and entry.edict:
            lines.append([Span(tr("◆{doges} stand on it", doges=entry.edict.doges), "gold bold")])
        elif entry.role == "one_shot":
            lines.append([Span(tr("this round only"), "dim")])
        return [*lines, [Span(refusers(tr, self._names, entry), "bad")]]

    def _aside(self, canvas: Canvas, box: Region, found: Sequence[Entry]) -> None:
        """The cards in force, in whole sentences."""
        tr, board, blocks = self._tr, self._frame.board, list[list[Line]]()
        for entry in found:
            assert entry.edict
            effect = board.effect_of(entry.edict)
            block = paragraph(card_name(tr, board, entry.card), box.width, "gold bold")
            block += paragraph(sentence(tr, effect, entry.face.target), box.width)
            if entry.role == "decree" and effect.common:
                seals = amount(tr, "seals", board.rules.numbers.common_good_seals)
                pays = tr(
                    "It pays {name} {seals} at each upkeep.", name=self._names[entry.author], seals=seals
                )
                block += paragraph(pays, box.width, "dim")
            blocks.append([*block, *paragraph(refusers(tr, self._names, entry), box.width, "bad")])
        if ledger := self._ledger(box.width):
            blocks.append(ledger)
        while len(blocks) > 1 and sum(map(len, blocks)) > box.height:
            del blocks[0 if ledger else -1]
        gap = [()] if sum(map(len, blocks)) + len(blocks) <= box.height else []
        canvas.block(box.x, box.y, [line for block in blocks for line in (*block, *gap)][: box.height])

    def _ledger(self, width: int) -> list[Line]:
        """What the cards would do to each seat that has yet to feel them."""
        tr, frame = self._tr, self._frame
        if frame.board.phase != "obedience" or not isinstance(frame.event, Obeyed | Refused | None):
            return []
        board, lines = frame.board.as_reckoned(), list[Line]()
        longest = min(_LONGEST_NAME, max(map(cell_len, self._names)))
        for seat in frame.board.arrears.owing if frame.board.arrears else range(len(self._names)):
            felt = [each for edict in board.edicts for each in brought(tr, board, edict, seat)]
            felt += [tr("refuses")] if any(seat in edict.refused_by for edict in board.edicts) else []
            name = cell(self._names[seat], longest, f"{seat_colour(seat)} bold")
            for row, line in enumerate(paragraph(tr.commas(felt) or "–", width - longest - 1, most=2)):
                lines.append([*fit(() if row else name, longest + 1), *line])
        return lines
