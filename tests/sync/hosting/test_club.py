"""What a host keeps for a year: results, ratings, timers and who runs a table."""

from contextlib import closing

from sync.hosting.host import Host
from tests.support import refused
from tests.tui.host.clients import IDS, finished, play_on, seated

ANN, BO, CY, DI = (IDS[name] for name in ("Ann", "Bo", "Cy", "Di"))


def ratings(host):
    return {member.name: (rating.points, rating.games) for member, rating in host.club.ratings("doges")}


def restarted(host):
    host.close()
    return closing(Host(host.folder))


def test_a_result_is_rated_once_and_outlasts_its_table_and_a_restart(host):
    hosted = finished(host, "Ann", "Bo")
    first, second = (hosted.table.names[seat] for (seat,) in hosted.table.view.ranking)
    host.tick()
    host.tick()
    host.dismiss(ANN, hosted)
    with restarted(host) as again:
        again.tick()
        assert ratings(again) == {first: (1_516, 1), second: (1_484, 1)}
        (result,) = again.club.results
        assert [(each.place, each.name) for each in result.finishers] == [(1, first), (2, second)]
        assert not again.club.ratings("ming")


def test_leaving_a_game_does_not_save_a_rating(host):
    hosted = seated(host, "Ann", "Bo")
    hosted.pause(ANN, True)
    hosted.stand_up(BO)
    play_on(hosted, lambda view: view.ranking)
    host.tick()
    assert ratings(host) == {"Ann": (1_516, 1), "Bo": (1_484, 1)}


def test_a_game_against_bots_alone_is_listed_and_not_rated(host):
    hosted = seated(host, "Ann", bots=1)
    while not hosted.is_over:
        hosted.table.auto("easy")
    host.tick()
    assert len(host.club.results) == 1 and not ratings(host)


def test_a_timer_goes_on_after_a_restart_from_where_it_stood(host, later):
    seated(host, "Ann", "Bo", timer=300)
    later(200)
    with restarted(host) as again:
        (hosted,) = again.tables.values()
        assert hosted.clock.left(0, 300) == 100


def test_that_a_bot_played_a_seat_survives_a_crash(host, later):
    seated(host, "Ann", "Bo", timer=300)
    later(301)
    with closing(Host(host.folder, runs=False)) as again:
        (hosted,) = again.tables.values()
        assert hosted.clock.timed_out == {0}
        assert [(each.member, each.kind) for each in hosted.notices] == [(ANN, "timed_out")]


def test_only_a_player_takes_a_table_over_and_only_from_a_creator_who_is_away(host):
    hosted = seated(host, "Ann", "Bo")
    depart = host.arrive(ANN, lambda _: None)
    with refused("creator_present"):
        host.take_over(BO, hosted)
    depart()
    with refused("creator_present"):
        host.take_over(DI, hosted)
    host.take_over(BO, hosted)
    assert hosted.settings.creator == BO


def test_a_key_belongs_to_one_member(host):
    seated(host, "Ann", "Bo")
    with refused("key_has_member"):
        host.members.add_key(ANN, BO, alone=True)
    assert host.members[ANN].keys == [ANN]


def test_revoking_a_member_passes_on_their_shared_tables_and_closes_the_rest(host):
    shared = seated(host, "Ann", "Bo")
    seated(host, "Ann", bots=1, start=False)
    seated(host, "Ann", bots=1)
    host.revoke(ANN)
    assert list(host.tables.values()) == [shared] and shared.settings.creator == BO
