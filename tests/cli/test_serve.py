import os
import shutil
import subprocess
import sys

import pytest

from tests.serving import is_running, real_club, until

HTTPS = {"GROGNARD_URL": "https://club.example.org"}


def test_a_new_club_is_private_keeps_a_worker_and_takes_it_along_when_killed(tmp_path):
    with real_club(tmp_path) as club:
        server = club.serve()
        assert server.url.startswith("http://127.0.0.1:")
        assert "admin add-user NAME --moderator" in server.log
        assert club.stranger().get("/healthz", {"Host": "other"}).body["status"] == "ok"
        assert club.stranger().post("/api/v1/tables", {}).status == 401
        for path in (club.folder, *club.folder.iterdir()):
            assert os.name == "nt" or not path.stat().st_mode & 0o077, path
        (first,) = until(server.workers)
        first.kill()
        (second,) = until(lambda: [each for each in server.workers() if each != first])
        server.kill()
        until(lambda: not is_running(second))


@pytest.mark.slow
def test_processes_that_start_together_share_one_club_and_stop_cleanly(tmp_path):
    with real_club(tmp_path) as club:
        servers = [club.serve("--no-worker", wait=False), club.serve(wait=False)]
        worker = club.worker()
        assert len(club.admin("add-user", "ann", "--token").split()) == 1
        for server in servers:
            server.ready()
        until(lambda: "has started" in worker.log)
        (own,) = until(servers[1].workers)
        assert [each.stop() for each in (*servers, worker)] == [0, 0, 0]
        assert not is_running(own)


@pytest.mark.slow
def test_local_play_and_a_club_refuse_each_others_folders(tmp_path):
    with real_club(tmp_path, sqlite=True) as club:
        club.member("ann")
        (tmp_path / "copy").mkdir()
        shutil.copy(club.folder / "grognard.sqlite3", tmp_path / "copy")
        for folder in (club.folder, tmp_path / "copy"):
            assert "holds a club" in club.run("--no-browser", "--data", folder).stderr
        local = tmp_path / "local"
        start = "import pathlib, sys, grognard.host.site as s; s.start(pathlib.Path(sys.argv[1]))"
        subprocess.run([sys.executable, "-c", start, local], check=True)
        before = {path: path.read_bytes() for path in local.iterdir()}
        for command in (["serve", "--port", 0], ["worker"], ["admin", "invite"]):
            assert "local play" in club.run(*command, "--data", local).stderr
        assert {path: path.read_bytes() for path in local.iterdir()} == before


@pytest.mark.slow
def test_the_operators_commands_work_and_the_deployment_check_is_clean(tmp_path):
    with real_club(tmp_path, **HTTPS) as club:
        assert "no issues (0 silenced)" in club.admin("check")
        for command in (["add-user", "ann", "--moderator"], ["password", "ann"], ["invite"]):
            assert club.admin(*command).startswith("https://club.example.org/")
        assert club.admin("credit", "ann", -5).endswith("stands at -5.")
        assert "no member" in club.run("admin", "token", "bob").stderr
