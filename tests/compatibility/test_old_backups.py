"""Each release's backup of its demo event, restored by this version."""

import json
from random import Random
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from tests.compatibility import demo, record
from tests.compatibility.releases import RELEASES, read
from tests.support import bots
from tests.support.api import Client, connect
from tests.support.databases import pooled_sql
from tests.support.fleet import Fleet, engage
from tests.support.waiting import until


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_released_backup_restores_with_its_exports_and_can_still_be_played(release):
    then = read(release.demo)
    unset = dict.fromkeys(("ENGAGE_ADMIN_EMAIL", "ENGAGE_ADMIN_PASSWORD", "ENGAGE_GAMES"))
    fleet = Fleet(env=unset)

    done = engage("restore", release.backup, "--data", fleet.data, ENGAGE_GAMES="")

    assert done.returncode == 0, done.stderr
    with fleet, connect(fleet.url) as http, pooled_sql(fleet) as sql:
        anyone = Client(http)
        admin = anyone.holding(anyone.post("/hub/login", then["login"])["token"])
        fleet.wait_delivered()
        for address, rows in then["exports"].items():
            # A later version may add columns.
            now = demo.exported(admin, address)
            kept = [{header: row.get(header) for header in rows[0]} for row in now] if rows else now
            assert kept == rows, address
        for credential in (then["participant_token"], then["key"]):
            assert demo.points(anyone.holding(credential), then["event_id"]) == then["points"]
        assert http.get(then["logo"]).headers["content-type"].startswith("image/")

        newcomer, earned = demo.join(anyone, then["code"], "Fabi"), {}
        for game, activity_id in then["activities"].items():
            play_id = bots.play_through(sql, game, activity_id, newcomer, Random(1))
            earned[game] = newcomer.get(f"/{game}/plays/{play_id}")["points"]

        def ranked():
            games = demo.points(admin, then["event_id"]).get("Fabi", {})
            return {game: games.get(game, 0) for game in earned}

        assert any(earned.values())
        until(lambda: ranked() == earned)


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_committed_backup_holds_only_the_throw_away_keys_and_says_so(release):
    with ZipFile(release.backup) as entries:
        assert json.loads(entries.read("secrets.json")) == record.public_identity()
        assert b"THROW-AWAY" in entries.comment


def test_recording_replaces_only_this_version_and_only_when_asked(tmp_path, monkeypatch):
    def run(text, *arguments):
        monkeypatch.setattr(record, "take", lambda release: release.names.write_text(text))
        return CliRunner().invoke(record.record, ["--into", str(tmp_path), *arguments])

    def kept():
        return [file.read_text() for file in sorted(tmp_path.glob("*/names.txt"))]

    (tmp_path / "0.0.1").mkdir()
    (tmp_path / "0.0.1" / "names.txt").write_text("older")

    assert run("first").exit_code == 0
    assert "already recorded" in run("second").output
    assert kept() == ["older", "first"]
    assert run("third", "--replace").exit_code == 0
    assert kept() == ["older", "third"]
