"""The bluff: what you announce on one side, and what you will do on the other."""

from collections.abc import Hashable
from typing import NamedTuple

from textual.app import ComposeResult

from engine.doges.moves import Intend, Propose
from engine.doges.rules import Card
from engine.offers import OneOf
from engine.values import Decision
from tui.screens.page import title_bar
from tui.screens.secrets.private_page import PrivateChoice, PrivatePage
from tui.text.doges.cards import flavour
from tui.text.doges.effects import in_full, nature
from tui.text.doges.position import titled
from tui.widgets.lines import Line, Span, beside, box, fit, indent, pad, paint, paragraph, spread
from tui.widgets.menu import button, option
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel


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
        tr, column = self.tr, min(width, 112) // 2
        name = Span(
            f"  {titled(tr, self.board, self._card.id)}  ",
            "gold bold on_black" if self._card.crown else "paper bold on_crimson",
        )
        sides = [
            self._side("announce", tr("What you announce"), tr("everyone hears this"), column),
            self._side("effect", tr("What you will do"), tr("secret until it takes effect"), column),
        ]
        lines = [
            [name, Span("  " + flavour(tr, self._card.id), "dim italic")],
            *beside(sides, column),
            *indent([self._target_row()], 1),
            self._verdict(2 * column),
        ]
        return [
            (),
            *(
                fit(line, width, "centre")
                for line in (lines[0], *(fit(each, 2 * column) for each in lines[1:]))
            ),
        ]

    def _side(self, step: str, title: str, foot: str, width: int) -> list[Line]:
        active, reached = step == self._step, self._steps.index(step) <= self._steps.index(self._step)
        lines: list[Line] = []
        for number, effect in enumerate(self._card.effects):
            chosen, pick = reached and self._chosen[step] == number, Answer(step, number)
            head = [
                Span(f"{number + 1} ", "dim"),
                Span(nature(self.tr, effect), "good bold" if effect.common else "bad bold"),
            ]
            lines.append(
                option(
                    spread(head, [Span("✓ " if chosen and not active else "", "gold bold")], width - 3),
                    chosen and active,
                    pick,
                )
            )
            words = paragraph(in_full(self.tr, effect), width - 6, "" if chosen else "dim", most=3)
            lines += [paint(fit(line, width - 2), pick=pick) for line in pad(indent(words, 3), 3)]
        heading = [Span(title, "gold bold" if active else "bold")]
        return box(lines, width, heading, foot=[Span(foot, "dim")], style="gold" if active else "line")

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
