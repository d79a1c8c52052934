"""The bluff: what you announce on one side, and what you will do on the other."""

from collections.abc import Hashable
from typing import NamedTuple

from textual.app import ComposeResult

from engine.doges.moves import Intend, Propose
from engine.doges.rules import Card
from engine.offers import OneOf
from engine.values import Decision
from tui.screens.doges import card
from tui.screens.page import title_bar
from tui.screens.secrets.private_page import PrivateChoice, PrivatePage
from tui.text.doges.effects import brief, marked, nature
from tui.widgets.lines import Line, Span, beside, box, fit, indent, pad, paint, paragraph, spread
from tui.widgets.menu import button, option
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel

_CARD, _CARD_ROWS, _WIDEST = 21, 12, 100


class Answer(NamedTuple):
    step: str
    number: int


class Bluff(PrivatePage):
    """The page for a proposal. Its steps are announce, effect, target if there is a choice, and confirm."""

    def __init__(self, private: PrivateChoice) -> None:
        super().__init__(private)
        self._card: Card = self.board.rules.card[private.draft.answers["card"]]
        self._step = "announce"
        self._chosen = {"announce": 0, "effect": 0, "target": 0}
        match private.suggestion:
            case Decision(Propose(_, announce), Intend(effect, target)):
                self._chosen.update(announce=announce, effect=effect)
                self._chosen["target"] = self._targets.index(target) if target in self._targets else 0

    def compose(self) -> ComposeResult:
        yield title_bar(self.tr("A proposal"), self.tr("for {name}'s eyes only", name=self.seat_name))
        yield Panel(self._draw, "bluff")
        yield Panel(self.draw_context, "body")
        yield self.key_bar()

    @property
    def _targets(self) -> list[int]:
        domain = dict(self.private.draft.offers[0].sealed[self._chosen["effect"]].fields)["target"]
        assert isinstance(domain, OneOf)
        return [seat for seat in domain.items if isinstance(seat, int)]

    @property
    def _target(self) -> int | None:
        return self._targets[self._chosen["target"]] if self._targets else None

    @property
    def _steps(self) -> list[str]:
        target = ["target"] if len(self._targets) > 1 else []
        return ["announce", "effect", *target, "confirm"]

    def go_back(self) -> None:
        if place := self._steps.index(self._step):
            self._step = self._steps[place - 1]
        else:
            self.close()

    async def press(self, key: str, text: str | None) -> None:
        count = len(self._targets) if self._step == "target" else 2
        if key == "enter":
            self._advance()
        elif self._step == "confirm":
            return
        elif key in [*"123456789"][:count]:
            await self.point(Answer(self._step, int(key) - 1), clicked=True)
        elif by := {"up": -1, "left": -1, "down": 1, "right": 1}.get(key):
            self._chosen[self._step] = (self._chosen[self._step] + by) % count

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Answer) and (clicked or pick.step == self._step):
            self._step, self._chosen[pick.step] = pick
            if clicked:
                self._advance()

    def _advance(self) -> None:
        if self._step == "confirm":
            public = Propose(self._card.id, self._chosen["announce"])
            self.close(Decision(public, Intend(self._chosen["effect"], self._target)))
            return
        if self._step == "announce" and not self.private.suggestion:
            self._chosen["effect"] = self._chosen["announce"]
        self._step = self._steps[self._steps.index(self._step) + 1]

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, flat, inner = self.tr, self.app.look.is_flat, min(width, _WIDEST)
        column = (inner - _CARD - 2) // 2
        face = card.Face(self._card, self._chosen["announce"])
        whole = card.draw(tr, face, _CARD, card.parts_for(_CARD_ROWS, flat), flat).lines()
        sides = [
            self._side("announce", tr("What you announce"), column),
            self._side("effect", tr("What you will do"), column),
        ]
        right = pad([*beside(sides, column), *indent(self._in_full(2 * column - 2), 1)], _CARD_ROWS)
        lines = [
            *(
                [Span(" "), *fit(left, _CARD), Span(" "), *more]
                for left, more in zip(pad(whole, _CARD_ROWS), right, strict=True)
            ),
            *indent([self._target_row()], 1),
            self._verdict(inner),
        ]
        return [fit(fit(line, inner), width, "centre") for line in lines]

    def _side(self, step: str, title: str, width: int) -> list[Line]:
        active, reached = step == self._step, self._steps.index(step) <= self._steps.index(self._step)
        lines: list[Line] = []
        for number, effect in enumerate(self._card.effects):
            chosen, pick = reached and self._chosen[step] == number, Answer(step, number)
            head = [
                Span(f"{number + 1} ", "dim"),
                Span(nature(self.tr, effect), "good bold" if effect.common else "bad bold"),
            ]
            tick = [Span("✓ " if chosen and not active else "", "gold bold")]
            lines.append(option(spread(head, tick, width - 3), chosen and active, pick))
            terms: list[Line] = [[Span(term, "" if chosen else "dim")] for term in brief(self.tr, effect)]
            lines += [paint(fit(line, width - 2), pick=pick) for line in pad(indent(terms, 3), 2)]
        heading = [Span(title, "gold bold" if active else "bold")]
        return box(lines, width, heading, style="gold" if active else "line")

    def _in_full(self, width: int) -> list[Line]:
        """The effect under the cursor in a whole sentence, under who will know of it."""
        tr, step = self.tr, "announce" if self._step == "announce" else "effect"
        known = tr("Everyone hears this:") if step == "announce" else tr("Secret until it takes effect:")
        seat = self._target if self._step in ("target", "confirm") else None
        target = None if seat is None else self.private.wording.names[seat]
        words = marked(tr, self._card.effects[self._chosen[step]], target)
        return [[Span(known, "dim")], *paragraph(words, width, most=3)]

    def _target_row(self) -> Line:
        if self._step not in ("target", "confirm") or not self._targets:
            return ()
        line = [Span(self.tr("Aim it at") + " ", "gold bold" if self._step == "target" else "")]
        for number, seat in enumerate(self._targets):
            name = fit([Span(self.private.wording.names[seat], seat_colour(seat))], 10)
            line += option(
                [Span(f"{number + 1} ", "dim"), *name], seat == self._target, Answer("target", number)
            )
        return line

    def _verdict(self, width: int) -> Line:
        tr = self.tr
        if self._step == "announce":
            words = Span(tr("First choose what you say aloud. It need not be true."), "dim")
        elif self._chosen["announce"] == self._chosen["effect"]:
            words = Span(tr("You are telling the truth."), "good bold")
        else:
            words = Span(tr("A bluff! It comes out only if the card takes effect."), "bad bold")
        go = (
            button(tr("Enter: confirm"), "enter")
            if self._step == "confirm"
            else Span(tr("Enter: next"), "gold")
        )
        return spread([Span(" "), words], [go, Span(" ")], width)
