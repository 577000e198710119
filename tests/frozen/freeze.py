"""Keep what this version stores, for every later one to open: `make freeze ARGS=NAME`."""

import json
import lzma
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import grognard
from grognard.engine.registry import default_rules, find_game, game_names
from grognard.host.folders import DATABASE_FILE
from tests.serving import real_club

FROZEN = Path(__file__).parent
TURNS = 9
WORKSHOP = (
    "dungeon --rooms 8 --seed 1 --output {0}/dungeon.json",
    "dungeon chart new --file {0}/chart.toml --dungeon {0}/dungeon.json --seed 1 --chance 3",
    "dungeon chart begin torch 60 --file {0}/chart.toml",
    "dungeon chart next --file {0}/chart.toml",
    "psionics new {0}/psionic.psi --name Ann --seed 1",
)


def remembered(match):
    """What a program could read of a match, and so must still be able to."""
    seats = (*match.seats, None)
    return {
        "turn": match.turn,
        "to_move": list(match.to_move),
        "winners": match.outcome and list(match.outcome.winners),
        "views": [match.view(seat) for seat in seats],
        "log": [[event["text"] for event in step["events"]] for step in match.log(seats[0])],
    }


def pack(path, content):
    path.with_name(f"{path.name}.xz").write_bytes(lzma.compress(content))


def matches():
    """Every scenario in mid-game, and the first of each game when it is over."""
    for game in map(find_game, game_names()):
        for number, scenario in enumerate(game.scenarios.values()):
            bots = dict.fromkeys(default_rules(game, scenario).seats, game.stand_in)
            match = grognard.new_match(game.name, scenario, seed="frozen", bots=bots)
            for _ in range(TURNS):
                before = match.copy()
                match.advance(one_turn=True)
                if match.outcome:
                    break
            yield f"{game.name}-{scenario.name}", before
            if not number:
                match.outcome or match.draw()
                yield f"{game.name}-{scenario.name}-over", match


def freeze_records(folder, scratch):
    memories = {}
    for name, match in matches():
        match.save(scratch / "record.json")
        pack(folder / "records" / f"{name}.json", (scratch / "record.json").read_bytes())
        memories[name] = remembered(match)
    pack(folder / "records.json", json.dumps(memories).encode())


def freeze_club(folder, scratch):
    with real_club(scratch, sqlite=True, GROGNARD_ACCOUNTING="on") as club:
        ann, bob = club.members("ann", "bob", credit=500).values()
        server, tables = club.serve(), {}
        for game in map(find_game, game_names()):
            scenario = next(iter(game.scenarios.values()))
            own, *others = default_rules(game, scenario).seats
            seats = {own: "me", **dict.fromkeys(others[:-1], "bot:random")}
            table = ann.open_table(game.name, scenario.name, seats)
            players = {own: ann} | dict.fromkeys(others[-1:], bob)
            if others:
                bob.join(table, others[-1])
            for _ in range(6):
                for seat, player in players.items():
                    if actions := (view := player.view(table, seat))["actions"]:
                        player.act(table, seat, view["version"], actions[0])
            tables[table] = own
        bob.post("/api/v1/mail", {"to": ["ann"], "subject": "Your move", "text": "At last."})
        server.stop()
        club.url = club.serve("--no-worker").url
        asked = ["/api/v1/mail"]
        asked += [
            f"/api/v1/tables/{t}/{part}?seat={s}"
            for t, s in tables.items()
            for part in ("view", "log")
        ]
        pack(
            folder / "club.json", json.dumps({path: ann.get(path).body for path in asked}).encode()
        )
        club.admin("backup", folder / "club.backup")
        with closing(sqlite3.connect(club.folder / DATABASE_FILE)) as database:
            database.execute("VACUUM INTO ?", [str(scratch / DATABASE_FILE)])
        pack(folder / DATABASE_FILE, (scratch / DATABASE_FILE).read_bytes())
        for command in WORKSHOP:
            done = club.run(*(word.format(folder / "workshop") for word in command.split()))
            assert done.returncode == 0, done.stderr


def main(name):
    if (FROZEN / name).exists():
        sys.exit(f"{FROZEN / name} is frozen already, and must stay as it is.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "frozen")
        for part in ("records", "workshop"):
            (folder / part).mkdir(parents=True)
        freeze_records(folder, Path(scratch))
        freeze_club(folder, Path(scratch))
        shutil.copytree(folder, FROZEN / name, copy_function=shutil.copyfile)


if __name__ == "__main__":
    main(*sys.argv[1:2] or sys.exit("Name the folder to make, such as format-2."))
