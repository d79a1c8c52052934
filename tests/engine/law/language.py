"""The English that Imperial Law shows in any language: its clauses, and what bots write as players."""

import re
from pathlib import Path

import engine.law
from engine.law import gallery
from engine.law.game import GAME, shipped
from tui.text.law import primer


def law_words():
    source = " ".join(
        path.read_text("utf-8") for path in (Path(engine.law.__file__).parent / "phases").glob("*.py")
    )
    texts = [each.fill() for each in gallery.templates()]
    written = [
        *(article.clauses for article in shipped().articles),
        # A bot that changes a number writes the article out again.
        *(each.text.prose for each in gallery.figures(GAME.start(GAME.setup(2))[0].board)),
        *(part for text in texts for part in (text.prose, text.clauses)),
        *(
            option
            for each in gallery.templates()
            for blank in each.blanks.values()
            for option in blank.options
        ),
        *re.findall(r'speech\("(.*?)"\)', source),
        *(gallery.PLAIN, gallery.PLAIN_CHARTER, *gallery._CLAN_NAMES),
        *(example for _, _, examples in primer.LESSONS for example in examples),
        *primer.word_lists(),
    ]
    words = set(re.findall("[A-Za-z]+", " ".join(written)))
    return words | {word.capitalize() for word in words}
