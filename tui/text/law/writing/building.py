"""Builds a clause one choice at a time. A choice is offered only if the clause can then be accepted."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from engine.law import vetting
from engine.law.language import tree as t
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.language.spelling import fold
from engine.law.state import Board
from tui.text.law.reading.clauses import read
from tui.text.law.reading.lexicon import BLANK, Lexicon, lexicon_of
from tui.text.law.reading.phrases import Row
from tui.text.law.writing.labels import label_of
from tui.text.law.writing.menus import menus
from tui.text.law.writing.questions import Entry, Menu
from tui.text.translator import Translator, translator_for

# A slot, unless it is within quotes, where a player may have typed anything.
_SLOT = re.compile(r'"[^"]*"|<([a-z ]+)>')
_NUMBER = re.compile(r"<(?:number|positive)>")


class Choice(NamedTuple):
    label: str
    then: "Building"


@dataclass(frozen=True)
class Site:
    """Where a clause is being built: for which rule, and after which clauses that are `written` already."""

    board: Board
    clan: int
    amends: int
    written: str

    @cached_property
    def clauses(self) -> tuple[t.Clause, ...]:
        return parse(self.written, self.board.statutes.revision)

    @cached_property
    def menus(self) -> dict[str, Menu]:
        return menus(self.board, self.clan, self.amends, self.clauses)

    @cached_property
    def lexicon(self) -> Lexicon:
        known = lexicon_of(self.board, self.clan)
        own = {each.name.key: each for each in self.clauses if isinstance(each, t.Declaration)}
        return replace(known, declared={**own, **known.declared})

    def with_clause(self, clause: str) -> str:
        written = self.written.rstrip()
        is_ended = not written or self.written[self.clauses[-1].place.end - 1] in ".。．"
        return f"{written}{'' if is_ended else '.'}\n{clause}".lstrip()


@dataclass(frozen=True)
class Building:
    """A clause with some slots still to be filled, from the left."""

    site: Site
    text: str = "<clause>"

    @cached_property
    def _slot(self) -> re.Match[str] | None:
        return next((each for each in _SLOT.finditer(self.text) if each[1]), None)

    @property
    def menu(self) -> Menu | None:
        """What is asked next. None once the clause is finished."""
        return self.site.menus[self._slot[1]] if self._slot else None

    def choices(self, tr: Translator) -> list[Choice]:
        assert self.menu
        return self._offered(tr, self.menu.entries)

    def with_number(self, tr: Translator, number: str) -> list[Choice]:
        """The choices that go on to ask for a number, each with this one filled in."""
        assert self.menu
        if self.menu.part == "figure":
            return []
        asking = (each for each in self.menu.entries if _NUMBER.search(each.text))
        return self._offered(tr, [Entry(_NUMBER.sub(number, text, 1), label) for text, label in asking])

    def _offered(self, tr: Translator, entries: list[Entry]) -> list[Choice]:
        assert self.menu
        found = []
        for text, label in entries:
            if not (then := self._filled(text)).flaw:
                said = (
                    tr(label)
                    if label
                    else label_of(tr, self.site.lexicon, self.menu.part, self._blanked(text))
                )
                found.append(Choice(said, then))
        return found

    def typed(self, words: str) -> "Building":
        """The clause with a number or some words in its next slot. It may have a `flaw`."""
        assert self.menu
        if self.menu.typed == "number":
            return self._filled(words)
        unquoted = "".join(each for each in words if fold(each) != '"')
        return self._filled(f'"{" ".join(unquoted.split())}"')

    @cached_property
    def flaw(self) -> BadClause | None:
        """Why the clause would be refused, if each slot that is left took the first entry of its menu."""
        site = self.site
        try:
            clauses = site.with_clause(self._finished())
            vetting.check_clauses(site.board, clauses, site.clan, site.amends, explain=False)
        except BadClause as flaw:
            return flaw
        return None

    def reading(self, tr: Translator) -> tuple[Row, ...]:
        """The clause so far in the reader's language, with a blank for each part that is yet to be chosen."""
        if self._slot and self._slot[1] == "clause":
            return ()
        if self._slot and self._slot[1] == "occasion":
            return (Row(0, tr("When {occasion}", occasion=BLANK)),)
        return read(tr, self.site.lexicon, self._blanked(self.text), has_blanks=True)

    def clause(self) -> str:
        """The finished clause for the desk: in the words of its English reading, if they will do."""
        english = "\n".join(
            "  " * depth + text for depth, text in read(translator_for("en"), self.site.lexicon, self.text)
        )
        return self.text if replace(self, text=english).flaw else english

    def _filled(self, text: str) -> "Building":
        assert self._slot
        return replace(self, text=self.text[: self._slot.start()] + text + self.text[self._slot.end() :])

    def _blanked(self, text: str) -> str:
        return _SLOT.sub(lambda found: self.site.menus[found[1]].blank if found[1] else found[0], text)

    def _finished(self) -> str:
        building, serial = self, count(1)
        while menu := building.menu:
            stand_in = menu.entries[0].text if menu.entries else f'"{BLANK} {next(serial)}"'
            building = building._filled(stand_in)
        return building.text
