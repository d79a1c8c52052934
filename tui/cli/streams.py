"""Output that survives any encoding, such as the code page that Windows gives a pipe or a file."""

import codecs
import io
import json
import sys

from saves.names import is_unsafe
from tui.widgets.symbols import IN_ASCII

_STAND_INS = "regalia_stand_ins"
# Click takes a stream in "ascii" for a mistake, and writes UTF-8 to it. This is ASCII by another name.
_SEVEN_BIT = "regalia_seven_bit"


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return lacking.translate(IN_ASCII).encode("ascii", "backslashreplace").decode(), error.end


def _seven_bit(name: str) -> codecs.CodecInfo | None:
    if name != _SEVEN_BIT:
        return None
    plain = codecs.lookup("ascii")
    return codecs.CodecInfo(
        plain.encode, plain.decode, incrementalencoder=plain.incrementalencoder, name=name
    )


def use_stand_ins() -> None:
    """Makes both streams write an ASCII sign, or else an escape, for a character that they lack."""
    codecs.register_error(_STAND_INS, _stand_ins)
    codecs.register(_seven_bit)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding=_SEVEN_BIT if is_ascii else None, errors=_STAND_INS)


def json_text(value: object) -> str:
    """JSON for standard output. It escapes what the stream may lack, and what could drive a terminal."""
    is_utf8 = codecs.lookup(getattr(sys.stdout, "encoding", None) or "utf-8").name == "utf-8"
    text = json.dumps(value, ensure_ascii=not is_utf8)
    if text.isprintable():
        return text
    return "".join(json.dumps(each)[1:-1] if is_unsafe(each) else each for each in text)
