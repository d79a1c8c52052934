"""What the four rulebooks share. The app, `regalia rules` and the manual's rule pages all read them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tui.text.translator import N_, Translator


class Marked(str):
    """A paragraph that is not in the original game."""

    mark: str


class House(Marked):
    mark = N_("House rule:")


class Ruling(Marked):
    mark = N_("Ruling:")


class Footnote(str):
    """A paragraph that explains a mark. Each section that needs it has it, since the app shows one alone."""


class Example(str):
    """A paragraph that is to be typed as it stands."""


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: Sequence[str]
    id: str = ""
    part: str = ""


# Each section's title and paragraphs, by its id.
Chapters: TypeAlias = Mapping[str, tuple[str, ...]]

BASICS, PLAY, RULINGS = N_("The basics"), N_("The play"), N_("Fine points")
RULINGS_NOTE = N_("Where the original leaves room, Regalia plays as follows.")


def sections(tr: Translator, parts: Mapping[str, Chapters], facts: Mapping[str, object]) -> list[Section]:
    """Translates the chapters into sections, with this game's own numbers filled in."""
    return [
        Section(tr(title), [type(each)(tr(each, **facts)) for each in paragraphs], id, tr(part))
        for part, chapters in parts.items()
        for id, (title, *paragraphs) in chapters.items()
    ]


def mark_of(tr: Translator, paragraph: str) -> str:
    return tr(paragraph.mark) if isinstance(paragraph, Marked) else ""


def in_full(tr: Translator, paragraph: str) -> str:
    return f"{mark_of(tr, paragraph)} {paragraph}".lstrip()


def words_of(tr: Translator, section: Section) -> str:
    """A section's whole text, for a search to look through."""
    return " ".join((section.title, *(in_full(tr, each) for each in section.paragraphs)))


def as_markdown(tr: Translator, found: Sequence[Section]) -> Iterator[str]:
    """Yields the sections as blocks of Markdown, with each footnote only where it first comes."""
    footnotes = set[str]()
    for before, section in zip((None, *found), found, strict=False):
        if not before or before.part != section.part:
            yield f"## {section.part}"
        yield f"### {section.title}"
        for each in section.paragraphs:
            if each in footnotes:
                continue
            if isinstance(each, Footnote):
                footnotes.add(each)
            if isinstance(each, Example):
                yield "\n".join(f"    {line}" for line in each.splitlines())
            else:
                mark = mark_of(tr, each)
                yield (f"**{mark}** " if mark else "") + each.replace("*", "\\*")
