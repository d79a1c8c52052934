"""Playing by mail from the command line, with a home for each player."""

import email
import email.policy
import io
import json
import re
import shlex
from pathlib import Path

import pytest

from engine.offers import examples
from sync.home import Home
from tests.devices import play_until, seated
from tests.mailservers import PASSWORD
from tui.cli import run
from tui.games import wording_for
from tui.text.chronicle import chronicle, plain
from tui.text.mail.letter import mail_text
from tui.text.translator import Translator


class Person:
    def __init__(self, name, folder, monkeypatch, capsys):
        self.name, self.home = name, Home(folder / name)
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def run(self, arguments, typed=b""):
        self._monkeypatch.setenv("REGALIA_HOME", str(self.home.folder))
        self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return run(list(map(str, arguments))), *self._capsys.readouterr()

    def __call__(self, *arguments, **more):
        status, out, err = self.run(arguments, **more)
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in arguments else out

    def fails(self, *arguments, **more):
        status, out, err = self.run(arguments, **more)
        assert status != 0 and out == "" and err.count("\n") == 1
        return err

    @property
    def card(self):
        return self("card", "--name", self.name, "--email", f"{self.name.lower()}@example.org").strip()

    @property
    def game(self):
        return self("show", "g", "--json")

    def tell(self, *others):
        self("send", "g", "--out", "turn")
        return [each("receive", "turn") for each in others]


@pytest.fixture
def people(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return [Person(name, tmp_path, monkeypatch, capsys) for name in ("Ann", "Bo", "Cy", "Di")]


def exchange(people):
    while senders := [each for each in people if each.game["file_for"]]:
        senders[0].tell(*(each for each in people if each is not senders[0]))


@pytest.fixture
def three(people):
    ann, bo, cy, _ = people
    ann(
        "new",
        "doges",
        "g",
        "--seat",
        "Ann",
        "--seat",
        f"Bo={bo.card}",
        "--seat",
        f"Cy={cy.card}",
        "--set",
        "rounds=3",
    )
    ann.tell(bo, cy)
    exchange([ann, bo, cy])
    return ann, bo, cy


def test_the_readme_s_commands_start_a_game(people):
    ann, bo, *_ = people
    block = (
        (Path(__file__).parents[3] / "README.md")
        .read_text("utf-8")
        .partition("## By mail")[2]
        .split("```")[1]
    )
    invite, accept, take, _, send = (shlex.split(line, comments=True)[1:] for line in block.splitlines()[1:])
    ann(*invite)
    assert "You accept “sunday” as Bo" in bo(*accept)
    assert "“sunday” has begun" in ann(*take)
    ann(*send)
    assert "You have joined “sunday”" in bo("receive", "sunday-000-Ann.regalia")


def test_a_whole_game_by_hand_in_which_list_board_and_mail_agree_on_who_is_due(three):
    while not all(each.game["over"] for each in three):
        for each in three:
            each("auto", "g")
            if each.game["file_for"]:
                headline = each("send", "g", "--out", "turn").splitlines()[1].rstrip(".")
                assert headline in each("list") and headline in each("show", "g")
                assert all(name in headline for name in each.game["waiting_for"])
                assert each("list", "--json")[0]["waiting_for"] == each.game["waiting_for"]
                each.tell(*(other for other in three if other is not each))
    assert len({each.game["head"] for each in three}) == 1
    assert all("is sound" in each("verify", "g") for each in three)


def test_a_file_is_known_by_its_content_even_renamed_in_a_read_only_folder(three, downloads):
    ann, bo, _ = three
    ann("auto", "g")
    ann("send", "g", "--out", downloads)
    (written,) = downloads.iterdir()
    renamed = written.rename(downloads / "other game (1).txt")
    downloads.chmod(0o500)
    try:
        assert "It is your move" in bo("receive", renamed)
    finally:
        downloads.chmod(0o700)
    assert list(downloads.iterdir()) == [renamed]


def test_a_draft_and_pasted_text_are_turn_files_too(three):
    ann, bo, cy = three
    ann("auto", "g")
    ann("send", "g", "--out", "mail.eml")
    draft = email.message_from_bytes(Path("mail.eml").read_bytes(), policy=email.policy.default)
    assert (draft["To"], draft["X-Unsent"]) == ("bo@example.org, cy@example.org", "1")
    bo("receive", "mail.eml")
    cy("receive", "-", typed=ann("send", "g", "--out", "-").encode())
    assert ann.game["head"] == bo.game["head"] == cy.game["head"]


def test_a_game_s_name_stays_text_in_a_header_and_a_file_s_name(people):
    ann, bo, *_ = people
    name = "../x: =?utf-8?q?a=0ABcc:_e@x.org?= 李"
    ann("new", "doges", name, "--seat", "A/nn", "--seat", f"Bo={bo.card}")
    ann("send", name, "--draft")
    (path,) = Path().glob("*.eml")
    draft = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
    assert re.fullmatch(r"[\w-]+\.eml", path.name) and "Bcc" not in draft
    assert draft["Subject"].replace("= ?", "=?") == f"[Regalia] [Waiting for Bo] {name}"


def test_a_bad_file_is_one_line_that_names_it_and_spoils_no_other(three, people):
    ann, bo, _ = three
    ann("auto", "g")
    ann("send", "g", "--out", "whole")
    Path("cut").write_bytes(Path("whole").read_bytes()[:700])
    Path("empty").touch()
    with Path("huge").open("wb") as huge:
        huge.truncate(2**26)
    before = bo.game
    for file, words in (
        ("cut", "cut short"),
        ("empty", "empty"),
        ("huge", "limit"),
        ("no", "no file"),
        (".", "Cannot read"),
    ):
        assert words in (said := bo.fails("receive", file)) and file in said
    assert "someone else" in people[3].fails("receive", "whole") and bo.game == before
    assert bo.run(["receive", "cut", "whole"])[0] == 1 and bo.game["head"] == ann.game["head"]


def test_sending_overwrites_no_other_file_and_a_failure_leaves_the_turn_owed(three):
    ann = three[0]
    ann("auto", "g")
    Path("thesis.txt").write_text("My life's work")
    assert "not a turn file" in ann.fails("send", "g", "--out", "thesis.txt")
    assert "Cannot write" in ann.fails("send", "g", "--out", "no/such/folder")
    assert Path("thesis.txt").read_text() == "My life's work" and ann.game["file_for"] == ["Bo", "Cy"]


def test_talk_is_in_every_log_and_a_whisper_only_in_its_two_seats(three):
    ann, bo, cy = three
    ann("say", "g", "--as", "Ann", "Hello", "[b]all")
    ann("say", "g", "--as", "Ann", "--to", "Bo", "Psst")
    assert "Hello" not in ann("send", "g", "--out", "turn")
    to_bo, to_cy = ann.tell(bo, cy)
    assert "Psst" in to_bo and "Hello [b]all" in to_cy and "Psst" not in to_cy
    logs = [
        each("log", "g", "--as", seat) for each, seat in ((ann, "Ann"), (bo, "Bo"), (cy, "Cy"), (cy, "Bo"))
    ]
    assert ["Psst" in log for log in logs] == [True, True, False, False] and "Psst" not in bo("log", "g")
    assert "does not sit" in bo.fails("say", "g", "--as", "Ann", "I resign")


def test_a_listed_order_can_be_left_and_cancelled(three):
    bo = three[1]
    example = bo("orders", "g", "--as", "Bo").splitlines()[-1]
    assert "(for one round)" in bo("orders", "g", "--as", "Bo", example)
    assert "No orders stand" in bo("orders", "g", "--as", "Bo", "--cancel")
    for wrong in ("{}", json.dumps(json.loads(example) | {"times": 999})):
        assert "not an order that Bo can leave" in bo.fails("orders", "g", "--as", "Bo", wrong)


def test_a_rewind_a_replacement_and_a_hand_over(three, people):
    ann, bo, cy = three
    di, board = people[3], ann.game["board"]
    ann("auto", "g")
    exchange(three)
    assert re.search(r"^ +3  Ann ", ann("log", "g", "--steps"), re.MULTILINE)
    ann("motion", "g", "--rewind", 2)
    assert "regalia motion g" in ann.tell(bo, cy)[0] and "takes back" in bo("motion", "g")
    for each in (bo, cy):
        each("motion", "g", "--agree")
    exchange(three)
    assert cy.game["board"] == board and "goes back to step 2" in cy("log", "g")
    assert "put to you alone" in bo.fails("handover", "g", "--to", di.card)
    ann("handover", "g", "--to", di.card)
    ann.tell(bo, cy, di)
    di.tell(ann, bo, cy)
    assert di.game["waiting_for"] == ["Ann"] and "without you" in ann("list")
    di("motion", "g", "--replace", "Cy")
    di.tell(bo)
    bo("motion", "g", "--agree")
    bo.tell(di, cy)
    assert "Cy was replaced" in di("verify", "g") and "without you" in cy("show", "g")
    assert cy.game["waiting_for"] == [] and "Made 0 moves" in cy("auto", "g")


def test_a_seat_is_restored_on_a_new_machine_and_the_loss_of_a_key_is_explained(three, people, monkeypatch):
    ann, bo, _ = three
    laptop = people[3]
    monkeypatch.setenv("REGALIA_NEW_PASSPHRASE", "horse")
    bo("key", "backup", "--out", "backup")
    assert "there already" in ann.fails("key", "backup", "--out", "backup")
    ann("auto", "g")
    ann("send", "g", "--out", "turn")
    assert "key restore" in laptop.fails("receive", "turn") and "replace you" in laptop.fails(
        "receive", "turn"
    )
    assert "passphrase" in laptop.fails("key", "restore", "backup")
    monkeypatch.setenv("REGALIA_PASSPHRASE", "horse")
    laptop("key", "restore", "backup")
    said = laptop("receive", "turn")
    assert "is restored" in said and "would be a fork" in said and "regalia accept g" in said
    assert laptop.game["restored"] and "was restored" in laptop.fails("send", "g")
    laptop("accept", "g")
    assert not laptop.game["restored"] and laptop("moves", "g", "--as", "Bo")


def test_agree_signs_no_motion_but_the_one_that_was_shown(three):
    ann, bo, cy = three
    ann("auto", "g")
    ann.tell(bo, cy)
    rewind = re.search(r"Motion (\w{8})", ann("motion", "g", "--rewind", 1))[1]
    ann.tell(bo, cy)
    assert f"Motion {rewind}" in bo("motion", "g")
    ann("motion", "g", "--replace", "Cy")
    ann.tell(bo)
    assert "not the one that you were last shown" in bo.fails("motion", "g", "--agree")
    for wrong in (rewind[:4], "0" * 8):
        assert "does not name one motion" in bo.fails("motion", "g", "--agree", "--id", wrong)
    assert "Cy's seat goes to" in (said := bo("motion", "g")) and f"--id: {rewind}" in said
    assert "goes back to step 1" in bo("motion", "g", "--id", rewind.upper())
    said = bo("motion", "g", "--agree")
    assert f"You have signed motion {rewind}" in said and "Cy's seat" not in said and "Answer" not in said
    assert "nothing was signed" in bo.fails("motion", "g", "--agree")
    assert bo.home.open("g").motions.proposal(rewind).signed == (0, 1)
    assert bo.home.open("g").view.tip.serial == 0


def test_agree_chooses_none_of_several_motions_unseen(three):
    ann, bo, _ = three
    ann("auto", "g")
    ann("motion", "g", "--rewind", 1)
    ann("motion", "g", "--replace", "Cy")
    ann.tell(bo)
    assert "Several motions" in bo.fails("motion", "g", "--agree")


def test_the_mailbox_is_set_up_tried_and_used(three, smtp):
    ann, bo, _ = three
    assert "mail setup" in ann.fails("mail", "sync")
    for each in three:
        settings = smtp.settings(each.name)
        flags = [
            f"--{name.replace('_', '-')}={value}" for name, value in settings.items() if name != "password"
        ]
        each("card", "--email", f"{each.name.lower()}@example.org")
        assert "app password" in each.fails("mail", "setup", *flags, typed=b"my usual one\n")
        each("mail", "setup", *flags, typed=f"{PASSWORD}\r\n".encode())
    assert PASSWORD.encode() not in (ann.home.folder / "library.db").read_bytes()
    assert "folder “nope”" in ann.fails("mail", "setup", "--folder", "nope")
    assert "regalia mail sync" in ann("auto", "g")
    assert "Sent “g” to Bo and Cy" in ann("mail", "sync") and "It is your move" in bo("mail", "sync")
    assert "Reminded Bo" in ann("remind", "g")
    bo("mail", "setup", "--password-command", "echo wrong", "--no-check")
    status, out, err = bo.run(["mail", "watch"])
    assert status == 1 and "g: Your move" in out and "refused the password" in err


def test_the_summaries_together_tell_every_public_event(tmp_path):
    devices, tr, told = seated(tmp_path, 3, "doges", {"rounds": 3}), Translator(), []
    bo = devices[1]
    start = bo.table.notes.told[1]
    while not bo.view.ranking:
        for each in devices:
            each.auto("easy")
            packed = each.table.exchange.pack()
            each.table.exchange.delivered(packed, packed.to)
            if each is bo and packed.view.step > start:
                body = mail_text(tr, bo.table, packed, False).body
                happened = body.partition("== What happened ==\n")[2].partition("\n\n")[0]
                told += happened.splitlines() * (packed.told >= start)
                start = packed.view.step
            for other in devices:
                other.receive(packed.text.encode())
    everything = [
        plain(each)
        for each in chronicle(wording_for("doges", tr, bo.table.names), bo.view)
        if 2 < each.step <= start
    ]
    assert len(everything) > 40 and told[-len(everything) :] == everything


def test_another_secret_changes_nothing_in_a_rival_s_log_position_or_mail(tmp_path, people):
    ann, bo = seated(tmp_path, 2, "doges")
    play_until([ann, bo], lambda view: view.waiting_for == (0,) and view.choice(0).offers[0].sealed, "easy")
    saved = {path: path.read_bytes() for path in tmp_path.glob("*/games/*.game")}
    first, *others = examples(ann.view.choice(0).offers)
    seen = []
    for decision in (first, next(each for each in others if each.move == first.move)):
        for path, content in saved.items():
            path.write_bytes(content)
        ann.table.refresh()
        ann.table.submit(0, decision, ann.view)
        summary = people[0]("send", "g", "--out", "turn")
        shown = [
            people[1](*words)
            for words in (("receive", "turn"), ("log", "g", "--as", "Bo"), ("show", "g", "--as", "Bo"))
        ]
        seen.append((summary, *shown, people[1].game | {"head": "", "since": 0}))
    assert seen[0] == seen[1]


def test_a_gift_out_of_turn_is_shown_while_it_waits_and_cannot_be_given_twice(people):
    ann, bo, *_ = people
    ann("new", "imperial", "g", "--seat", "Ann", "--seat", f"Bo={bo.card}")
    ann.tell(bo)
    exchange([ann, bo])
    giver, due = (bo, ann) if ann.game["waiting_for"] == ["Ann"] else (ann, bo)
    gift = json.dumps(giver("moves", "g", "--as", giver.name, "--asides", "--json")[2])
    said = f"{giver.name} gives 6m"
    assert said in giver("move", "g", "--as", giver.name, gift) and said in giver("show", "g")
    assert giver.fails("move", "g", "--as", giver.name, gift)
    assert said in giver("send", "g", "--out", "turn") and said in due("receive", "turn")
    assert due.game["board"]["cash"].count(0) == 1
