"""What a player types to find something."""

import re
import unicodedata


def folded(text: str) -> str:
    """The text without case or accents, and of the same length."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFKD", each).lower()[0] for each in text.replace("’", "'"))


def search_words(typed: str) -> list[str]:
    """The typed words without plural endings, so that "fines" finds "fined" and "duchies" finds "duchy"."""
    # Other programs begin a search with a slash.
    words = folded(typed).lstrip("/").replace("§", "").split()
    return [re.sub("(?<=.[^s])(ies|s)$", "", word) for word in words]


def holds(text: str, words: list[str]) -> bool:
    plain = folded(text)
    return all(word in plain for word in words)
