"""Turn files and contact cards inside mboxes, zips, forwarded mails and quotations."""

import io
import textwrap
import zipfile
from base64 import encodebytes

import pytest
from hypothesis import given
from msgspec.structs import replace

from engine.errors import Problem
from saves import cards, turnfile, unpacking
from saves.cards import Card
from sync.device.contacts import card_text
from tests.saves.test_turn_files import ME, THEM, as_html, clean, edited, edits, mail, quoted, refusal, sample
from tests.support import identity
from tui.cli import run

BO = Card(THEM.holder, "Bo", "bo@example.org")
RTF = b"{\\rtf1\\ansi -----BEGIN REGALIA TURN FILE-----\\par }"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def mbox(*mails):
    return b"".join(b"From bo@example.org Mon Jan  1 00:00:00 2024\n%s\n" % each.as_bytes() for each in mails)


def emlx(message):
    content = message.as_bytes()
    return b'%-10d\n%s<?xml version="1.0"?>\n<plist><dict/></plist>\n' % (len(content), content)


def attached(text):
    return mail(attach=text.encode())


def named(name):
    return turnfile.pack(replace(sample(), name=name), [ME.holder])


def names_in(data):
    return [each.id if isinstance(each, Problem) else each.name for each in turnfile.unpack(data, ME)]


SAVED = {
    "mail": lambda text: mail("é\n" + text, cte="quoted-printable").as_bytes(),
    "spaces at line ends": lambda text: attached(text).as_bytes().replace(b"\n", b"  \n"),
    "second in an mbox": lambda text: mbox(mail("From here on, hello.\n"), attached(text)),
    "mbox with crlf": lambda text: mbox(mail(), attached(text)).replace(b"\n", b"\r\n"),
    "mbox in utf-16": lambda text: mbox(mail(), attached(text)).decode().encode("utf-16"),
    "long mbox": lambda text: mbox(*[mail(html="<p>Hi</p>")] * 80, attached(text)),
    "emlx": lambda text: emlx(attached(text)),
    "emlx with a base64 body": lambda text: emlx(mail(text, cte="base64")),
    "zip": lambda text: zipped({"a/": b"", "a/turn": text, "__MACOSX/a/._turn": b"\0\5\26\7"}),
    "mbox in a zip": lambda text: zipped({"Takeout/All.mbox": mbox(mail(), attached(text))}),
    "zip in a mail": lambda text: mail(attach=zipped({"turn": text})).as_bytes(),
    "forwarded as an octet-stream": lambda text: mail(attach=attached(text).as_bytes()).as_bytes(),
    "forwarded in base64": lambda text: (
        b"Content-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n"
        + encodebytes(attached(text).as_bytes())
    ),
    "quoted with a name": lambda text: quoted(text, "Bo> ").encode(),
    "quoted with two names": lambda text: quoted(text, "  Zoë Li> > Bo>").encode(),
    "quoted with a name and rewrapped": lambda text: textwrap.fill(
        "Bo wrote this " + quoted(text, "Bo> "), 200, break_on_hyphens=False
    ).encode(),
    "quoted with a name in a page": lambda text: mail(
        as_html(quoted(text, "Bo&gt; ")), subtype="html"
    ).as_bytes(),
    "beside a document": lambda text: zipped({"turn": text, "notes.rtf": b"{\\rtf1 Dinner}"}),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_turn_file_and_a_contact_card_are_read_however_the_mail_was_saved(save):
    assert turnfile.unpack(save(clean()), ME) == [sample()]
    card = save(textwrap.fill(str(BO), 60) + "\n")
    assert cards.read(card_text(card)) == BO and refusal(card).id == "turn_file_is_card"


def test_an_mbox_gives_all_its_mails_and_tells_of_one_that_is_cut():
    box = mbox(attached(named("one")), mail(clean()[:900]), attached(named("two")))
    assert names_in(box) == ["one", "turn_file_cut", "two"]


def test_an_mbox_gives_all_its_contact_cards_but_one_s_own(home, tmp_path):
    own, cy = home.card("Ann"), Card(identity(2).holder, "Cy")
    replies = [mail(f"{BO}\n> {own}\n"), mail(f"{cy}\n> {str(BO)[:120]}\n")]
    (tmp_path / "saved").write_bytes(mbox(mail(str(own)), *replies))
    assert run(["contacts", "add", str(tmp_path / "saved")]) == 0
    assert home.contacts.all() == [BO, cy]


@pytest.mark.parametrize("clip", [lambda text: text[:900], lambda text: text[:500] + text[900:]])
def test_nothing_is_said_of_a_clipped_quote_beside_a_good_file(clip):
    old = clip(named("old"))
    assert names_in(mail(quoted(old), attach=clean().encode(), html=as_html(old)).as_bytes()) == ["Sunday"]
    assert names_in(mail(quoted(old, "Bo> "), attach=clean().encode()).as_bytes()) == ["Sunday"]
    assert names_in((clean() + quoted(old)).encode()) == ["Sunday"]


def test_a_whole_quote_does_not_hide_that_the_new_file_is_cut():
    for message in (
        mail(quoted(named("old")), attach=clean()[:900].encode()),
        mail(f"{clean()[:900]}\n{quoted(named('old'))}"),
    ):
        assert set(names_in(message.as_bytes())) == {"old", "turn_file_cut"}


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (RTF, "RTF"),
        (mail(attach=RTF).as_bytes(), "RTF"),
        (zipped({"word/document.xml": "<w:t/>"}), "Word"),
        (zipped({"META-INF/manifest.xml": "", "content.xml": ""}), "OpenDocument"),
        (bytes.fromhex("d0cf11e0a1b11ae1") + "__substg1.0_0037".encode("utf-16-le"), "Outlook .msg"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_rich_text_is_refused_by_name(data, kind):
    assert (refusal(data).id, refusal(data).facts) == ("rich_text", {"kind": kind})
    with pytest.raises(Problem, match="rich_text"):
        card_text(data)


def test_rich_text_beside_a_good_file_is_passed_over():
    assert names_in(mail(clean(), attach=RTF).as_bytes()) == ["Sunday"]


def test_unpacking_is_bounded_in_size_count_and_depth(monkeypatch):
    nested = clean()
    for _ in range(unpacking.MOST_DEPTH + 1):
        nested = zipped({"inner": nested})
    assert refusal(nested).id == "nested_too_deep"
    assert refusal(zipped({str(n): "" for n in range(unpacking.MOST_ITEMS + 1)})).id == "too_many_items"
    assert refusal(b"From a\nTo: b\n\n" * (unpacking.MOST_ITEMS + 1)).id == "too_many_items"
    monkeypatch.setattr(unpacking, "MOST_BYTES", 2**20)
    half = zipped({"zeros": bytes(2**19)})
    assert refusal(zipped({"a": half, "b": half})).id == "unpacks_too_large"


def test_a_zip_that_cannot_be_opened_says_so():
    whole = zipped({"turn": clean()})
    entry = whole.index(b"PK\1\2")
    locked = whole[: entry + 8] + b"\1" + whole[entry + 9 :]
    understated = whole[: entry + 24] + (10).to_bytes(4, "little") + whole[entry + 28 :]
    for data in (whole[:-30], locked, understated, zipped({"turn": clean()}, zipfile.ZIP_BZIP2)):
        assert refusal(data).id == "zip_unreadable"


@given(edits)
def test_any_damage_to_a_zip_s_list_gives_the_file_or_a_plain_refusal(changes):
    whole = zipped({"turn": clean()})
    for result in turnfile.unpack(whole[:-80] + edited(whole[-80:], changes), ME):
        assert isinstance(result, Problem) or result == sample()
