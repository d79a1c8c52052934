"""The English that Imperial Law shows in any language: its clauses, and the names of bots' clans."""

import re

from engine.law import gallery
from engine.law.starts import shipped
from tui.text.law import primer


def law_words():
    texts = [each.fill() for each in gallery.templates()]
    written = [
        *(f"{article.procedure} {article.clauses}" for article in shipped().articles),
        *(text.clauses for text in texts),
        *gallery._CLAN_NAMES,
        *(example for _, _, examples in primer.LESSONS for example in examples),
        *primer.word_lists(),
    ]
    words = set(re.findall("[A-Za-z]+", " ".join(written)))
    return words | {word.capitalize() for word in words}
