"""Games over real SSH."""

import asyncio
import re

from engine.doges.moves import Stake
from sync.hosting import clock
from tests.devices import Device, circulate, invite
from tests.support import in_phase
from tests.tui.host.clients import DOWN, END, ENTER, IDS, NAMES, UP, eventually, play_on, seated


async def at_table(server, *names):
    return [await (await server.call(name)).open_table() for name in names]


async def test_three_players_and_a_spectator_meet_in_the_lobby_and_finish_a_game(server):
    ann, bo, cy, di = callers = [await server.call(name) for name in NAMES]
    for client, name in zip(callers, NAMES, strict=True):
        await client.sees("Your name")
        await client.press(name + ENTER, f"Welcome, {name}")
    await ann.sees("On now (4): Ann, Bo, Cy, Di")
    await ann.press("n", "Set the table")
    await ann.press(UP * 4 + "3" + UP * 3 + "3" + UP * 2 + ENTER, "Seat 3")
    for seat, client in enumerate((bo, cy), 2):
        await client.sees("Tables to join")
        await client.press(END + ENTER, "Sit here")
        await client.press(ENTER, "Stand up")
        await ann.sees(f"Seat {seat}    {NAMES[seat - 1]}")
    await ann.press("s", "Ann: buy")
    await di.sees("Games to watch")
    await di.press(END + ENTER, "Waiting for Ann")
    await bo.sees("Watching: Di")
    (hosted,) = server.host.tables.values()
    while not hosted.is_over:
        record, seat = hosted.table.view.ledger.record, hosted.table.view.waiting_for[0]
        await callers[seat].sees("b Hint")
        callers[seat].type("a")
        await eventually(lambda before=record: hosted.table.view.ledger.record is not before)
        await asyncio.sleep(0.02)
    for client in callers:
        await client.sees(hosted.table.status.winners[0] + " ")
        await client.sees("Standings")
    hosted.table.verify()
    await ann.press("r", "Round 1 of 3")
    await bo.sees("A rematch has started")
    await bo.press("r", "Waiting for Ann")


async def all_drawn(clients):
    """Waits until nothing more has been sent to any of them for a while."""
    sizes = None
    while sizes != (sizes := [len(each.received) for each in clients]):
        await asyncio.sleep(0.5)


async def test_the_bytes_sent_to_one_player_never_hold_another_s_secret(server):
    hosted = seated(server.host, "Ann", "Bo", "Cy", options={"open_table": False})
    play_on(hosted, in_phase("bidding"))
    ann, bo, cy, di = await at_table(server, *NAMES)
    await ann.press("t", "To the table")
    await ann.choose("Whisper to Bo", "Say it")
    await ann.press("xyzzy" + ENTER, "xyzzy")
    await bo.sees("xyzzy")
    others, outcomes = (bo, cy, di), []
    # The first change after a board opens may repaint all of it, so that one is not compared.
    for keys in ("", "", "\x1b[F"):
        await cy.sees("▸Ann")
        await all_drawn(others)
        marks = [len(each.received) for each in others]
        await ann.press(ENTER, "for Ann's eyes only")
        await ann.press("1" + keys + ENTER, "Waiting for Bo and Cy")
        await di.sees("Waiting for Bo and Cy")
        await all_drawn(others)
        outcomes.append(
            (
                hosted.table.secrets(0)[-1],
                [each.received[at:] for each, at in zip(others, marks, strict=True)],
            )
        )
        await ann.press("u", "Undone")
        await di.sees("Waiting for Ann")
    _, (low, seen_low), (high, seen_high) = outcomes
    assert isinstance(low, Stake) and low != high and seen_low == seen_high and all(seen_low)
    assert not any(b"xyzzy" in each.received for each in (cy, di))
    assert (
        not any(b"eyes only" in each.received for each in others) and b"Pass the keyboard" not in ann.received
    )


async def test_sealed_choices_are_made_in_parallel_and_the_ballot_shows_who_is_still_deciding(server):
    hosted = seated(server.host, "Ann", "Bo", "Cy", options={"open_table": False})
    play_on(hosted, in_phase("bidding"))
    ann, bo = await at_table(server, "Ann", "Bo")
    await ann.press(ENTER, "Deciding  Ann  Bo  Cy")
    await ann.press("110", "10_")
    await bo.press(ENTER, "eyes only")
    await bo.press("1" + ENTER, "Waiting for Ann and Cy")
    await ann.sees("Decided   Bo")
    await ann.press(ENTER, "Waiting for Cy")
    assert hosted.table.secrets(0)[-1] == Stake(10)


async def test_no_key_acts_for_another_s_seat(server):
    hosted = seated(server.host, "Ann", "Bo")
    ann, bo, di = await at_table(server, "Ann", "Bo", "Di")
    await ann.press("5", "u Undo")
    record = hosted.table.view.ledger.record
    for other in (bo, di):
        # In two parts, since so many keys at once would be a paste.
        other.type(ENTER + "1aus")
        await asyncio.sleep(0.3)
        await other.press("\t gm", "Settings")
        assert "Pause" not in other.text and "replacement" not in other.text
    assert hosted.table.view.ledger.record is record


async def test_talk_appears_at_once_and_a_bell_marks_a_turn_even_in_the_lobby(server):
    seated(server.host, "Ann", "Bo", "Cy")
    (ann, cy), bo = (
        await at_table(server, "Ann", "Cy"),
        await (await server.call("Bo")).sees("Waiting for Ann"),
    )
    await cy.press("t", "To the table")
    await cy.choose("To the table", "Say it")
    await cy.press("[b]Hurry up", "Hurry up")
    cy.type(ENTER)
    await ann.sees("Cy: “[b]Hurry up”")
    assert not bo.bells
    await ann.choose("Done buying", "Waiting for Bo")
    await bo.sees("Your move")
    assert (bo.bells, cy.bells) == (1, 0)


async def test_a_dropped_connection_loses_nothing_and_comes_back_to_the_same_seat(server):
    seated(server.host, "Ann", "Bo")
    ann, bo = await at_table(server, "Ann", "Bo")
    await ann.press("5", "Ann raises 20,000")
    ann.connection.abort()
    await bo.sees("Away: Ann")
    (again,) = await at_table(server, "Ann")
    assert "80k" in again.text and "Ann: buy" in again.text


async def test_with_a_timer_a_bot_minds_an_absent_player_s_seat_until_they_return(server, monkeypatch):
    hosted = seated(server.host, "Ann", "Bo", timer=60)
    (bo,) = await at_table(server, "Bo")
    await bo.sees("left")
    monkeypatch.setattr(clock, "monotonic", lambda now=clock.monotonic: now() + 61)
    await bo.sees("Bo: buy")
    assert hosted.clock.timed_out == {0}
    ann = await (await server.call("Ann")).sees("A bot is playing your seat")
    await ann.open_table()
    await bo.sees("Ann is back")
    assert not hosted.clock.timed_out


async def test_the_creator_pauses_and_replaces_an_absent_player_if_the_others_agree(server):
    hosted = seated(server.host, "Ann", "Bo", "Cy")
    ann, bo = await at_table(server, "Ann", "Bo")
    await ann.press("m", "Pause")
    await ann.choose("Pause", "Paused")
    await ann.press("5", "The table is paused")
    await ann.press(ENTER, "m More")
    await ann.press("m", "Resume")
    await ann.choose("Propose a replacement", "Every other player")
    await ann.choose("Cy", "To answer on replacing Cy: Bo")
    await bo.sees("m: answer")
    await bo.press("m", "Answer")
    await bo.choose("Answer the replacement", "Shall Cy lose")
    await bo.choose("Yes", "Cy is replaced")
    di = await (await server.call("Di")).sees("1 seat free")
    await di.press(END + ENTER, "Play as Cy")
    await di.press("1", "? Help")
    await bo.sees("Di now plays as Cy")
    await bo.press("t", "Whisper to Di as Cy")
    assert hosted.seats_of(IDS["Di"]) == (2,) and not hosted.seats_of(IDS["Cy"])


async def test_a_table_by_invitation_is_seen_only_by_its_guests(server):
    seated(server.host, "Ann", bots=2, start=False, private=True)
    ann, bo, cy = [await server.call(name) for name in NAMES[:3]]
    await ann.sees("On now (3)")
    await ann.press(ENTER, "Seat 3")
    await ann.press("i", "Search")
    await ann.press("bo" + ENTER, "not yet seated: Bo")
    await bo.sees("You are invited")
    await cy.press("w", "Esc Back")
    assert b"Sunday" not in cy.received


async def test_a_seat_goes_on_by_mail_and_its_files_pass_through_the_terminal(server, tmp_path):
    hosted, device = seated(server.host, "Ann", "Bo"), Device(tmp_path, 0)
    (ann,) = await at_table(server, "Ann")
    await ann.press("m", "Go on by mail")
    await ann.choose("Go on by mail", "Contact card")
    ann.paste(str(device.card))
    await ann.press(ENTER, "Print it")
    ann.type("1")
    device.receive((await ann.has_left()).encode())
    while device.table.auto("easy"):
        pass
    (bo,) = await at_table(server, "Bo")
    bo.paste(device.send().decode())
    await bo.sees("Bo: buy")
    assert hosted.table.view.head == device.view.head and hosted.table.held == (1,)


async def test_a_game_by_mail_is_brought_to_the_host_by_a_card_and_a_paste(server, tmp_path):
    seated(server.host, "Di", bots=1, private=True)
    devices = [Device(tmp_path, number) for number in range(2)]
    invite(devices, "doges", {"postal": False})
    circulate(devices)
    ann = await (await server.call("Ann")).sees("Bring a game")
    await ann.press(DOWN + ENTER, "regalia1-")
    card = devices[0].home.contacts.find("".join(re.findall(r"^\S+", ann.text, re.MULTILINE)))
    devices[0].table.hand_over([0], card, devices[0].view)
    ann.paste(devices[0].send().decode())
    await ann.sees("Ann: buy")


async def test_a_split_mouse_report_and_an_unmarked_paste_make_no_move_over_ssh(server):
    hosted = seated(server.host, "Ann", "Bo")
    (ann,), record = await at_table(server, "Ann"), hosted.table.view.ledger.record
    for part in ("\x1b[<35;1", "2;5M", "Dear Bo,\r1 a 2\r" * 10_000):
        ann.type(part)
        await asyncio.sleep(0.3)
    await asyncio.sleep(1)
    await ann.press("？", "Search")
    assert hosted.table.view.ledger.record is record
