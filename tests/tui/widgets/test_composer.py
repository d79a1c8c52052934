"""The composer is generic: here it asks for the miniature game's moves."""

import pytest

from engine.offers import OneOf, Range, SomeOf, Text, offer
from engine.values import Pass
from tests.engine.mini.game import Borrow, Raid, Toast, Vote
from tui.text.plain_wording import PlainWording
from tui.text.prompter import Label
from tui.text.translator import Translator
from tui.widgets.composer import Composer
from tui.widgets.menu import Menu
from tui.widgets.questions import Mark


class Plain(PlainWording):
    def __init__(self):
        super().__init__(Translator(), ("Ann",))

    def unfolds(self, kind):
        return True

    def label(self, board, seat, draft):
        return Label(f"{draft.kind.kind()} {draft.answers}")

    def question(self, board, seat, draft):
        return draft.asking

    def item(self, board, seat, draft, item):
        return Label(f"item {item}")

    def advice(self, board, seat, draft):
        return ""


def composer(*offers, suggested=None):
    return Composer(Plain(), None, 0, offers, "move", preview=repr, suggested=suggested)


def press(composer, *keys):
    *early, last = [composer.press(key, key if len(key) == 1 else None) for key in keys]
    assert not any(early)
    return last and last.move


def shown(composer):
    return "\n".join("".join(span.text for span in line) for line in composer.draw(80, 6))


def test_a_short_first_field_is_listed_in_the_opening_menu_and_marked_on_the_board():
    voting = composer(offer(Vote, seat=OneOf((1, 2))), offer(Pass))
    assert voting.question.candidates() == [Mark("seat", 1), Mark("seat", 2)]
    assert voting.point(Mark("seat", 2), clicked=False) is None and "Vote(seat=2)" in shown(voting)
    assert voting.point(Mark("seat", 0), clicked=True) is None
    assert voting.point(Mark("seat", 1), clicked=True).move == Vote(1)


def test_a_long_list_is_paged_and_every_item_can_be_reached():
    voting = composer(offer(Vote, seat=OneOf(tuple(range(30)))), offer(Pass))
    press(voting, "enter", "end")
    assert "item 29" in shown(voting) and "item 1 " not in shown(voting)
    assert press(voting, "up", "enter") == Vote(28)


def test_a_checklist_keeps_within_its_bounds():
    raid = offer(Raid, targets=SomeOf((1, 2, 3), 2, 2))
    assert press(composer(raid), "enter", "enter", "enter") == Raid((1, 2))
    assert press(composer(raid), "1", "2", "3", "enter") == Raid((2, 3))
    assert press(composer(raid), "1", "end", "enter") is None


def test_a_dial_stays_in_range_and_never_takes_a_typed_number_for_another():
    loan = offer(Borrow, grain=Range(10, 50, 10))
    assert press(composer(loan), "left", "enter") == Borrow(10)
    assert press(composer(loan), "end", "right", "left", "enter") == Borrow(40)
    assert press(composer(offer(Borrow, grain=Range(5, 5)), offer(Pass)), "1", "right", "enter") == Borrow(5)
    assert press(composer(loan), "3", "0", "enter") == Borrow(30)
    assert press(composer(loan), "9", "9", "enter", "enter") == Borrow(50)


def test_escape_goes_back_one_question():
    choosing = composer(offer(Borrow, grain=Range(1, 2)), offer(Pass))
    assert press(choosing, "enter", "escape", "escape", "0") == Pass()


def test_a_dial_says_that_a_typed_number_is_not_on_offer():
    loan = composer(offer(Borrow, grain=Range(10, 50, 10)))
    press(loan, "9", "9", "enter")
    assert "99 is not possible" in shown(loan)
    press(loan, "left")
    assert "not possible" not in shown(loan)


@pytest.mark.parametrize("move", [Vote(17), Raid((2, 3)), Borrow(30), Toast("Hail")])
def test_enter_alone_makes_a_suggested_move(move):
    asking = composer(
        offer(Pass),
        offer(Vote, seat=OneOf(tuple(range(30)))),
        offer(Raid, targets=SomeOf((1, 2, 3), 2, 2)),
        offer(Borrow, grain=Range(10, 50, 10)),
        offer(Toast, words=Text(8, "Hi")),
        suggested=move,
    )
    assert press(asking, "enter", "enter") == move


def test_to_pass_is_always_0_and_the_other_options_keep_their_digits():
    for offers in (
        (offer(Pass), offer(Borrow, grain=OneOf((1, 2)))),
        (offer(Borrow, grain=OneOf((1, 2))), offer(Pass)),
    ):
        assert press(composer(*offers), "0") == Pass() and press(composer(*offers), "2") == Borrow(2)


def test_a_long_label_is_not_cut_and_hides_no_other_option():
    labels = [Label("A label that takes well over half of the screen", "−10"), *map(Label, "bcde")]
    drawn = "\n".join("".join(span.text for span in line) for line in Menu(labels).draw(80, 3))
    assert "the screen  −10" in drawn and "5 e" in drawn and "›" not in drawn


def test_space_turns_the_pages_of_a_preview_that_is_too_long_and_makes_no_move():
    words = " ".join(f"word{n}" for n in range(50))
    asking = Composer(Plain(), None, 0, (offer(Borrow, grain=OneOf((1, 2, 3))),), "move", lambda move: words)
    pages = [(shown(asking), press(asking, "space"))[0] for _ in range(3)]
    assert "Space: more" in pages[0] and set(words.split()) <= set(" ".join(pages).split())
