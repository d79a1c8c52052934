"""What a turn's mail says, and what it never does."""

import email
import email.policy
import html
import re
from dataclasses import replace

import msgspec
import pytest

from engine import registry
from engine.law.moves import Proclaim
from engine.offers import examples
from saves.record import Terms
from sync.table.exchange import OutgoingFile
from sync.turnfiles import outgoing
from tests.devices import seated
from tests.support import play_until, players
from tui.games import wording_for
from tui.text import turn_files
from tui.text.mail.letter import mail_text, mail_writer
from tui.text.translator import Translator

TR = Translator()


def worded(table):
    return mail_text(TR, table, replace(table.exchange.pack(), told=max(0, table.view.step - 3)), False)


def words_of(page):
    return html.unescape(re.sub(r"<[^>]*>", "", page))


@pytest.mark.parametrize(
    ("game", "position"),
    [("doges", "The river"), ("imperial", "The nations"), ("ming", "The court"), ("law", "starting Law")],
)
def test_the_text_and_the_page_give_the_question_the_standings_the_position_and_the_events(
    home, game, position
):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"][: max(4, registry.load(game).seat_counts[0])]
    table = home.create(game, "g", players(*names), seed=1)
    wording = wording_for(game, TR, names)
    mails = []
    for _ in range(15):
        table.auto("easy")
        view, mail = table.view, worded(table)
        mails.append(mail)
        due, board = view.waiting_for[0], view.state.board
        assert re.fullmatch(
            rf"\[Regalia\] \[{names[due]}.* to play(, round {board.round})?\] g", mail.subject
        )
        for text in (mail.body, words_of(mail.html)):
            assert wording.task(board, view.choice(due)) in text
            assert "Standings" in text and all(name in text.partition("Standings")[2] for name in names)
    for heading in (position, "What happened"):
        assert any(heading in mail.body and heading in mail.html for mail in mails)
    assert not re.search(r"src=|href=|url\(|@import|https?:", mail.html)


def test_players_text_stays_text_in_the_page_and_inside_the_subject_s_brackets(home):
    table = home.create("law", "<i>g", players("<b>]Ann", "<u>]Bo", "Cy", "Di", "Ed"), seed=1)
    table.aside(0, Proclaim("<img src=x> & <script>"))
    mail = worded(table)
    assert re.fullmatch(r"\[Regalia\] \[[^\]]*\] <i>g", mail.subject) and "<u>)Bo" in mail.subject
    assert not re.search(r"<(i|u|img|script)\b|<b>\]", mail.html)
    assert "<img src=x> & <script>" in words_of(mail.html)


def test_a_mail_has_no_talk(tmp_path):
    ann, _ = seated(tmp_path, 2, "doges")
    before = worded(ann.table)
    ann.table.talk.say(0, "A plot")
    assert worded(ann.table) == before


def test_a_mail_does_not_tell_what_has_been_chosen_in_a_step_that_waits(home):
    table = home.create("doges", "g", players("Ann", "Bo", "Cy"), seed=1)
    play_until(
        table,
        lambda view: len(view.waiting_for) > 1 and not view.choice(view.waiting_for[0]).offers[0].sealed,
    )
    seat, mails = table.view.waiting_for[0], []
    for decision in list(examples(table.view.choice(seat).offers))[:2]:
        table.submit(seat, decision, table.view)
        assert table.view.open_choices
        mails.append(mail_text(TR, table, OutgoingFile("", table.view, (), (), 0), False))
        table.undo(table.view)
    assert mails[0] == mails[1]


def test_a_draft_has_both_parts_and_may_be_written_over(tmp_path):
    ann, bo = seated(tmp_path, 2, "doges")
    for _ in range(2):
        outgoing.write(ann.home, ann.table, tmp_path / "a.eml", True, False, mail_writer(TR, ann.home))
    content = (tmp_path / "a.eml").read_bytes()
    draft = email.message_from_bytes(content, policy=email.policy.default)
    kinds = [part.get_content_type() for part in draft.walk() if not part.is_multipart()]
    assert kinds == ["text/plain", "text/html", "application/octet-stream"] and content.isascii()
    assert not bo.receive(content).anything


@pytest.mark.parametrize("by", ["terms", "setting"])
def test_a_bare_mail_says_only_who_is_due(tmp_path, by):
    _, bo = seated(tmp_path, 2, "doges", terms=Terms(bare_mail=True) if by == "terms" else None)
    write = mail_writer(TR, bo.home)
    if by == "setting":
        bo.home.prefer(msgspec.structs.replace(bo.home.preferences(), mail="bare"))
    mail, due = write(bo.table, bo.table.exchange.pack(), False), bo.status.waiting_for[0]
    assert mail.body.splitlines()[:-1] == ["g · Palace of the Doges", f"Waiting for {due}.", ""]
    assert not mail.html and mail.subject == f"[Regalia] [{due} is to play, round 1] g"
    terms = turn_files.terms(wording_for("doges", TR, bo.table.names), bo.table)
    assert any("Mails are bare" in line for line in terms) == (by == "terms")


def test_bare_mail_is_chosen_on_the_command_line_and_is_otherwise_not_in_the_header(home, regalia):
    regalia("new", "doges", "bare", "--seat", "Ann", "--seat", "Bo", "--bare-mail")
    regalia("new", "doges", "full", "--seat", "Ann", "--seat", "Bo")
    assert "Standings" not in regalia("send", "bare", "--out", "-")
    assert "Standings" in regalia("send", "full", "--out", "-")
    assert b"bare_mail" not in home.open("full").view.ledger.record.header
    regalia("settings", "mail=bare")
    assert "Standings" not in regalia("send", "full", "--out", "-")


@pytest.mark.parametrize("name", ["sunday at the club", "dimanche d’été 李 x"])
def test_a_subject_reads_back_the_same_wherever_it_is_folded(home, name):
    table = home.create("doges", "g", players("Ann", "Bo"))
    packed = table.exchange.pack()
    for length in range(1, 70):
        subject = f"[Regalia] [{'a' * length} is due] {name}"
        sent = outgoing.compose(table, packed, outgoing.MailText(subject, ""), "", []).as_bytes()
        assert email.message_from_bytes(sent, policy=email.policy.default)["Subject"] == subject
        assert b"Subject: [Regalia]" in sent
