"""The middle of the hall, which is all that changes from phase to phase."""

from collections.abc import Callable, Sequence

from engine.ming import events as e
from engine.ming.ballots import without_names
from engine.ming.rules import EMPEROR, POSTS
from engine.ming.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.ming import art, cards, dossier, troubles
from tui.screens.ming.beats import Action
from tui.screens.ming.business import Business, Spread
from tui.screens.ming.ministers import chip, faction_colour
from tui.screens.ming.pictures import palace, scenes, verdict
from tui.text.ming import names as n
from tui.text.ming.offices import TITLES
from tui.text.ming.stakes import Stakes
from tui.text.ming.story.events import ENDINGS, word
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import during, slide, tumble
from tui.widgets.lines import Line, Span, fit, paint, paragraph, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

_LEAST_PICTURE = 8
_WIDEST_CARD = 64
_GOLD, _RED = "ink bold on_gold", "white bold on_crimson"


class Stage:
    def __init__(
        self,
        stakes: Stakes,
        frame: BoardFrame[Board],
        action: Action,
        width: int,
        height: int,
        with_troubles: bool = True,
    ) -> None:
        self._tr, self._names, self._frame, self._board = stakes.tr, stakes.names, frame, frame.board
        self._action, self._stakes, self._business = action, stakes, Business(stakes, frame)
        self._troubles = troubles.lines(self._tr, self._board, width, height // 3 if with_troubles else 0)
        self._canvas = art.carpet(width, height - len(self._troubles), frame.flat).copy()

    def draw(self) -> Canvas:
        if self._canvas.height and not self._draw_action():
            self._draw_phase()
        if not self._troubles:
            return self._canvas
        whole = Canvas(self._canvas.width, self._canvas.height + len(self._troubles))
        whole.paste(0, 0, self._canvas)
        whole.block(0, self._canvas.height, self._troubles)
        return whole

    def _draw_action(self) -> bool:
        """Draws the action under way, if it has a picture of its own."""
        tr, names, board, (opening, _, progress) = self._tr, self._names, self._board, self._action
        # The roll stays in view while its officer is asked about a power.
        if not (self._frame.event or (isinstance(opening, e.Attempted) and board.phase == "tasks")):
            return False
        match opening:
            case e.RoundBegan():
                self._palace("dawn", EMPEROR, word(tr, names, board, opening))
            case e.Attempted() | e.Judged():
                self._verdict(opening)
            case e.Voted() | e.Counted():
                self._count(without_names(opening) if isinstance(opening, e.Voted) else opening)
            case e.United(members):
                figures, faction = (
                    [art.figure_of(board, seat) for seat in members],
                    board.seats[members[0]].faction,
                )
                title = tr("Faction {letter}", letter=n.faction_letter(faction))
                self._scene(
                    lambda c: scenes.gathering(c, figures, faction_colour(faction), progress), title, members
                )
            case e.Rolled():
                self._roll(opening)
            case e.Changed(cause="behead", seats=(victim,), net=net):
                figure, loss = art.figure_of(board, victim), dict(net).get(victim, 0)
                title = tr("{name} is beheaded", name=names[victim])
                title = tr.labelled(title, tr.number(loss))
                self._scene(lambda c: scenes.beheading(c, figure, loss, progress), title, style=_RED)
            case e.Crisis():
                self._palace("crisis", EMPEROR, tr("The realm is in crisis"), _RED)
            case e.Claimed(seat, goal):
                self._palace(goal, seat, f"{n.stars(goal)} {tr.labelled(names[seat], tr(n.GOALS[goal]))}")
            case _:
                return False
        return True

    def _draw_phase(self) -> None:
        tr, board, frame, business = self._tr, self._board, self._frame, self._business
        event = self._action.opening if frame.event else None
        if office := next((post for post in POSTS if Mark("office", post) in frame.focus), None):
            title = n.original(tr, TITLES[office].chinese, " ") + tr(TITLES[office].english)
            self._canvas.fill(0, 0, self._canvas.width, self._canvas.height, "night")
            about = dossier.in_general(tr, board, office, self._canvas.width - 2)
            self._canvas.block(1, 0, [[Span(title, "gold bold")], *about])
        elif board.ending:
            winners = tr.series(self._names[seat] for seat in board.winners)
            self._palace(board.ending, board.winners[0], tr(ENDINGS[board.ending], names=winners))
        elif board.phase == "seating":
            self._palace("dawn", EMPEROR, tr("The court assembles"))
        elif board.phase in ("orders", "audience", "tasks"):
            self._spread(business.orders(event))
        elif board.phase == "memorials" or any(mark.field == "memorial" for mark in frame.focus):
            self._spread(business.memorials(event))
        elif board.phase == "reckoning":
            self._spread(business.goals())
        else:
            self._garden()

    def _spread(self, shown: Spread, top: int = 0) -> None:
        """Lays cards under their title, from a row down."""
        tr, canvas = self._tr, self._canvas
        width, room = min(_WIDEST_CARD, canvas.width - 2), canvas.height - top - 1
        lit = [at for at, card in enumerate(shown.cards) if card.lit]
        last = len(shown.cards) - 1 if self._board.phase == "memorials" and not top else 0
        stack = cards.stack(shown.cards, width, room, lit[-1] if lit else last)
        hidden = len(shown.cards) - len(stack)
        title = [Span(f" {shown.title}", "gold bold")]
        key = [Span((tr("i: {n} more", n=hidden) if hidden else tr("i: in full")) + " ", "gold", Press("i"))]
        fits = hidden or width_of([*title, *key]) < canvas.width
        canvas.fill(0, top, canvas.width, 1, "night" if self._frame.flat else "velvet")
        canvas.write(0, top, spread(title, key if fits and not top else [], canvas.width))
        spare = room - sum(map(len, stack.values()))
        gap = 1 if spare >= len(stack) - 1 else 0
        x, y = (canvas.width - width) // 2, top + 1 + (1 if spare > len(stack) and not top else 0)
        for at, lines in stack.items():
            left = slide(canvas.width, x, self._action.progress) if at == shown.arriving else x
            canvas.paste(left, y, art.panel(lines, width))
            y += len(lines) + gap

    def _verdict(self, event: e.Attempted | e.Judged) -> None:
        tr, board, business, roll = self._tr, self._board, self._business, None
        tally = self._stakes.tally(self._action.events)
        if isinstance(event, e.Attempted):
            card, roll = business.charge(board.charge(event.order)), verdict.Roll(event.roll, event.needed)
            card = card._replace(flavour=n.flavour(tr, board, event.order))
            waiting = [business.charge(each) for each in board.charges if each.outcome == "pending"]
            if len(self._action.events) == 1:
                card = business.with_stakes(card, event.order, event.seat)
        else:
            card = business.memorial(event.memorial)
            waiting = [business.memorial(each) for each in board.memorials if each.outcome == "pending"]
        if tally:
            card = (
                card._replace(success=tally) if card.outcome == "succeeded" else card._replace(failure=tally)
            )
        free = verdict.draw(tr, self._canvas, card, roll, self._action.progress, self._frame.flat)
        if waiting and free < self._canvas.height:
            # The title takes the row that was left under the card.
            self._spread(
                Spread(tr("Still to come"), [each._replace(flavour="") for each in waiting]), free - 1
            )

    def _count(self, counted: e.Counted) -> None:
        """The count of a vote, which names no voter."""
        tr, matter, votes = self._tr, self._frame.before.before_court, dict(counted.count)
        seats, title = [*votes], tr("The count")
        if isinstance(matter, str):
            seats, title = [*self._board.charge(matter).contenders], n.card(tr, self._board, matter)
        elif matter is not None:
            memorial = self._board.memorials[matter]
            seats = [memorial.seat, memorial.target or EMPEROR]
        tallies = []
        for seat in seats:
            shown = round(votes.get(seat, 0) * self._action.progress)
            figure = tr.plural("{n} vote", "{n} votes", shown)
            tallies.append(cards.Card("", figure, (chip(self._names, seat),), note="● " * shown or "·"))
        self._spread(Spread(title, tallies))

    def _roll(self, event: e.Rolled) -> None:
        tr, board, rolling = self._tr, self._board, during(self._action.progress, 0, 0.8)
        uses = (each for each in self._frame.past.backwards() if isinstance(each, e.Used))
        target = next(
            (each.target for each in uses if (each.seat, each.power) == (event.seat, event.power)), None
        )
        roller, other = art.figure_of(board, event.seat), art.figure_of(board, target or EMPEROR)
        face = tumble(verdict.FACES, event.roll, rolling)
        title = (
            word(tr, self._names, board, event)
            if rolling == 1
            else f"{face}: {tr('needs {n}+', n=event.needed)}"
        )
        self._scene(lambda canvas: scenes.roll(canvas, roller, other, face), title)

    def _garden(self) -> None:
        tr, board, opening = self._tr, self._board, self._action.opening
        figures = [art.figure_of(board, seat) for seat in board.visitors]
        walking = self._action.progress if self._frame.event and isinstance(opening, e.Summoned) else 1
        title, style = tr("Garden closed") if board.garden_closed else tr("The Garden"), _GOLD
        if board.ability:
            title, style = n.ability(tr, self._names, board.ability), _RED
            if self._frame.event and isinstance(opening, e.Resolved):
                title = f"✓ {title}"
        self._scene(
            lambda c: scenes.garden(c, figures, board.garden_closed, walking), title, board.visitors, style
        )

    def _palace(self, occasion: palace.Occasion, seat: int, title: str, style: str = _GOLD) -> None:
        hero, court = art.figure_of(self._board, seat), [*map(seat_colour, self._board.others(seat))]
        self._scene(
            lambda c: palace.paint(c, occasion, hero, court, self._action.progress), title, style=style
        )

    def _scene(
        self, painter: Callable[[Canvas], None], title: str, seats: Sequence[int] = (), style: str = _GOLD
    ) -> None:
        """A picture, where there is room, over its title and the names of those in it."""
        canvas = self._canvas
        lines: list[Line] = [
            paint(fit(row, canvas.width, "centre"), style) for row in paragraph(title, canvas.width - 2)
        ]
        chips = [chip(self._names, seat) for seat in seats]
        named = [[span for each in chips for span in (Span("  "), each)][1:]] if chips else []
        if named and width_of(named[0]) > canvas.width:
            named = [[each] for each in chips]
        lines += [fit(row, canvas.width, "centre") for row in named]
        rows = canvas.height - len(lines)
        if self._frame.flat or rows < _LEAST_PICTURE:
            canvas.block(0, max(0, rows // 2), lines)
            return
        painter(picture := Canvas(canvas.width, rows))
        canvas.paste(0, 0, picture)
        canvas.fill(0, rows, canvas.width, len(lines), "velvet")
        canvas.block(0, rows, lines)
