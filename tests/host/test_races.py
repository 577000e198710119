"""Real processes, let loose on the same table at the same moment."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from grognard.engine.bot import RandomBot
from tests.auction import SEATS, Auction
from tests.serving import PATIENCE, real_club, until

pytestmark = pytest.mark.slow

TRIES = 10
HOURLY = {"schedule": {"minutes": 60}, "grace_minutes": 0}


class Ponderer(RandomBot):
    """Keeps the processor busy over its bid until it is told to stop."""

    def decide(self, briefing):
        folder = Path(os.environ["PONDERING"])
        if briefing.position.round and not (folder / "enough").exists():
            (folder / f"{os.getpid()}.thinking").touch()
            for _ in range(1_000_000):
                sum(range(10_000))
                if (folder / "enough").exists():
                    break
        return super().decide(briefing)


class SlowAuction(Auction):
    name = "slow"
    own_bots = {"ponderer": Ponderer}  # noqa: RUF012 - as in the base class


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Two servers, two workers, and a member named for each seat."""
    with real_club(tmp_path_factory.mktemp("races"), GROGNARD_ACCOUNTING="on") as club:
        club.install(Auction)
        club.people = club.members(*SEATS, credit=10_000)
        club.servers = [club.serve("--no-worker") for _ in range(2)]
        for worker in [club.worker(), club.worker()]:
            worker.at_work()
        yield club
        assert [each.log for each in club.processes if "Traceback" in each.log] == []


def at_once(calls):
    calls = list(calls)
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait(PATIENCE)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def spread(club, names):
    """These members' clients, at each server in turn."""
    return [club.people[name].at(club.servers[n % 2]) for n, name in enumerate(names)]


def send(member, table, seat, action):
    return member.act(table, seat, member.view(table, seat)["version"], action)


def bidding(club, players=SEATS):
    """An auction whose purses have been drawn. `players` are in the order of the seats."""
    seated = dict(zip(SEATS, spread(club, players), strict=True))
    table = seated["ash"].open_table("auction", "plain", {"ash": "me"}, house_rules=HOURLY)
    for seat in SEATS[1:]:
        seated[seat].join(table, seat)
    for seat, member in seated.items():
        for action in ("draw", "pass"):
            assert send(member, table, seat, action).status == 200
    return table, seated


def order_from_all(table, seated, action):
    """Calls that are ready to send, each with the version that its seat has now."""
    return [
        partial(member.act, table, seat, member.view(table, seat)["version"], action)
        for seat, member in seated.items()
    ]


def sales(club, table):
    events = [event for step in club.steps(table) for event in step.get("events", ())]
    return [event["text"] for event in events if event["kind"] == "sale"]


def time_outs(club, table):
    return [step["turn"] for step in club.steps(table) if step["kind"] == "note"]


def idle_ogre_table(member):
    seats = {"attacker": "me", "defender": "me"}
    return member.open_table("ogre", "basic", seats, house_rules=HOURLY)


def test_two_workers_racing_for_each_deadline_process_it_once(club):
    tables = [idle_ogre_table(club.people["ash"]) for _ in range(30)]
    with club.transaction() as run:  # all at once, so that both workers go down the same list
        for table in tables:
            run("UPDATE host_table SET deadline = opened, reminder = NULL WHERE id = ?", table)
        for table in tables:
            run(
                "UPDATE host_job SET due = (SELECT min(opened) FROM host_table) WHERE table_id = ?",
                table,
            )
    until(lambda: all(time_outs(club, table) for table in tables))
    until(lambda: not club.sql("SELECT 1 FROM host_job WHERE leased_until IS NOT NULL"))
    assert [time_outs(club, table) for table in tables] == [["Set-up"]] * len(tables)


def test_a_deadline_that_two_workers_both_hold_is_processed_once(tmp_path):
    """A lease may run out while its worker still waits for the table."""
    with real_club(tmp_path) as club:
        club.serve("--no-worker")
        table = idle_ogre_table(club.member("ann"))
        assert club.bring_deadline_forward(table, "Set-up")
        race = (
            "import pathlib, os, time\n"
            "from grognard.host import deadlines\n"
            f"gate = pathlib.Path({str(tmp_path)!r})\n"
            "(gate / f'{os.getpid()}.ready').touch()\n"
            "any(len(list(gate.glob('*.ready'))) == 2 or time.sleep(0.01) for _ in range(9000))\n"
            f"deadlines.tend({table!r})"
        )
        at_once([partial(club.python, race)] * 2)
        assert time_outs(club, table) == ["Set-up"]


def test_seven_seats_that_order_at_once_are_all_heard_and_the_turn_resolves_once(club):
    table, seated = bidding(club)
    for action in ("bid 1", "ready"):
        replies = at_once(order_from_all(table, seated, action))
        assert [reply.status for reply in replies] == [200] * 7
    assert sorted(reply.body["turn"] for reply in replies) == ["Round 1"] * 6 + ["Round 2"]
    assert sales(club, table) == [f"The bids were {dict.fromkeys(SEATS, 1)}."]
    charged = club.sql(
        "SELECT user_id FROM host_ledgerentry WHERE once = ?", f"turn/{table}/Round 1"
    )
    assert len(charged) == len(set(charged)) == 7


def test_the_last_order_racing_the_deadline_resolves_the_turn_once(club):
    for _ in range(3):
        table, seated = bidding(club)
        at_once(order_from_all(table, seated, "bid 1"))
        deadline = partial(club.bring_deadline_forward, table, "Round 1")
        *replies, _ = at_once([*order_from_all(table, seated, "ready"), deadline])
        assert {reply.status for reply in replies} <= {200, 409}
        until(lambda table=table: sales(club, table))
        until(lambda: not club.sql("SELECT 1 FROM host_job WHERE leased_until IS NOT NULL"))
        assert len(sales(club, table)) == 1
        assert seated["ash"].view(table, "ash")["turn"] == "Round 2"


def test_of_two_racing_moves_by_one_seat_one_is_stale(club):
    table, _ = bidding(club)
    here, there = spread(club, ["ash", "ash"])
    for _ in range(TRIES):
        version = here.view(table, "ash")["version"]
        one, other = at_once(
            partial(client.act, table, "ash", version, bid)
            for client, bid in ((here, "bid 1"), (there, "bid 2"))
        )
        assert sorted([one.status, other.status]) == [200, 409]
        view = here.view(table, "ash")
        assert view["version"] == version + 1
        assert view["draft"] == ["bid 1" if one.status == 200 else "bid 2"]


def test_of_two_members_racing_for_a_seat_one_gets_it(club):
    rivals = spread(club, ["birch", "cedar"])
    for _ in range(TRIES):
        table = club.people["ash"].open_table("ogre", "basic", {"attacker": "me"})
        path = f"/api/v1/tables/{table}"
        replies = at_once(
            partial(each.post, f"{path}/join", {"seat": "defender"}) for each in rivals
        )
        assert sorted(reply.status for reply in replies) == [200, 409]
        looks = [each.get(f"{path}/view?seat=defender").status for each in rivals]
        assert looks == [200 if reply.status == 200 else 403 for reply in replies]


def test_one_member_racing_for_two_seats_gets_one(club):
    for _ in range(TRIES):
        table = club.people["ash"].open_table("auction", "plain", {"ash": "me"})
        replies = at_once(
            partial(client.post, f"/api/v1/tables/{table}/join", {"seat": seat})
            for client, seat in zip(spread(club, ["elm", "elm"]), ["fir", "oak"], strict=True)
        )
        assert sorted(reply.status for reply in replies) == [200, 403]


def test_games_of_the_same_members_that_end_at_once_do_not_deadlock(club):
    """Each ending writes all its players' shelves, and here they sit in opposite orders."""
    endings = []
    for players in (SEATS, SEATS[::-1]) * 2:
        table, seated = bidding(club, players)
        at_once(order_from_all(table, seated, "ready"))
        calls = order_from_all(table, seated, "ready")
        endings.append(calls.pop(len(endings)))
        at_once(calls)
    replies = at_once(endings)
    assert [reply.status for reply in replies] == [200] * 4
    assert all(reply.body["outcome"] for reply in replies)


def test_a_thinking_bot_is_in_another_process_and_holds_nothing_up(tmp_path):
    with real_club(tmp_path, PONDERING=str(tmp_path)) as club:
        club.install(SlowAuction)
        server, ann = club.serve(), club.member("ann")
        table = ann.open_table(
            "slow", "plain", dict.fromkeys(SEATS, "me") | {"yew": "bot:ponderer"}
        )
        for seat in SEATS[:-1]:
            for action in ("draw", "pass"):
                assert send(ann, table, seat, action).status == 200
        (sign,) = until(lambda: list(tmp_path.glob("*.thinking")))
        assert [int(sign.stem)] == [worker.pid for worker in server.workers()]

        for seat in SEATS[:-1]:
            assert send(ann, table, seat, "ready").status == 200
        other = idle_ogre_table(ann)
        ann.play(other, "defender")
        assert club.bring_deadline_forward(other, "Set-up")
        assert until(lambda: time_outs(club, other)) == ["Set-up"]
        view = ann.view(table, "ash")
        assert (view["turn"], view["to_move"]) == ("Round 1", ["yew"])

        (tmp_path / "enough").touch()
        until(lambda: ann.view(table, "ash")["turn"] == "Round 2")
        assert len(sales(club, table)) == 1
