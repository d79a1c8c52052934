"""Brings the catalogues up to date with the source, and compiles them: `make catalogues`."""

import ast
import io
import re
import sys
from functools import cache
from pathlib import Path

import click
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from engine import registry
from tui.cli import regalia
from tui.cli.language import help_of
from tui.text.languages import LANGUAGES, LOCALES, SHARED
from tui.text.law import stock

ROOT = Path(__file__).parents[1]
TRANSLATED = [each for each in LANGUAGES if each != "en"]
DOMAINS = [SHARED, *registry.GAMES]
NOTICE = "# Machine-made, and checked by no native speaker. `make catalogues` updates and compiles it."
PLURALS = {"fr": "nplurals=2; plural=(n > 1);", "zh_CN": "nplurals=1; plural=0;"}
# Those of Translator's own that have a context.
MARKS = {"thousands separator": ",", "decimal point": "."}


def _literals(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp):
        yield from (*_literals(node.body), *_literals(node.orelse))
    elif isinstance(node, ast.BoolOp):
        yield from (text for value in node.values for text in _literals(value))
    elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "get" and len(node.args) == 2:
        yield from _literals(node.args[1])


def _in_source(path):
    """Babel's own extractor sees neither a choice of messages nor a call inside an f-string."""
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


def _in_help(command):
    yield from map(help_of, (command, *command.params))
    for each in command.commands.values() if isinstance(command, click.Group) else ():
        yield from _in_help(each)


@cache
def messages():
    """For each domain, each message and the files that use it. A game that uses a shared one has its own."""
    found = {domain: {} for domain in DOMAINS}

    def add(domain, message, place):
        if message:
            found[domain].setdefault(message, {})[place] = None

    for path in sorted((ROOT / "tui").rglob("*.py")):
        domain = path.parent.name if path.parent.name in registry.GAMES else SHARED
        for _, message in sorted(_in_source(path), key=lambda each: each[0]):
            add(domain, message, path.relative_to(ROOT).as_posix())
    for message in _in_help(regalia):
        add(SHARED, message, "tui/cli")
    for message in stock.phrases():
        add("law", message, "engine/law")
    return found


def po_path(language, domain):
    return LOCALES / language / "LC_MESSAGES" / f"{domain}.po"


def catalogue(language, domain):
    """The source's messages, with the translations that they have."""
    path = po_path(language, domain)
    old = read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), language)
    new = Catalog(language, domain, NOTICE, "Regalia", "1", fuzzy=False, creation_date=old.creation_date)
    new.revision_date, new.last_translator, new.language_team = new.creation_date, "a language model", "none"
    new.msgid_bugs_address = ""
    new.mime_headers = [("Plural-Forms", PLURALS[language])]
    wanted = [(message, None, places) for message, places in messages()[domain].items()]
    wanted += [(mark, context, ()) for context, mark in MARKS.items() if domain == SHARED]
    for message, context, places in wanted:
        known = old.get(message, context)
        made = new.add(
            message, known.string if known else None, [(each, None) for each in places], context=context
        )
        made.flags.clear()
    return new


def compiled(made):
    write_mo(written := io.BytesIO(), made)
    return written.getvalue()


def blanks(text):
    return set(re.findall(r"\{[^{}]*\}", text))


def faults(made):
    """A translation must have its message's blanks, though a singular may spell its number out."""
    for message in (each for each in made if each.id):
        english = message.id[-1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else (message.string,)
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
            path.with_suffix(".mo").write_bytes(compiled(made))
            if found := list(faults(made)):
                print(f"{path.relative_to(ROOT)}: {len(found)} to mend, such as {found[0]}")
