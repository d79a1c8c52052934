"""A widget drawn through the Line API, which repaints only the lines that changed."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from rich.cells import cached_cell_len, cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events, getters
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tui.base_app import SMALLEST_DRAWN, BaseApp, fits
from tui.terminal import Look
from tui.widgets.fields import Field, Slot, Touch
from tui.widgets.lines import Line, Span, fit, pad, width_of
from tui.widgets.palette import style_of
from tui.widgets.symbols import IN_ASCII
from tui.widgets.too_small import notice


@dataclass
class Picked(Message):
    """The mouse was clicked on a span's `pick` or, without `clicked`, came to rest on it."""

    pick: Hashable
    clicked: bool
    repeated: bool = False


class Panel(Widget):
    app = getters.app(BaseApp)

    ALLOW_SELECT = False

    def __init__(self, draw: Callable[[int, int], Sequence[Line]], id: str, ground: str = "") -> None:
        super().__init__(id=id)
        self._draw = draw
        self._ground = ground
        self._lines: list[Line] = []
        self._strips: list[Strip] = []
        self._drawn_for = Size()
        self._styled_as: tuple[int, Look, str] | None = None
        self._hovered: Hashable = None
        self._placed: dict[Slot, Region] = {}
        self._slot_rows: set[int] = set()

    def redraw(self) -> None:
        before = self._strips
        self._lay_out()
        regions = [
            _changed_part(y, before[y] if y < len(before) else None, strip)
            for y, strip in enumerate(self._strips)
            if y >= len(before) or strip is not before[y]
        ]
        if regions := [region for region in regions if region.width]:
            # As `refresh` would, but without the two messages by which that reaches the screen.
            self._set_dirty(*regions)
            self.screen._dirty_widgets.add(self)
            self.screen.check_idle()

    async def place_editors(self) -> bool:
        """Puts an editor over each text field, and hides any others. Returns whether any has moved."""
        regions, before = self._slots(), self._placed
        if not (regions or self.children):
            return False
        self._placed = regions
        shown, focused = [], None
        for slot, region in regions.items():
            editor = slot.field.editor(partial(self._touch, slot.field))
            if (editor.look, editor.ground) != (self.app.look, slot.ground):
                editor.look, editor.ground = self.app.look, slot.ground
                editor.notify_style_update()
                editor.refresh()
            editor.styles.offset, editor.styles.width, editor.styles.height = region.offset, *region.size
            shown.append(editor)
            focused = editor if slot.focused else focused
        for child in self.children:
            child.display = child in shown
        if new := [each for each in shown if not each.is_attached]:
            await self.mount_all(new)
        self.screen.set_focus(focused, scroll_visible=False)
        self.screen._dirty_widgets.update(each for each in shown if each._repaint_regions)
        return bool(new) or regions != before

    def _touch(self, field: Field) -> None:
        self.screen.post_message(Picked(Touch(field), clicked=True))

    def _slots(self) -> dict[Slot, Region]:
        regions: dict[Slot, Region] = {}
        for y in sorted(self._slot_rows):
            for number, span in enumerate(line := self._lines[y]):
                if type(slot := span.pick) is Slot:
                    row = Region(width_of(line[:number]), y, cell_len(span.text), 1)
                    regions[slot] = regions.get(slot, row).union(row)
        return {slot: region for slot, region in regions.items() if region.width > 1}

    def still(self) -> list[Line]:
        """The lines as they are now, with nothing in them for the mouse."""
        self._lay_out()
        lines = (fit(line, self.size.width) for line in self._lines)
        return [[Span(text, f"{self._ground} {style}") for text, style, _ in line] for line in lines]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Bypasses Textual's pass for borders and padding. Panels have none, and it doubles the cost."""
        if self._drawn_for != self.size:
            self._lay_out()
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self._drawn_for.width)

    def on_click(self, event: events.Click) -> None:
        if (pick := self._pick_at(event)) is not None:
            self.screen.post_message(Picked(pick, clicked=True, repeated=event.chain > 1))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (pick := self._pick_at(event)) != self._hovered:
            self._hovered = pick
            if pick is not None:
                self.screen.post_message(Picked(pick, clicked=False))

    def _lay_out(self) -> None:
        self._drawn_for = size = self.size
        app = self.app
        lines: Sequence[Line] = ()
        ground = ""
        if size and app.is_too_small:
            lines = notice(app)[self.region.y :]
        # Just after the terminal has grown, the screen may still have its old size.
        elif size and fits(self.screen.outer_size, SMALLEST_DRAWN):
            lines, ground = self._draw(*size), self._ground
        styled_as = size.width, app.look, ground
        old_lines, old_strips = self._lines if styled_as == self._styled_as else [], self._strips
        self._lines, self._styled_as = [tuple(line) for line in pad(lines, size.height)], styled_as
        self._strips = []
        self._slot_rows &= set(range(len(self._lines)))
        for y, line in enumerate(self._lines):
            if y < len(old_lines) and old_lines[y] == line:
                self._strips.append(old_strips[y])
                continue
            strip, has_slot = _strip(line, *styled_as)
            self._strips.append(strip)
            (self._slot_rows.add if has_slot else self._slot_rows.discard)(y)

    def _pick_at(self, event: events.MouseEvent) -> Hashable:
        # An event that has come up from an editor is measured from there.
        x, y = event.screen_offset - self.region.offset
        for span in self._lines[y] if 0 <= y < len(self._lines) else ():
            if (x := x - cell_len(span.text)) < 0:
                return span.pick
        return None


def _changed_part(y: int, before: Strip | None, strip: Strip) -> Region:
    """The part of a line between the segments that have stayed at either end, such as a picture."""
    if before is None or before.cell_length != strip.cell_length:
        return Region(0, y, strip.cell_length, 1)
    left, right = _same_cells(before, strip), _same_cells(reversed(before), reversed(strip))
    return Region(left, y, max(0, strip.cell_length - left - right), 1)


def _same_cells(one: Iterable[Segment], other: Iterable[Segment]) -> int:
    same = ""
    for (text, style, _), (other_text, other_style, _) in zip(one, other, strict=False):
        if text != other_text or style is not other_style:
            break
        same += text
    return cached_cell_len(same)


def _strip(line: Line, width: int, look: Look, ground: str) -> tuple[Strip, bool]:
    """A line's strip, and whether it leaves room for a text field."""
    texts, styles, picks = zip(*line, strict=True) if line else ((), (), ())
    return _shared_strip(texts, styles, width, look, ground), Slot in map(type, picks)


# A line that moves or comes back keeps its strip, and the escape codes cached in it. On a host, the players
# at one table share them. A pick may hold on to an app, so none is kept.
@lru_cache(maxsize=4096)
def _shared_strip(
    texts: tuple[str, ...], styles: tuple[str, ...], width: int, look: Look, ground: str
) -> Strip:
    segments = _segments(fit(list(map(Span, texts, styles)), width), look, ground)
    if look.ascii:
        segments = [Segment(each.text.translate(IN_ASCII), each.style) for each in segments]
    return Strip(segments, width)


def _segments(line: Line, look: Look, ground: str) -> list[Segment]:
    """Makes a line into as few segments as look the same, since each costs time and bytes."""
    segments, gathered, style, paper = [], "", None, None
    for text, words, _ in line:
        its_style, its_paper = _styled(look, ground, words)
        if its_style is style or (its_paper == paper and not text.strip(" ")):
            gathered += text
            continue
        if gathered:
            segments.append(Segment(gathered, style))
        gathered, style, paper = text, its_style, its_paper
    return [*segments, Segment(gathered, style)]


@cache
def _styled(look: Look, ground: str, words: str) -> tuple[Style, str]:
    """The style, and all that a blank shows of it."""
    style = style_of(look, f"{ground} {words}")
    return style, str(style if style.underline or style.reverse or style.strike else style.background_style)
