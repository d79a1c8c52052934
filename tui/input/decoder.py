"""Turns what a terminal sends into keys, mouse events and pastes. It reads no clock and no file."""

import codecs
import re
import unicodedata
from collections.abc import Callable

from textual import constants, events, messages
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser
from textual.keys import _character_to_key
from textual.message import Message

from tui.input.sequences import ESC, PASTE_END, PASTE_START, Sequences

# More characters than this at once were not typed.
MOST_TYPED_AHEAD = 8
# Asks whether the terminal marks its pastes. If it says so, no key need wait to see whether more follow.
ASK_ABOUT_PASTES = "\x1b[?2004$p"
# Textual asks for these. They make an input method's text into codes, and no key here needs them.
KITTY_MODES = re.compile(r"\x1b\[(>\d+|<)u")
# At one's own keyboard: the largest turn file.
MOST_PASTED_HERE = 32 * 2**20

# The silence after which: a key stands alone, a short burst is over, a long one is, and a stall is an end.
KEY_SECONDS, BURST_SECONDS, PASTE_SECONDS, STALL_SECONDS = 0.012, 0.06, 0.6, 5.0
ESCAPE_SECONDS = constants.ESCAPE_DELAY
# Escape waits so much longer in a text field, where an arrow that is taken for it would close the form.
WRITING_SECONDS = 0.3
# A network does not split a burst that is shorter than this.
_SHORT_BURST = 500
_INTERRUPT = "\x03"
_MARKS_PASTES = re.compile(r"\x1b\[\?2004;[123]\$y")
_SYNCHRONISES = re.compile(r"\x1b\[\?2026;[123]\$y")
_MOUSE = re.compile(r"\x1b\[<\d{1,3};\d{1,4};\d{1,4}[Mm]")
_KEYPAD = "\x1bO"
# Alt with ← and → moves by words on a Mac, as Ctrl does elsewhere.
_WORD_KEYS = {"\x1b[1;3D": "\x1b[1;5D", "\x1b[1;3C": "\x1b[1;5C"}
# Held down on a slow link, it arrives in bursts that are no paste.
_BACKSPACES = "\x7f\x08"
# Keys that pasted text does not hold: Backspace, Ctrl with a letter, the arrows and their neighbours.
_EDITING_KEYS = re.compile(r"(?:[\x01-\x08\x0b\x0e-\x1a\x7f]|\x1b[\[O][0-9;]*[A-DFHZ]|\x1b\[[1-8][0-9;]*~)+")


class PasteTooLong(Message):
    def __init__(self, most: int) -> None:
        super().__init__()
        self.most = most


class Decoder:
    """One terminal's input. Pass it to `feed`, and call `pause` once `patience` seconds bring no more.

    `is_writing` tells whether a text field has the focus.
    """

    def __init__(self, most_pasted: int, is_writing: Callable[[], bool] = lambda: False) -> None:
        self._most_pasted, self._is_writing = most_pasted, is_writing
        self._decode = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode
        self._sequences, self._parser = Sequences(), XTermParser()
        self._events: list[Message] = []
        # Text and sequences that wait to be judged as keys or as a paste.
        self._held: list[str] = []
        self._characters = 0
        self._in_marked_paste = self._marks_pastes = self._in_turn_file = self._has_lines = False
        self._after_escape = self._after_mouse = self._after_one_character = self._owes_escape = False
        # A paste with no mark at its end may only have stalled, until a key or a long silence comes.
        self._paste_may_resume = False
        self._tail = ""
        # How much of the latest read was no part of a paste.
        self.typed = 0

    @property
    def is_pasting(self) -> bool:
        most_typed = 1 if self._paste_may_resume else MOST_TYPED_AHEAD
        return self._in_marked_paste or self._characters > most_typed

    @property
    def patience(self) -> float | None:
        """How long a silence decides what is held. None if nothing waits on one."""
        unfinished = self._sequences.unfinished
        if self._in_marked_paste or (self.is_pasting and self._in_turn_file):
            return STALL_SECONDS
        if self.is_pasting:
            is_long = self._has_lines or self._characters >= _SHORT_BURST
            # A character that comes alone was probably typed, and its typist must not keep the paste open.
            return PASTE_SECONDS if is_long and not self._after_one_character else BURST_SECONDS
        if self._held:
            return KEY_SECONDS
        if self._owes_escape:
            return WRITING_SECONDS
        if unfinished == ESC:
            # Just after a mouse report, it is probably the start of the next.
            return PASTE_SECONDS if self._after_mouse else ESCAPE_SECONDS
        return STALL_SECONDS if self._paste_may_resume or self._in_string else None

    @property
    def _in_string(self) -> bool:
        """Alt and a key can look like the start of a string. Only a control sequence waits for ever."""
        return self._sequences.unfinished[1:2] not in ("", "[", "O")

    def feed(self, data: bytes) -> list[Message]:
        return self.feed_text(self._decode(data))

    def feed_text(self, text: str) -> list[Message]:
        if text == _INTERRUPT:
            # Ctrl+C ends the app, even in a paste whose end was lost.
            return self._keys(text)
        if self._after_escape and (text[:1] == "[" or (len(text) > 1 and text[0] in "O]P")):
            # What passed for the Escape key was the start of a sequence, cut off by a stall.
            text, self._owes_escape = ESC + text, False
        self._pass_escape()
        if self.is_pasting and not self._in_marked_paste and _EDITING_KEYS.fullmatch(text):
            self._release()
            self._paste_may_resume = False
        self._after_escape = self._after_mouse = False
        self._after_one_character, self.typed = len(text) == 1, len(text)
        for part in self._sequences.split(text):
            if part.startswith(ESC):
                self._take_sequence(part)
                continue
            self._take_text(part.encode(errors="ignore").decode())
            if self.is_pasting:
                self.typed -= len(part)
        if self._marks_pastes and not (self.is_pasting or self._paste_may_resume):
            self._release()
        events, self._events = self._events, []
        return events

    def pause(self) -> list[Message]:
        """Nothing more has come for `patience` seconds."""
        if self._held or self.is_pasting:
            self._release()
        elif self._owes_escape:
            self._pass_escape()
        elif self._sequences.unfinished == ESC:
            self._sequences.unfinished, self._after_escape, self._owes_escape = "", True, True
            if not self._is_writing():
                self._pass_escape()
        else:
            self._paste_may_resume = False
            if self._in_string:
                self._sequences.unfinished = ""
        events, self._events = self._events, []
        return events

    def _pass_escape(self) -> None:
        if self._owes_escape:
            self._owes_escape = False
            self._pass_on(self._keys(ESC))

    def _pass_on(self, meant: list[Message]) -> None:
        self._events += meant
        if any(isinstance(each, events.Key) for each in meant):
            self._paste_may_resume = False

    def _take_text(self, text: str) -> None:
        backspaces = 0 if self.is_pasting else sum(map(text.count, _BACKSPACES))
        self._characters += len(text) - backspaces
        if text and self._characters <= self._most_pasted:
            self._held.append(text)
        self._has_lines |= "\r" in text or "\n" in text
        # A turn file is worth waiting for through a longer stall. Its marks may be split between reads.
        seen = self._tail + text
        begins, ends, self._tail = seen.rfind("BEGIN REGALIA"), seen.rfind("END REGALIA"), seen[-12:]
        if begins != ends:
            self._in_turn_file = begins > ends

    def _take_sequence(self, sequence: str) -> None:
        self._after_mouse = bool(_MOUSE.fullmatch(sequence))
        if sequence == PASTE_START and not self._in_marked_paste:
            self._release()
            self._in_marked_paste = True
        elif sequence == PASTE_END and self._in_marked_paste:
            self._release()
            self._paste_may_resume = False
        elif _MARKS_PASTES.fullmatch(sequence):
            self._marks_pastes = True
        elif _SYNCHRONISES.fullmatch(sequence):
            self._events.append(messages.TerminalSupportsSynchronizedOutput())
        elif self.is_pasting:
            return
        elif self._held:
            self._held.append(sequence)
        else:
            self._pass_on(self._meaning(sequence))

    def _release(self) -> None:
        """Passes on what is held: as one paste, or else as the keys that it is."""
        was_pasting = self.is_pasting
        if self._characters > self._most_pasted:
            self._events.append(PasteTooLong(self._most_pasted))
        elif was_pasting:
            text = "".join(part for part in self._held if not part.startswith(ESC))
            self._events.append(events.Paste(text.replace("\0", "")))
        else:
            for part in self._held:
                self._pass_on(self._meaning(part) if part.startswith(ESC) else self._keys(part))
        self._paste_may_resume |= was_pasting
        self._held, self._characters, self._tail = [], 0, ""
        self._in_marked_paste = self._in_turn_file = self._has_lines = False

    def _meaning(self, sequence: str) -> list[Message]:
        """The key or the mouse event that a sequence stands for. An unknown one stands for nothing."""
        if _MOUSE.fullmatch(sequence):
            event = self._parser.parse_mouse_code(sequence)
            return [event] if event else []
        keys = ANSI_SEQUENCES_KEYS.get(_WORD_KEYS.get(sequence, sequence))
        if isinstance(keys, str) and sequence.startswith(_KEYPAD):
            return self._keys(keys)
        # Textual spells Alt with an arrow as two keys, of which the first is Escape.
        return [events.Key(keys[0].value, None)] if isinstance(keys, tuple) and len(keys) == 1 else []

    def _keys(self, text: str) -> list[Message]:
        keys: list[Message] = []
        for character in text:
            if isinstance(named := ANSI_SEQUENCES_KEYS.get(character), tuple):
                keys.append(events.Key(named[0].value, character))
            elif character >= " ":
                # An input method's full-width form is the same key, though it types itself.
                plain = unicodedata.normalize("NFKC", character) if "！" <= character <= "～" else character
                keys.append(events.Key(plain if plain.isalnum() else _character_to_key(plain), character))
        return keys
