"""A host's folder as an earlier release saved it. Never remake it."""

import shutil
from pathlib import Path

from sync.device.preferences import Preferences
from sync.hosting.database import Notice
from sync.hosting.host import Host

ANN, ZOE, BO = "SHA256:ann", "SHA256:zoe", "SHA256:bo"


def test_a_frozen_host_has_its_members_and_its_tables(tmp_path):
    host = Host(shutil.copytree(Path(__file__).with_name("1-host"), tmp_path / "host"))
    host.close()
    assert {id: each.name for id, each in host.members.items()} == {ANN: "Ann", ZOE: "Zoë", BO: "Bo"}
    assert host.members.preferences(ZOE) == Preferences(language="fr", motion="reduced", pace="brisk")
    playing, waiting = host.tables.values()
    assert (playing.players, playing.notices) == ({0: ANN, 1: ZOE}, [Notice(3, 2, BO, "left")])
    assert playing.settings.paused and playing.table.view.step == 3
    assert (waiting.players, waiting.settings.invited, waiting.table) == ({1: ZOE}, (ANN,), None)
    playing.table.verify()
