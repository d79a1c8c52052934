"""What a turn's mail says. None of it is encrypted, so it has no talk, secret, voter or choice that waits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.drafts import Draft
from engine.offers import OneOf
from engine.requests import Choice
from sync.merging.disputes import Fork
from sync.table import Table
from sync.table.exchange import OutgoingFile
from sync.table.status import Status, status_of
from sync.table.view import View
from tui.games import describe, wording_for
from tui.text.chronicle import Remark, awaiting, chronicle
from tui.text.status import irregularities, standing
from tui.text.translator import Translator
from tui.text.wording import Tile, Wording

MOST_OPTIONS = 10
MOST_NAMES_IN_SUBJECT = 3


def is_number(figure: str) -> bool:
    return figure.lstrip("−")[:1].isdigit()


class Row(NamedTuple):
    """A seat's line of the standings."""

    seat: int
    name: str
    figures: Sequence[str]
    is_marked: bool  # it is due, or has won


@dataclass(frozen=True)
class Content:
    subject: str
    title: str
    headline: str
    notices: Sequence[str]
    footer: str
    stage: str = ""
    questions: Sequence[str] = ()
    options: Sequence[str] = ()
    columns: Sequence[str] = ()
    rows: Sequence[Row] = ()
    events: Sequence[Remark] = ()
    position: Mapping[str, Sequence[Tile]] = field(default_factory=dict)


def content_of(tr: Translator, table: Table, packed: OutgoingFile, reminder: bool, bare: bool) -> Content:
    view, name = packed.view, table.notes.title
    wording = wording_for(table.game.id, tr, table.names).without_voters()
    status, overview = status_of(view, table.notes), wording.overview(view.state.board)
    notices = []
    if reminder:
        notices.append(tr("This is a reminder, with the latest turn file in case one went astray."))
    if view.step == 0:
        notices.append(tr("The players are {names}.", names=tr.series(table.names)))
    content = Content(
        _subject(tr, name, status, overview.round if view.step else None),
        f"{name} · {tr(describe(table.game.id).title)}",
        tr.stopped(standing(tr, status)),
        notices,
        tr("Import the turn file in Regalia, or run: regalia receive FILE"),
    )
    # Until everyone has joined, nothing is dealt.
    if bare or view.step == 0:
        return content
    due = [choice for seat in view.waiting_for if (choice := view.choice(seat))]
    columns, rows = _standings(wording, view)
    told_forks = [Fork(*each) for each in table.notes.told_forks]
    return replace(
        content,
        notices=[*notices, *irregularities(tr, view, packed.told, told_forks)],
        stage=overview.stage,
        questions=_questions(wording, view, due),
        options=_options(wording, view, due[0]) if len(due) == 1 else (),
        columns=columns,
        rows=rows,
        events=chronicle(wording, view, packed.told + 1, list(awaiting(wording, view))),
        position={heading: tiles for heading, tiles in overview.groups.items() if tiles},
    )


def _subject(tr: Translator, name: str, status: Status, round: int | None) -> str:
    """Gmail starts a new thread when a subject changes, unless only in square brackets at its start."""
    waiting = status.waiting_for
    if len(waiting) > MOST_NAMES_IN_SUBJECT:
        waiting = (*waiting[:2], tr("{n} others", n=len(waiting) - 2))
    if status.wait == "move":
        due = tr.plural("{names} is to play", "{names} are to play", len(waiting), names=tr.series(waiting))
    elif waiting and status.wait not in ("over", "fork"):
        due = tr("Waiting for {names}", names=tr.series(waiting))
    else:
        due = standing(tr, status)
    tag = tr("{due}, round {n}", due=due, n=round) if round else due
    return f"[Regalia] [{tag.replace('[', '(').replace(']', ')')}] {name}"


def _questions(wording: Wording[Any], view: View, due: Sequence[Choice]) -> list[str]:
    """What each seat is asked. Seats that are asked the same share a line."""
    tr, asked = wording.tr, dict[str, list[str]]()
    for choice in due:
        asked.setdefault(wording.task(view.state.board, choice), []).append(wording.names[choice.seat])
    return [tr.stopped(tr.labelled(tr.series(names), task)) for task, names in asked.items()]


def _options(wording: Wording[Any], view: View, choice: Choice) -> list[str]:
    """What the seat may do, if that is a short list."""
    for unfold in (True, False):
        labels = (wording.label(view.state.board, choice.seat, d) for d in _drafts(wording, choice, unfold))
        options = list(dict.fromkeys(wording.tr.remarked(t.removesuffix("…"), note) for t, note, _ in labels))
        if len(options) <= MOST_OPTIONS:
            return options if len(options) > 1 else []
    return []


def _drafts(wording: Wording[Any], choice: Choice, unfold: bool) -> Iterator[Draft]:
    # A ballot has one move, and what matters is its secret part.
    offers = (choice.offers[0].sealed if len(choice.offers) == 1 else ()) or choice.offers
    for kind in dict.fromkeys(offer.move for offer in offers):
        draft = Draft(tuple(offer for offer in offers if offer.move is kind))
        if unfold and draft.asking and isinstance(draft.domain, OneOf) and wording.unfolds(kind):
            yield from (draft.answer(item).settled() for item in draft.domain.items)
        else:
            yield draft.settled()


def _standings(wording: Wording[Any], view: View) -> tuple[list[str], list[Row]]:
    """The scores with the leader first, below any seat that has no score, such as an Emperor's."""
    (headings, scores), fortunes = wording.scores(view.state.board), wording.fortunes(view.state.board)
    order = [seat for tied in view.ranking or () for seat in tied] or sorted(
        range(len(scores)), key=lambda seat: (seat in fortunes, -fortunes.get(seat, 0))
    )
    used = [n for n in range(len(headings)) if any(row[n] for row in scores)]
    marked = view.winners or view.waiting_for
    rows = [Row(seat, wording.names[seat], [scores[seat][n] for n in used], seat in marked) for seat in order]
    return [headings[n] for n in used], rows if used else []
