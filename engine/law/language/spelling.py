"""When two spellings are one name.

Nothing here asks the interpreter's own Unicode tables, which grow with each Python and would let two devices
read one law differently.
"""

import re
from functools import lru_cache
from unicodedata import ucd_3_2_0
from zlib import crc32

# Anything past Latin-1's symbols is a letter, except blocks of spaces, punctuation and invisible characters.
_FOREIGN = re.compile(
    "[^\x00-\u00bf\u00d7\u00f7\u034f\u061c\u115f\u1160\u1680\u180b-\u180f\u2000-\u3040\u3164\ud800-\uf8ff"
    "\ufe00-\U0001ffff\U00040000-\U0010ffff]"
)
# In a skeleton.
LETTER = "a-z_"
SPACE = " \t\r\n\u00a0\u202f\u3000"
WORD = rf"[{LETTER}](?:[{LETTER}0-9]|-(?=[{LETTER}])|'(?!s(?![{LETTER}]))(?=[{LETTER}]))*"

UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u00ad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ufeff]")

# Thai, Lao, Burmese, Khmer, kana and Chinese characters.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]+"
)
_WIDE_SIGNS = re.compile("[\u3001-\u303f\uff01-\uff0f\uff1a-\uff20]")
_FIRST_OPTION, _OPTION_NUMBERS = 100_000_000, 800_000_000

ARTICLES = {
    **dict.fromkeys(("a", "an", "any"), "any"),
    **dict.fromkeys(("every", "each"), "every"),
    "all": "all",
    "the": "the",
}

_FOLDED = {code: lower for code in range(0x500) if len(lower := chr(code).lower()) == 1}
_FOLDED |= str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "−": "-", "×": "*"})
_FOLDED |= dict.fromkeys(map(ord, SPACE), " ")

_BLANKS = dict.fromkeys(map(ord, SPACE), " ")
_NARROW = _BLANKS | {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_NARROW |= str.maketrans({"。": ".", "｡": ".", "、": ",", "【": "(", "】": ")"})
_QUOTES = '"“”«»＂'
_CLOSING = dict.fromkeys(_QUOTES, _QUOTES) | {"「": "」", "『": "』"}

_MEN = (
    *("", "alder", "bow", "chair", "church", "clans", "crafts", "fisher", "fore", "free", "gentle"),
    *("guards", "hang", "hench", "highway", "horse", "kins", "noble", "ombuds", "sea", "spokes", "states"),
    *("swords", "tax", "trades", "watch", "yeo"),
)
_IRREGULAR = {
    **{f"{kind}{sex}men": f"{kind}{sex}mans" for kind in _MEN for sex in ("", "wo")},
    **{f"{stem}ves": f"{stem}fs" for stem in ("wol", "thie", "loa", "cal", "el", "dwar", "shea", "shel")},
    **{f"{stem}ves": f"{stem}fes" for stem in ("kni", "wi", "li", "midwi")},
    **{
        f"{word}es": f"{word}s"
        for word in ("hero", "potato", "tomato", "veto", "cargo", "embargo", "volcano")
    },
    "children": "childs",
    "oxen": "oxes",
    "geese": "gooses",
    "mice": "mouses",
    "teeth": "tooths",
    "feet": "foots",
    "people": "players",
    "pence": "pennies",
    "cacti": "cactuses",
    "crises": "crisis",
    "quizzes": "quizs",
}


def fold(text: str) -> str:
    """The text in lower case, with plain quotes and spaces, and every character still in its place."""
    return text.translate(_FOLDED)


def narrowed(text: str) -> str:
    """The text with plain spaces and signs in place of full-width ones, except within quotes."""
    if text.isascii():
        return text.translate(_BLANKS)
    found, closing = [], ""
    for character in text:
        if not closing:
            closing = _CLOSING.get(character, "")
            found.append('"' if closing else character.translate(_NARROW))
        elif character in closing:
            closing = ""
            found.append('"')
        else:
            found.append("'" if fold(character) == '"' else character.translate(_BLANKS))
    return "".join(found)


def regular(name: str) -> str:
    """A folded name with an irregular plural made regular, so that "oxen" are the same name as "ox"."""
    *firsts, last = name.split(" ")
    return " ".join([*firsts, _IRREGULAR.get(last, last)])


def skeleton(text: str) -> str:
    """The text folded, with every letter that English lacks as an underscore."""
    return fold(text) if text.isascii() else _FOREIGN.sub("_", fold(text))


def words_of(text: str) -> list[str]:
    return [word for word in fold(text).split(" ") if word]


@lru_cache(maxsize=256)
def count_words(text: str) -> int:
    """Counts words in any script. Where a script has no spaces, every two characters make a word."""
    runs = _UNSPACED.findall(text)
    spaced = words_of(_UNSPACED.sub(" ", _WIDE_SIGNS.sub(" ", text)))
    return len(spaced) + sum((len(run) + 1) // 2 for run in runs)


def option_number(key: str) -> int:
    """The number by which the books hold an option. It is never 0, and is the same under any Law."""
    return crc32(key.encode("utf-8", "replace")) % _OPTION_NUMBERS + _FIRST_OPTION


def has_word(text: str, word: str) -> bool:
    """Whether a word of the text starts with this one. Both are folded already.

    "Taxes" has "tax", but "syntax" does not.
    """
    return bool(re.search(f"(?<![a-z]){re.escape(word)}", text))


def singular(word: str) -> str:
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith("ie"):
        return word[:-2] + "y"
    if re.search("(ss|x|ch|sh|us)es$", word):
        return word[:-2]
    # Or "spouses" and "spouse" would part company, to keep "bonuses" with "bonus".
    if re.search("(ch|us)e$", word):
        return word[:-1]
    return word[:-1] if len(word) > 2 and re.search("[^su]s$", word) else word


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """The key that a name is known by, which is the same for "the Black Marks" and "a black mark"."""
    words = words_of(ucd_3_2_0.normalize("NFC", name))
    *firsts, last = [word for word in words if word not in ARTICLES] or words or [""]
    return " ".join([*firsts, singular(last)])


def initial(name: str) -> int:
    """The place of a name's first letter in the alphabet.

    A is 1 and Z is 26, whatever the accent. Any other first character is 0.
    """
    letter = fold(ucd_3_2_0.normalize("NFD", name))[:1]
    return ord(letter) - ord("a") + 1 if "a" <= letter <= "z" else 0
