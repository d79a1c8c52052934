"""What would follow: the odds of a defamation, the move under the cursor, and who would win now."""

from collections import Counter
from collections.abc import Sequence

from engine.doges import contest, effects, foresight, scoring
from engine.doges.events import Defamed
from engine.doges.foresight import Roll
from engine.doges.moves import Buy, Propose
from engine.doges.phases.defamation import may_defame
from engine.doges.phases.proposals import is_one_shot
from engine.doges.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges.bids import FACES, LANDS
from tui.screens.doges.entries import is_contested, naming
from tui.text.doges.cards import card_name
from tui.text.doges.effects import amount, marked, short_wary
from tui.text.translator import N_, Translator
from tui.widgets.art.motion import during, tumble
from tui.widgets.lines import Line, Span, cell, clip, fit, indent, pad, paint, paragraph, rule, spread
from tui.widgets.palette import seat_colour

_SIGNS = (
    ("♥", "good", N_("Common good")),
    ("†", "bad", N_("Selfish")),
    ("♛", "gold", N_("One-shot")),
    ("◐", "", N_("Half-moons")),
    ("▲", "bad", N_("Wedges of heresy")),
    ("✓", "good", N_("A truth told")),
    ("✗", "bad", N_("A bluff found out")),
    ("▒", "", N_("Oratory")),
    ("█", "", N_("Doges staked")),
    ("░", "bad", N_("Doges lost")),
)


class Outlook:
    def __init__(self, tr: Translator, names: Sequence[str], frame: BoardFrame[Board]) -> None:
        self._tr, self._names, self._frame = tr, names, frame
        self._board, self._defamer = frame.board, None
        if isinstance(frame.event, Defamed):
            self._board, self._defamer = frame.before, frame.event.seat
        elif frame.board.phase == "defamation" and not frame.event:
            self._defamer = next((seat for seat in frame.due if may_defame(frame.board, seat)), None)

    def panel(self, width: int, height: int) -> list[Line]:
        if self._defamer is not None:
            return self._odds(self._defamer, width, height)[:height]
        ranking, upper = self._ranking(width), self._move(width)
        room = height - len(ranking)
        if len(upper) > room:
            return upper[:height]
        if upper and len(fuller := [*upper, *self._card(width)]) <= room:
            upper = fuller
        return [*pad(upper or self._key(width), room), *ranking]

    def line(self, width: int, has_room: bool) -> Line | None:
        """All that a compact board shows: the odds, or else the key to the bars if it `has_room`."""
        if self._defamer is None:
            key = self._tr("▒ oratory  █ doges  ░ lost")
            return (
                fit([Span(key, "dim")], width, "centre") if has_room and is_contested(self._board) else None
            )
        title = naming(self._tr, N_("If {name} defames"), self._names, self._defamer, 22)
        rolls = foresight.defamation_rolls(self._board, self._defamer)
        chances = [span for chance in self._chances(rolls, 19) for span in (Span("  "), *chance)]
        return fit([*title, Span("  "), *self._bar(rolls, len(rolls)), *chances], width, "centre")

    def _key(self, width: int) -> list[Line]:
        lines = [
            [Span(f" {sign} ", style), Span(self._tr(meaning), "dim")] for sign, style, meaning in _SIGNS
        ]
        return [rule(width, [Span(self._tr("The signs"), "gold bold")]), *lines]

    def _card(self, width: int) -> list[Line]:
        """Both effects of the card under the cursor, in full."""
        move, lines = self._frame.pondered, list[Line]()
        card = self._board.river[move.slot].card if isinstance(move, Buy) else None
        card = move.card if isinstance(move, Propose) else card
        for effect in self._board.rules.card[card].effects if card else ():
            lines += indent(
                paragraph(marked(self._tr, effect), width - 2, "good" if effect.common else "bad"), 1
            )
        return [(), *lines]

    def _odds(self, defamer: int, width: int, height: int) -> list[Line]:
        tr, board, frame = self._tr, self._board, self._frame
        rolls, front = foresight.defamation_rolls(board, defamer), contest.standings(board)[0]
        rolled = None
        if isinstance(frame.event, Defamed):
            rolled = tumble(FACES, frame.event.die, during(frame.progress, 0, LANDS))
        title = paint(naming(tr, N_("If {name} defames"), self._names, defamer, width - 4), "gold bold")
        heads = zip((tr("Roll"), tr("Pay"), tr("Left")), (5, 5, 6), strict=True)
        head = [span for text, cells in heads for span in cell(text, cells, "dim", "right")]
        lines: list[Line] = [rule(width, title), [*head, *cell(f" {tr('In front')}", width - 16, "dim")]]
        for roll in rolls:
            author, turns = board.contest[roll.front].author, roll.front != front
            tie = "=" if roll.tied else ""
            row = [
                Span("▸" if roll.die == rolled else " "),
                Span(f"{roll.die:>3} ", "ink bold on_gold" if roll.die == rolled else "ink bold on_paper"),
                *cell(short_wary(tr, roll.wary), 5, "", "right"),
                *cell(f"{tie}{roll.total}", 6, "", "right"),
                Span(" »" if turns else "  ", "gold bold"),
                *cell(self._names[author], width - 18, f"{seat_colour(author)} bold"),
            ]
            lines.append(paint(row, "on_raised" if turns else ""))
        chances = self._chances(rolls, width - 2)
        below: list[Line] = [self._bar(rolls, width - 2), *chances]
        if tied := next((roll for roll in rolls if roll.tied), None):
            name = clip(self._names[board.contest[tied.front].author], width // 3)
            below += paragraph(tr("= {name} wins a tie.", name=name), width - 2, "dim")
        later = board.turn_order[board.turn_order.index(defamer) + 1 :]
        if (other := next((seat for seat in later if may_defame(board, seat)), None)) is not None:
            name = clip(self._names[other], width // 3)
            below += paragraph(tr("{name} may defame next.", name=name), width - 2, "dim")
        gap = [()] if len(lines) + len(below) < height else []
        return [*lines, *gap, *indent(below, 1)]

    def _bar(self, rolls: Sequence[Roll], width: int) -> Line:
        """The rolls from the lowest, in the colour of whoever each leaves in front."""
        board, front = self._board, contest.standings(self._board)[0]
        each = (rolls[x * len(rolls) // width].front for x in range(width))
        return [Span("░" if n == front else "█", seat_colour(board.contest[n].author)) for n in each]

    def _chances(self, rolls: Sequence[Roll], width: int) -> list[Line]:
        lines: list[Line] = []
        for number, count in Counter(roll.front for roll in rolls).items():
            author, odds = self._board.contest[number].author, self._tr("{n} in 10", n=count)
            name = Span(clip(self._names[author], width - 10), f"{seat_colour(author)} bold")
            lines.append([name, Span(f" {odds}", "bold")])
        return lines

    def _move(self, width: int) -> list[Line]:
        """What the move under the cursor would change."""
        tr, board, seat, move = self._tr, self._board, self._frame.asked, self._frame.pondered
        if seat is None or move is None:
            return []
        then, inner = foresight.after(board, seat, move), width - 2
        lines: list[Line] = []
        for (what, was), (_, now) in zip(self._figures(board, seat), self._figures(then, seat), strict=True):
            if was != now:
                lines.append(spread([Span(what)], [Span(f" {was} → ", "dim"), Span(now, "bold")], inner))
        if then.contest != board.contest:
            lines.append(())
            for place, number in enumerate(contest.standings(then)):
                bid = then.contest[number]
                name = [
                    Span("  " if place else "» ", "gold bold"),
                    Span(card_name(tr, board, bid.card), seat_colour(bid.author)),
                ]
                lines.append(spread(name, [Span(f" {bid.total}", "" if place else "gold bold")], inner))
        if isinstance(move, Propose):
            seals = amount(tr, "seals", board.rules.numbers.enactment_seals)
            fate = tr(
                "It enters the contest. If it wins, it is the decree, and you gain {seals}.", seals=seals
            )
            if is_one_shot(board, move.card):
                fate = tr("It skips the contest, earns no seals, and takes effect this round only.")
            lines = paragraph(fate, inner)
        return [rule(width, [Span(tr("After this move"), "gold bold")]), *indent(lines, 1)] if lines else []

    def _figures(self, board: Board, number: int) -> list[tuple[str, str]]:
        tr, seat = self._tr, board.seats[number]
        oratory = effects.oratory_modifier(board, number)
        return [
            (tr("Wary"), short_wary(tr, seat.wary)),
            (tr("Doges"), tr.number(seat.doges)),
            (tr("Seals"), tr.number(seat.seals)),
            (tr("Wedges"), tr.number(seat.wedges)),
            (tr("Seals for heresy"), tr.number(-scoring.heresy_owed(board, number))),
            (tr("Half-moons"), tr.number(seat.moons - seat.spent)),
            (tr("Oratory"), tr.number(oratory, signed=bool(oratory))),
            (tr("Hand"), f"{len(seat.hand)}/{effects.hand_limit(board, number)}"),
            (tr("Unrest"), f"{board.unrest}/{board.unrest_limit}"),
            (tr("Decree"), f"◆{board.decree.doges}" if board.decree else ""),
        ]

    def _ranking(self, width: int) -> list[Line]:
        tr, board = self._tr, self._board
        title = tr("The end") if board.phase == "over" else tr("If it ended now")
        lines: list[Line] = [rule(width, [Span(title, "gold bold")])]
        for tied in scoring.ranking(board):
            place = len(lines)
            for seat in tied:
                seals, doges, _ = scoring.score(board, seat)
                name = [Span(f" {place} ", "dim"), Span(self._names[seat], f"{seat_colour(seat)} bold")]
                score = [*cell(f"✦{seals}", 4, "gold bold", "right"), *cell(f"◆{doges} ", 6, "dim", "right")]
                lines.append(spread(name, score, width))
        return lines
