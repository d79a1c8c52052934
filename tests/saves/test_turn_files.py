"""Turn files as they really arrive."""

import quopri
import textwrap
from email.message import EmailMessage
from functools import cache

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.errors import Problem
from saves import armour, envelope, record, turnfile
from saves.hashing import digest
from saves.ledger import Ledger
from saves.record import MOST_ENTRIES, Entry, Record
from saves.turnfile import TurnFile
from sync.merging.merge import merge
from sync.table import automatic, signing
from tests.support import identity, ledger_for
from tui.text.problems import explain
from tui.text.translator import Translator

ME, THEM = identity(0), identity(1)


@cache
def sample():
    ledger = ledger_for("doges", (0, 1))
    while ledger.tip.step < 14:
        entry = next(
            filter(None, (automatic.next_entry(key, ledger, with_bots=False) for key in (ME, THEM))), None
        )
        seat = ledger.due.authors[0]
        ledger, _ = ledger.add(entry or signing.sign_bot_move((ME, THEM)[seat], ledger, seat, "random"))
    return TurnFile(turnfile.release(), "Sunday", ledger.record, 0)


@cache
def clean():
    return turnfile.pack(sample(), [THEM.holder, ME.holder])


def sealed(payload):
    return armour.wrap(envelope.close(payload, [ME.holder])).encode()


def refusal(data):
    (problem,) = turnfile.unpack(data, ME)
    assert isinstance(problem, Problem)
    assert problem.id not in explain(Translator(), problem)
    return problem


def quoted(text, marks="> "):
    return textwrap.indent(text, marks)


def mail(body="Your move!\n", attach=None, html=None, **how):
    message = EmailMessage()
    message["From"], message["Subject"] = "bo@example.org", "Re: Sunday"
    message.set_content(body, **how)
    if html:
        message.add_alternative(html, subtype="html", cte="quoted-printable")
    if isinstance(attach, EmailMessage):
        message.add_attachment(attach)
    elif attach:
        message.add_attachment(attach, "application", "octet-stream", filename="ATT0001.dat")
    return message


def as_html(text):
    return (
        "<div>" + quoted(text, "&gt;&nbsp;").replace("+", "&#43;").replace("\n", "<br class='x'>") + "</div>"
    )


ARRIVALS = {
    "clean": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16 from PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: text.encode("utf-16-be"),
    "no last line end": lambda text: text.rstrip().encode(),
    "in a body": lambda text: f"Salut Zoë: à toi.\n\n{text}\n-- \nBo 李\n".encode(),
    "in a latin-1 body": lambda text: f"Voilà: {text}".encode("latin-1"),
    "on one line": lambda text: ("Note: " + " ".join(text.split())).encode(),
    "rewrapped": lambda text: textwrap.fill(" ".join(text.split()), 23).encode(),
    "double-spaced": lambda text: text.replace("\n", " \t\n\n").encode(),
    "quoted": lambda text: f"On Monday, Bo wrote:\n{quoted(text)}".encode(),
    "quoted twice and rewrapped": lambda text: quoted(textwrap.fill(quoted(text), 50), ">> ").encode(),
    "word processor": lambda text: text.replace("--", "—").replace(" ", "\xa0").encode(),
    "twice": lambda text: (text + quoted(text)).encode(),
    "eml attachment": lambda text: mail(attach=text.encode()).as_bytes(),
    "eml with crlf and bom": lambda text: (
        mail(attach=text.encode()).as_string().replace("\n", "\r\n").encode("utf-8-sig")
    ),
    "eml base64 body": lambda text: mail(text, cte="base64").as_bytes(),
    "eml quoted-printable body": lambda text: mail(
        "é " + text.replace("\n", " \n"), cte="quoted-printable"
    ).as_bytes(),
    "eml text and html": lambda text: mail(text, html=as_html(text)).as_bytes(),
    "eml html only": lambda text: mail(as_html(text), subtype="html").as_bytes(),
    "saved as a web page": lambda text: as_html(text).encode(),
    "eml forwarded": lambda text: mail(attach=mail(attach=text.encode())).as_bytes(),
    "mbox": lambda text: b"From bo@example.org Mon Jan  1\n" + mail(attach=text.encode("utf-16")).as_bytes(),
    "raw quoted-printable": lambda text: quopri.encodestring(text.replace("\n", "").encode()),
}


@pytest.mark.parametrize("arrive", ARRIVALS.values(), ids=ARRIVALS)
def test_a_file_reads_the_same_however_it_arrived(arrive):
    assert turnfile.unpack(arrive(clean()), ME) == [sample()]


def test_a_turn_file_is_short_lines_of_ascii_that_show_nothing_of_the_game():
    assert clean().isascii() and max(map(len, clean().splitlines())) <= 64
    (content,) = armour.blocks(clean().encode())
    assert b"Sunday" not in content and b"doges" not in content


def test_a_damaged_file_beside_a_whole_one_spoils_only_itself():
    cut, whole = turnfile.unpack((clean()[:900] + clean()).encode(), ME)
    assert (cut.id, whole) == ("turn_file_cut", sample())


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: "", "turn_file_empty"),
        (lambda text: "Dear Ann, your move.", "turn_file_absent"),
        (lambda text: text[: len(text) // 2], "turn_file_cut"),
        (lambda text: text[len(text) // 2 :], "turn_file_cut"),
        (lambda text: text[:500] + text[561:], "turn_file_damaged"),
        (lambda text: text[:100] + text[100:120].swapcase() + text[120:], "turn_file_damaged"),
        (lambda text: turnfile.pack(sample(), [THEM.holder]), "turn_file_not_ours"),
        (lambda text: "regalia1-" + "a" * 130 + "0", "turn_file_is_card"),
        (lambda text: armour.wrap(b"secret", armour.KEY), "turn_file_is_key"),
    ],
)
def test_a_file_that_cannot_be_read_names_its_cause(spoil, why):
    assert refusal(spoil(clean()).encode()).id == why


def test_a_newer_file_names_both_versions():
    (content,) = armour.blocks(clean().encode())
    body = content[:7] + b"\2" + content[8:-8]
    said = explain(Translator(), refusal(armour.wrap(body + digest("envelope check", body)[:8]).encode()))
    assert "format 2" in said and "format 1" in said and turnfile.release() in said
    later = msgspec.msgpack.encode({"release": "7.1", "something": "new"})
    said = explain(Translator(), refusal(sealed(later)))
    assert "7.1" in said and turnfile.release() in said


def test_files_past_the_limits_are_refused_before_any_signature_is_checked():
    entry = Entry(0, b"", bytes(64))
    for steps in (((entry,),) * (MOST_ENTRIES + 1), ((entry,) * 2,) * (MOST_ENTRIES // 2 + 1)):
        crowded = replace(sample(), record=Record(b"", steps))
        assert refusal(sealed(msgspec.msgpack.encode(crowded))).id == "too_many_entries"
    bomb = sealed(bytes(turnfile.MOST_UNPACKED_BYTES + 1))
    assert len(bomb) < 50_000 and refusal(bomb).id == "turn_file_too_large"
    assert refusal(b"".join(armour.wrap(b"%d" % n).encode() for n in range(101))).id == "too_many_blocks"
    nested = b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(5_000))
    assert refusal(nested).id == "too_many_parts"
    assert refusal(sealed(b"\x81\xa1a" + b"\x91" * 100_000)).id == "turn_file_damaged"


def test_the_unpacked_limit_holds_for_all_the_files_in_one_mail_together():
    halves = b"".join(sealed(bytes([n]) * (turnfile.MOST_UNPACKED_BYTES // 2 + 1)) for n in range(50))
    assert [each.id for each in turnfile.unpack(halves, ME)] == ["turn_file_damaged", "turn_file_too_large"]


def record_or_refusal(data):
    """Raises nothing but a worded refusal, all the way to a checked record."""
    results = turnfile.unpack(data, ME)
    assert results
    for result in results:
        try:
            if isinstance(result, Problem):
                raise result
            merged = merge(Ledger.begin(result.record.header), result.record, ME.holder, rejoin=True)
            assert Ledger.verified(merged.ledger.record).position == merged.ledger.position
        except Problem as problem:
            assert problem.id not in explain(Translator(), problem)
    return results


edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 3), st.binary(max_size=3)), min_size=1, max_size=3)


def edited(data, changes):
    for where, length, new in changes:
        at = int(where * len(data))
        data = data[:at] + new + data[at + length :]
    return data


pieces = st.sampled_from(
    [
        *(
            b"-----BEGIN REGALIA TURN FILE-----",
            b"-----END REGALIA TURN FILE-----",
            b"UkVHQUxJQQE",
            b"\n",
            b"\n\n",
        ),
        *(
            b"Content-Type: multipart/mixed; boundary=x",
            b"\n--x\n",
            b"Content-Type: message/rfc822",
            b"&#99999999999;",
        ),
        *(
            b"Content-Transfer-Encoding: base64",
            b"Content-Transfer-Encoding: uuencode",
            b"Content-Type: text/html",
        ),
        *(b"; boundary*=utf-99''%ff", b"; boundary*0=a; boundary*=b", b"&#" + b"9" * 5000 + b";"),
    ]
)


@given(st.lists(pieces | st.binary(max_size=20), max_size=12).map(b"".join))
@example(b"Content-Type: multipart/mixed; boundary*0=a; boundary*=b")
@example(b"Content-Type: text/html\n\n&#" + b"9" * 5000 + b";")
def test_any_bytes_give_a_plain_refusal(data):
    assert all(isinstance(each, Problem) for each in record_or_refusal(data))


@given(st.sampled_from(list(ARRIVALS)), edits)
def test_any_damage_on_the_way_gives_the_same_record_or_a_plain_refusal(arrival, changes):
    for result in record_or_refusal(edited(ARRIVALS[arrival](clean()), changes)):
        assert isinstance(result, Problem) or result == sample()


@given(edits)
def test_any_payload_gives_a_record_or_a_plain_refusal(changes):
    record_or_refusal(sealed(edited(msgspec.msgpack.encode(sample()), changes)))


@given(edits)
def test_any_header_gives_a_record_or_a_plain_refusal(changes):
    header = record.decode_header(sample().record.header)
    # With less card data, more of the damage falls on the fields around it.
    data = msgspec.json.decode(header.setup.data)
    short = replace(header.setup, data=msgspec.json.encode(data | {"cards": data["cards"][:4]}).decode())
    damaged = edited(record.encode(replace(header, setup=short)), changes)
    record_or_refusal(sealed(msgspec.msgpack.encode(replace(sample(), record=Record(damaged)))))


@given(st.integers(0, 13), edits)
def test_any_entry_that_its_author_signs_gives_a_record_or_a_plain_refusal(number, changes):
    whole = sample().record
    ledger = Ledger.verified(Record(whole.header, whole.steps[:number]))
    entry, *others = whole.steps[number]
    key = (ME, THEM)[entry.author]
    forged = ledger.chain.sign_at(key, ledger.tip.head, entry.author, edited(entry.body, changes))
    steps = (*whole.steps[:number], (forged, *others))
    record_or_refusal(sealed(msgspec.msgpack.encode(replace(sample(), record=Record(whole.header, steps)))))
