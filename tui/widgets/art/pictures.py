"""Pictures, which are data: a folder's `art.toml` is read when one of them is first drawn.

The file has a table of `colours`, in which each letter stands for a colour of the theme or for "#rrggbb",
and a table for each of its `pictures`. A picture has `rows` of those letters, one letter a pixel, and "."
where there is none. It may have `colours` of its own, and a `sky` of colours that fade from top to bottom.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files

import msgspec

from tui.widgets.art.canvas import Canvas
from tui.widgets.palette import blend


class Picture(msgspec.Struct, frozen=True, eq=False, dict=True, forbid_unknown_fields=True):
    rows: str
    colours: Mapping[str, str] = {}
    sky: tuple[str, ...] = ()

    @property
    def width(self) -> int:
        return max(map(len, self.rows.split()))

    @property
    def height(self) -> int:
        """Its height in pixels."""
        return len(self.rows.split())

    def draw(self, canvas: Canvas, x: int, y: int, mirrored: bool = False, **colours: str) -> None:
        """Draws it over what is there, from pixel row `y`. `colours` replace those of some letters."""
        palette, width = {**self.colours, **colours}, self.width
        if self.sky:
            draw_sky(canvas, x, y, width, self.height, self.sky)
        for down, row in enumerate(self.rows.split()):
            for across, letter in enumerate(row):
                if letter != ".":
                    canvas.pixel(x + (width - 1 - across if mirrored else across), y + down, palette[letter])


class _Art(msgspec.Struct, forbid_unknown_fields=True):
    pictures: dict[str, Picture]
    colours: dict[str, str] = {}


@cache
def pictures(package: str, file: str = "art") -> Mapping[str, Picture]:
    """The pictures of a package, such as "tui.screens.doges", by name."""
    art = msgspec.toml.decode((files(package) / f"{file}.toml").read_bytes(), type=_Art)
    return {
        name: Picture(each.rows, {**art.colours, **each.colours}, each.sky)
        for name, each in art.pictures.items()
    }


@lru_cache(maxsize=256)
def painted(picture: Picture, ground: str = "night", **colours: str) -> Canvas:
    """A picture on a canvas of its own, to paste."""
    canvas = Canvas(picture.width, (picture.height + 1) // 2, ground)
    picture.draw(canvas, 0, 0, False, **colours)
    return canvas


def draw_sky(canvas: Canvas, x: int, y: int, width: int, height: int, colours: Sequence[str]) -> None:
    """Fills a rectangle of pixels with colours that fade into each other, from top to bottom."""
    for down in range(height):
        at, share = divmod(down * (len(colours) - 1) / max(1, height - 1), 1)
        colour = blend(colours[int(at)], colours[int(at) + 1], round(share, 2)) if share else colours[int(at)]
        canvas.rectangle(x, y + down, width, 1, colour)
