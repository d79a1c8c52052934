"""One viewer's language. Nothing here is global, since one process may serve many players."""

from collections.abc import Iterable
from functools import cache
from gettext import NullTranslations, translation

from saves.names import safe
from tui.text.languages import LOCALES, SHARED


def N_(message: str) -> str:
    """Marks a message in a table, to be translated when it is used."""
    return message


def literal(text: str) -> str:
    """Replaces the characters that could drive a terminal, or reorder the text beside this one."""
    return safe(text)


class Translator:
    def __init__(
        self, catalogue: NullTranslations | None = None, language: str = "en", domain: str = SHARED
    ) -> None:
        self._domain = domain
        self.language, self.is_english = language, catalogue is None
        self._catalogue = catalogue or NullTranslations()
        self._thousands = self._catalogue.pgettext("thousands separator", ",")

    def __reduce__(self) -> tuple[object, ...]:
        return translator_for, (self.language, self._domain)

    def preferring(self, catalogue: str) -> "Translator":
        """The same language, with this catalogue's translation wherever games share an English word."""
        return self if self.language == "en" else translator_for(self.language, catalogue)

    def __call__(self, message: str, /, **facts: object) -> str:
        return self._fill(self._catalogue.gettext(message), facts)

    def plural(self, one: str, many: str, n: int, /, **facts: object) -> str:
        return self._fill(self._catalogue.ngettext(one, many, abs(n)), {"n": n, **facts})

    def number(self, n: int, *, signed: bool = False) -> str:
        digits = f"{abs(n):,}".replace(",", self._thousands)
        return ("−" if n < 0 else "+" if signed else "") + digits

    def decimal(self, n: float, places: int) -> str:
        marks = {ord(","): self._thousands, ord("."): self._catalogue.pgettext("decimal point", ".")}
        return ("−" if round(n, places) < 0 else "") + f"{abs(n):,.{places}f}".translate(marks)

    def series(self, items: Iterable[str]) -> str:
        *firsts, last = [*items] or [""]
        return self("{firsts} and {last}", firsts=self.commas(firsts), last=last) if firsts else last

    def commas(self, items: Iterable[str]) -> str:
        return self(", ").join(items)

    def labelled(self, label: str, text: object) -> str:
        return self("{label}: {text}", label=label, text=text)

    def remarked(self, text: str, remark: str) -> str:
        return self("{text} ({remark})", text=text, remark=remark) if remark else text

    def stopped(self, text: str) -> str:
        is_stopped = text.endswith((".", "?", "?)", "。", "？"))
        return text if is_stopped else self("{sentence}.", sentence=text)

    def _fill(self, template: str, facts: dict[str, object]) -> str:
        if not facts:
            return template
        shown = {k: self.number(v) if type(v) is int else literal(str(v)) for k, v in facts.items()}
        return template.format_map(shown)


@cache
def translator_for(language: str, domain: str = SHARED) -> Translator:
    if language == "en":
        return Translator()
    catalogue = NullTranslations()
    # A shared screen also shows the games' options and objections.
    compiled = sorted(path.stem for path in (LOCALES / language).glob("*/*.mo"))
    for each in dict.fromkeys((domain, SHARED, *compiled)):
        catalogue.add_fallback(translation(each, LOCALES, [language], fallback=True))
    return Translator(catalogue, language, domain)
