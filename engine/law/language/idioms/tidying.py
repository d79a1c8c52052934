"""Small words and signs that have a plainer spelling, wherever they stand."""

import re

from engine.law.language.idioms.rewriting import Idiom

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def _every_nth(match: re.Match[str]) -> str:
    count = 2 if match[1] == "other" else _ORDINALS.index(match[1]) + 2
    return f"every {count} rounds"


IDIOMS = (
    Idiom(
        r"\b(?:whenever|(?:each|every|(?<!at )any) time(?= (?:that |an? |the |they |some|any)))(?: that)?\b",
        "when",
    ),
    Idiom(r"<clause>(?:from now on|henceforth|hereafter),? ", ""),
    Idiom(r"\b(?:can ?not|can no longer|may no longer|will not) ", "may not "),
    Idiom(r"(?<=[a-z]) can (?!not|never|go |be neg|fall |drop )", " may "),
    Idiom(r"§ ?(?=[0-9])", "law "),
    Idiom(r"\b(gold) (?:coins?|pieces?)\b", "{1}"),
    Idiom(r"(?<=[0-9]) ?(?:%|per cent\b)", " percent"),
    Idiom(r" ?(?:>=|≥) ?", " is at least "),
    Idiom(r" ?(?:<=|≤) ?", " is at most "),
    Idiom(
        r" ?([<>=]) ?", lambda match: {"<": " is less than ", ">": " is more than ", "=": " is "}[match[1]]
    ),
    Idiom(r" (is|has) is (?=at |less |more )", " {1} "),
    Idiom(r"\b(has|have|with|is) ([0-9]+)\+(?= [a-z]|[,:])", "{1} at least {2}"),
    Idiom(r"\b(gains?|gets?|receives?) \+(?=[0-9])", "{1} "),
    Idiom(
        r"\b(<n>) or (more|fewer|less) (?!<verb>|and |or |then |if |otherwise|than )(?=[a-z_])",
        lambda match: "at least {1} " if match[2] == "more" else "at most {1} ",
    ),
    Idiom(r"<clause>(this)(?: proposal)? (?=overrides|prevails|takes precedence|expires)", "{1} law "),
    Idiom(r"(?<!the )\bturn order is\b", "the turn order is"),
    Idiom(r"\bneighbor", "neighbour"),
    Idiom(r"\bthe (?:author|proposer) of this law\b", "this law's author"),
    Idiom(r"\bevery ([0-9]+)(?:st|nd|rd|th) round\b", "every {1} rounds"),
    Idiom(rf"\bevery (other|{'|'.join(_ORDINALS)}) round\b", _every_nth),
    Idiom(r"\bonce (?=every <n> rounds)", ""),
)
