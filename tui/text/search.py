"""What a player types to find something."""

import re


def search_words(typed: str) -> list[str]:
    """Each without its plural ending, so that "fines" finds "fined" and "duchies" finds "duchy"."""
    return [re.sub("(?<=..)(ies|s)$", "", word) for word in typed.casefold().replace("§", "").split()]
