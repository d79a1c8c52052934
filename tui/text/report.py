"""A simulation's report: bar charts, with the interval that each figure lies in 95 times in 100."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.cells import cell_len, set_cell_size

from engine.tally import Share, Tally, Usage, mean_and_margin
from tui.text.wording import Wording

_EIGHTHS = " ▏▎▍▌▋▊▉"
_WIDEST_NAME, _BAR, _MOST_BANDS = 26, 18, 10

# A name, the length of its bar on any scale, and its figures.
Row = tuple[str, float, Sequence[str]]


class Report:
    """The charts of a simulation. The wins come last, where a terminal leaves them in sight."""

    def __init__(self, wording: Wording[Any], board: object, tally: Tally) -> None:
        self._wording, self._tr, self._board, self._tally = wording, wording.tr, board, tally

    def lines(self) -> Iterator[str]:
        tr, tally = self._tr, self._tally
        for group, items in tally.uses.items():
            yield from self._uses(group, items)
        # A game that has no rounds counts none.
        if any(tally.rounds):
            yield from self._length()
        if endings := {name: lengths.total() for name, lengths in tally.lengths.items() if name}:
            shares = {self._name("endings", name): Share(tally.finished, n) for name, n in endings.items()}
            yield from self._shares(tr("Endings"), shares, by_size=True)
        seats = {tr("seat {n}", n=seat + 1): share for seat, share in tally.seats.items()}
        yield from self._shares(tr("Wins by seat"), seats)
        if tally.offices:
            offices = {self._name("offices", name): share for name, share in tally.offices.items()}
            yield from self._shares(tr("Wins by office"), offices, by_size=True)
        if len(tally.levels) > 1:
            yield from self._shares(tr("Wins by level"), tally.levels)
        yield ""
        yield tr("× compares wins with a fair share. Margins and ranges are 95% intervals.")

    def _name(self, group: str, item: str) -> str:
        return self._wording.counted(self._board, group, item)

    def _uses(self, group: str, items: Mapping[str, Usage]) -> Iterator[str]:
        tr, rows = self._tr, list[Row]()
        for item, usage in items.items():
            mean, margin = mean_and_margin(usage.games_by_count, self._tally.finished)
            figures = [tr.decimal(mean, 2), f"±{tr.decimal(margin, 2)}", self._times(usage.users)]
            rows.append((self._name(group, item), mean, figures if mean else [tr("never")]))
        title = tr("{group}: times a game", group=self._wording.group(group))
        if any(usage.users.tries for usage in items.values()):
            title = tr("{title}, and how often its users won", title=title)
        return _chart(title, sorted(rows, key=lambda row: -row[1]))

    def _length(self) -> Iterator[str]:
        tr, rounds, games = self._tr, self._tally.rounds, self._tally.finished
        mean, margin = mean_and_margin(rounds, games)
        fewest = min(rounds)
        width = (max(rounds) - fewest) // _MOST_BANDS + 1
        bands = Counter(each - (each - fewest) % width for each in rounds.elements())
        shares = {
            tr("{first} to {last}", first=first, last=first + width - 1)
            if width > 1
            else tr.number(first): Share(games, bands[first])
            for first in range(fewest, max(rounds) + 1, width)
        }
        title = tr(
            "Length in rounds: {mean} ±{margin}", mean=tr.decimal(mean, 1), margin=tr.decimal(margin, 1)
        )
        return self._shares(title, shares)

    def _shares(self, title: str, shares: Mapping[str, Share], by_size: bool = False) -> Iterator[str]:
        rows = list[Row]()
        for name, each in shares.items():
            low, high = (self._tr.decimal(100 * end, 1) for end in each.interval)
            figures = [f"{self._tr.decimal(100 * each.share, 1)}%", f"({low}–{high})", self._times(each)]
            rows.append((name, each.share, figures))
        return _chart(title, sorted(rows, key=lambda row: -row[1]) if by_size else rows)

    def _times(self, share: Share) -> str:
        return "" if share.times_fair is None else f"{self._tr.decimal(share.times_fair, 2)}×"


def _chart(title: str, rows: Sequence[Row]) -> Iterator[str]:
    width = min(_WIDEST_NAME, max(cell_len(name) for name, _, _ in rows))
    longest = max(size for _, size, _ in rows) or 1
    columns = [
        max(len(row[2][n]) for row in rows if n < len(row[2])) for n in range(max(len(r[2]) for r in rows))
    ]
    yield ""
    yield title
    for name, size, figures in rows:
        whole, part = divmod(round(8 * _BAR * size / longest), 8)
        bar = ("█" * whole + _EIGHTHS[part]).ljust(_BAR + 1)
        shown = (
            set_cell_size(name, width) if cell_len(name) <= width else set_cell_size(name, width - 1) + "…"
        )
        yield f"  {shown}  {bar}{'  '.join(map(str.rjust, figures, columns))}".rstrip()
