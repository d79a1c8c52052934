"""Brings the catalogues up to date with the source: `make catalogues`. It is not installed."""

import ast
import io
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TypeAlias

import click
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from tui.cli.commands import regalia
from tui.cli.language import help_of
from tui.games import DESCRIPTORS
from tui.text.languages import LANGUAGES, LOCALES, SHARED
from tui.text.law import stock
from tui.text.law.reading import lexicon

ROOT = Path(__file__).parents[1]
TRANSLATED = [each for each in LANGUAGES if each != "en"]
DOMAINS = list(dict.fromkeys([SHARED, *(each.catalogue for each in DESCRIPTORS.values())]))
NOTICE = "# Machine-made, and checked by no native speaker. `make catalogues` updates and compiles it."
PLURALS = {"fr": "nplurals=2; plural=(n > 1);", "zh_CN": "nplurals=1; plural=0;"}
# Those of Translator's own that have a context.
MARKS = {"thousands separator": ",", "decimal point": "."}


# A message, or its singular and its plural.
Message: TypeAlias = str | tuple[str, ...]


def _literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp):
        yield from (*_literals(node.body), *_literals(node.orelse))
    elif isinstance(node, ast.BoolOp):
        yield from (text for value in node.values for text in _literals(value))
    elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "get" and len(node.args) == 2:
        yield from _literals(node.args[1])


def _in_source(path: Path) -> Iterator[tuple[int, Message]]:
    """A file's messages, with their lines.

    Babel's own extractor sees neither a choice of messages nor a call inside an f-string.
    """
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "(one, many)":
            pairs = (each for each in ast.walk(node.value) if isinstance(each, ast.Tuple))
            yield from ((node.lineno, ast.literal_eval(each)) for each in pairs)
        elif isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "attr", getattr(node.func, "id", ""))
            if name in ("tr", "_tr", "N_", "self", "say"):
                yield from ((node.lineno, text) for text in _literals(node.args[0]))
            elif name == "plural":
                yield from ((node.lineno, pair) for pair in zip(*map(_literals, node.args[:2]), strict=True))


def _in_help(command: click.Command) -> Iterator[str]:
    yield help_of(command)
    yield from map(help_of, command.params)
    for each in command.commands.values() if isinstance(command, click.Group) else ():
        yield from _in_help(each)


@cache
def messages() -> dict[str, dict[Message, dict[str, None]]]:
    """For each domain, each message and the files that use it. A game that uses a shared one has its own."""
    found: dict[str, dict[Message, dict[str, None]]] = {domain: {} for domain in DOMAINS}

    def add(domain: str, message: Message, place: str) -> None:
        if message:
            found[domain].setdefault(message, {})[place] = None

    for path in sorted((ROOT / "tui").rglob("*.py")):
        # A game's files are in folders that are named after it.
        game = next(filter(None, map(DESCRIPTORS.get, path.relative_to(ROOT).parts)), None)
        domain = game.catalogue if game else SHARED
        for _, message in sorted(_in_source(path), key=lambda each: each[0]):
            add(domain, message, path.relative_to(ROOT).as_posix())
    for message in _in_help(regalia):
        add(SHARED, message, "tui/cli")
    for message in (*stock.phrases(), *lexicon.messages()):
        add("law", message, "engine/law")
    return found


def po_path(language: str, domain: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / f"{domain}.po"


def catalogue(language: str, domain: str) -> Catalog:
    """The source's messages, with the translations that they have."""
    path = po_path(language, domain)
    old = read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), language)
    new = Catalog(language, domain, NOTICE, "Regalia", "1", fuzzy=False, creation_date=old.creation_date)
    new.revision_date, new.last_translator, new.language_team = new.creation_date, "a language model", "none"
    new.msgid_bugs_address = ""
    new.mime_headers = [("Plural-Forms", PLURALS[language])]
    wanted: list[tuple[Message, str | None, list[str]]]
    wanted = [(message, None, list(places)) for message, places in messages()[domain].items()]
    wanted += [(mark, context, []) for context, mark in MARKS.items() if domain == SHARED]
    for message, context, places in wanted:
        known = old.get(message, context)
        made = new.add(
            message, known.string if known else None, [(each, 0) for each in places], context=context
        )
        made.flags.clear()
    return new


def blanks(text: str) -> set[str]:
    return set(re.findall(r"\{[^{}]*\}", text))


def faults(made: Catalog) -> Iterator[str]:
    """Each translation that is missing or has the wrong blanks. A singular may spell its number out."""
    for message in (each for each in made if each.id):
        english = message.id if isinstance(message.id, str) else message.id[-1]
        forms = [message.string] if isinstance(message.string, str) else message.string
        if not forms or not all(forms):
            yield f"missing: {english}"
        elif blanks(forms[-1]) != blanks(english) or (blanks(forms[0]) ^ blanks(english)) - {"{n}"}:
            yield f"wrong blanks: {english}"


if __name__ == "__main__":
    for language in sys.argv[1:] or TRANSLATED:
        for domain in DOMAINS:
            path, made = po_path(language, domain), catalogue(language, domain)
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                write_po(file, made, width=0, include_lineno=False)
            if found := list(faults(made)):
                print(f"{path.relative_to(ROOT)}: {len(found)} to mend, such as {found[0]}")
