"""One invitation, from the command line."""

import email
import email.policy
from pathlib import Path

import pytest

from engine import registry
from tests.tui.cli.test_mail import people  # noqa: F401

INVITE = ("invite", "doges", "g", "--name", "Ann", "--email", "ann@example.org")
GUESTS = ("--to", "Bo <bo@example.org>", "cy@example.org")


@pytest.fixture
def invited(people):  # noqa: F811
    people[0](*INVITE, *GUESTS, "--seat", "Rob=bot", "--pace", 2, "--set", "rounds=3", "--out", "call")
    return people


def mail_in(path):
    return email.message_from_bytes(Path(path).read_bytes(), policy=email.policy.SMTP)


def test_the_invitation_says_what_regalia_is_and_how_to_join(people):  # noqa: F811
    people[0](*INVITE, *GUESTS, "--draft")
    mail = mail_in("g-invitation.eml")
    assert mail["To"] == "bo@example.org, cy@example.org" and "Ann invites you" in mail["Subject"]
    text = mail.get_body().get_content()
    assert "Regalia is" in text and "regalia receive FILE" in text
    assert people[0].home.card().holder.fingerprint in text


def test_one_command_each_starts_the_game(invited):
    ann, bo, cy, _ = invited
    Path("in").mkdir()
    Path("in/call").write_bytes(Path("call").read_bytes())
    said = bo("receive", "in/call", "--name", "Bo")
    assert ann.home.card().holder.fingerprint in said and "within 2 days" in said
    assert mail_in("in/g-answer-Bo.eml")["To"] == "ann@example.org"
    assert "Waiting for Ann to start it" in bo("list")
    assert bo.home.card().holder.fingerprint in ann("receive", "in/g-answer-Bo.eml")
    assert "Accepted: Bo · No answer yet: cy@example.org" in ann("list")
    assert bo.home.card().holder.fingerprint in ann("seats", "g")
    assert ann("list", "--json") == [] and "has not begun" in ann.fails("show", "g")
    assert [each["accepted"] for each in ann("list", "--invitations", "--json")[0]["guests"]] == [True, None]
    ann("remind", "g")
    assert mail_in("g-invitation.eml")["To"] == "cy@example.org"
    status, _, err = cy.run(["receive", "call"])
    assert status == 1 and "--name" in err
    cy("accept", "g", "--name", "Cy")
    assert "has begun" in ann("receive", "g-answer-Cy.eml")
    assert all("You have joined" in each for each in ann.tell(bo, cy))
    assert bo.game["seats"] == ["Ann", "Bo", "Cy", "Rob"] and bo.game["wait"] == "move"
    assert bo("list", "--invitations", "--json") == [] and "already begun" in bo("receive", "call")


def test_a_guest_declines_and_the_organiser_starts_with_a_bot(invited):
    ann, bo, cy, di = invited
    bo("receive", "call", "--name", "Bo")
    cy("receive", "call", "--name", "Cy", "--decline")
    assert "No games yet" in cy("list") and "regalia accept g" in cy("receive", "call")
    assert "regalia start g" in ann("receive", "g-answer-Bo.eml", "g-answer-Cy.eml")
    assert "empty seat" in ann("send", "g") and "regalia accept" in cy.fails("send", "g", "--out", "-")
    assert "Declined: Cy" in ann("list") and "Only Ann" in bo.fails("start", "g")
    assert "wizard" in ann.fails("start", "g", "--bot", "wizard")
    ann("start", "g")
    assert [each.bot for each in ann.home.open("g").seats] == [None, None, "easy", "easy"]
    di("receive", "call", "--name", "Di")
    assert "too late" in ann("receive", "g-answer-Di.eml")


def test_a_withdrawn_invitation_frees_its_name_and_starts_no_game(people):  # noqa: F811
    ann, bo, *_ = people
    ann(*INVITE, "--to", "Bo <bo@example.org>")
    bo("receive", "g-invitation.regalia")
    ann("decline", "g")
    assert "too late" in ann("receive", "g-answer-Bo.eml") and "No games yet" in ann("list")
    ann(*INVITE, *GUESTS)


def test_an_invitation_that_cannot_be_made_leaves_nothing(people):  # noqa: F811
    ann = people[0]
    Path("notes").write_text("mine")
    assert "--name" in ann.fails("invite", "doges", "g", *GUESTS)
    assert "make 3" in ann.fails("invite", "ming", "g", "--name", "Ann", *GUESTS)
    assert "rounds" in ann.fails(*INVITE, *GUESTS, "--set", "rounds=0")
    assert "left untouched" in ann.fails(*INVITE, *GUESTS, "--out", "notes")
    assert "No games yet" in ann("list")


@pytest.mark.parametrize("game", registry.GAMES)
def test_the_opening_of_each_game_can_be_read(people, game):  # noqa: F811
    ann, bo, *_ = people
    ann("invite", game, "g", "--name", "Ann", "--to", "Bo <b@x.org>", "--seat", "X=bot", "--seat", "Y=bot")
    bo("receive", "g-invitation.regalia")
    ann("receive", "g-answer-Bo.eml")
    ann.tell(bo)
    assert bo("log", "g") == ann("log", "g") != "" and "Bo" in bo("show", "g", "--as", "Bo")
    assert "is sound" in bo("verify", "g")
