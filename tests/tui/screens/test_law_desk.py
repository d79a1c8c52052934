"""The read-back, the menus and completion in the real app, and how the board shows a changed procedure."""

from engine.law import moves as m
from tests.support import players
from tests.tui import law_scenes
from tests.tui.driving import LARGE, playing

SEATS = ("Justinian", "Ann", "Bo", "Cy")


def new_game(home, **options):
    return home.create("law", "g", players(*SEATS), options, seed=1)


async def test_a_chinese_player_builds_a_law_from_menus_and_proposes_it(home):
    table = new_game(home)
    async with playing(home, table, language="zh_CN") as keyboard:
        await keyboard.press("enter", *"菜单", "enter", *"获胜", "enter", "enter", *"七")
        assert "请输入整数" in keyboard.text
        await keyboard.press("escape", "escape", "down", "enter", *"３")
        assert "有少于 3 金币的每位玩家赢得对局。" in keyboard.text
        await keyboard.press("enter", "enter")
    text = table.view.state.board.proposal.bill.text
    assert text.prose == "有少于 3 金币的每位玩家赢得对局。"
    assert text.clauses == "Every player who has less than 3 gold wins the game."


async def test_the_desk_completes_words_reads_them_back_and_adds_a_clause_from_the_menus(home):
    async with playing(home, new_game(home), LARGE) as keyboard:
        await keyboard.press("enter", *"own", "enter", *"Alms.", "enter", *"When a round en", "right")
        await keyboard.press(*"every Beg", "right", *"gains 1 + 2 * 3")
        assert "When a round ends: every Beggar gains (1 plus (2 times 3)) in gold." in keyboard.text
        await keyboard.click("Menus")
        await keyboard.press(*"title", "enter", *"Elder", "enter", "enter")
        assert "Elder is a title." in keyboard.text and "Alms." in keyboard.text
        assert "No clause gives anyone the title “Elder”" in keyboard.text


async def test_a_french_emperor_reads_the_bill_in_french_first(home):
    table = new_game(home)
    law_scenes.play(table, m.Propose("Bread.", "When a round ends, if 1d6 is 7: the author wins."))
    async with playing(home, table, LARGE, language="fr") as keyboard:
        assert "Quand une manche finit" in keyboard.text and "When a round" not in keyboard.text
        await keyboard.press("d")
        assert keyboard.text.index("Quand une manche finit") < keyboard.text.index("When a round ends")
        assert "ne peut jamais être remplie" in keyboard.text


async def test_the_board_says_who_rules_who_is_out_and_how_many_rounds_there_are(home):
    table = new_game(home, rounds=12)
    clauses = "The legislature is Bo. This law overrides law 4. When this law is enacted: Cy is eliminated."
    table.aside(0, m.Proclaim("A regency.", clauses))
    async with playing(home, table, LARGE) as keyboard:
        assert all(
            each in keyboard.text
            for each in ("Round 1 of 12", "Rules on Proposals: Bo", "Out of the game: Cy")
        )
    law_scenes.play(table, m.Propose("Bread."))
    async with playing(home, table, LARGE) as keyboard:
        assert "Bo rules on it." in keyboard.text


async def test_the_bills_that_wait_for_a_postal_sitting_can_all_be_read(home):
    table = new_game(home, postal=True)
    for prose in ("Bread.", "Circuses.", "Baths."):
        law_scenes.play(table, m.Plan((m.Propose(prose),)))
    async with playing(home, table, LARGE) as keyboard:
        assert "2 more wait" in keyboard.text
        await keyboard.press("d")
        assert all(each in keyboard.text for each in ("Bread.", "Circuses.", "Baths.", "For the sitting"))
