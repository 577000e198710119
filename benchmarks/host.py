"""A club under load: a move against a bare Django view, and many stored tables against few."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from multiprocessing import get_context
from typing import Any

import psutil  # type: ignore[import-untyped,unused-ignore]

from benchmarks import crowd
from tools import postgres

CLIENTS = 64
ROUNDS = 10
FEW, MANY = 100, 10_000
_LOOKS = 200

Scripts = Sequence[Sequence[bytes]]


@dataclass
class _Server:
    port: int
    process: psutil.Process


@dataclass
class _Load:
    """Requests for one server, and what they have cost so far."""

    server: _Server
    scripts: Scripts
    seconds: float = 0
    cpu: float = 0

    @property
    def count(self) -> int:
        return sum(map(len, self.scripts))

    def play_round(self, number: int, rounds: int) -> None:
        part = [
            each[len(each) * number // rounds : len(each) * (number + 1) // rounds]
            for each in self.scripts
        ]
        before = sum(self.server.process.cpu_times()[:2])
        self.seconds += crowd.send(self.server.port, part)
        self.cpu += sum(self.server.process.cpu_times()[:2]) - before


def _stock(environment: dict[str, str], total: int) -> dict[str, Any]:
    from grognard.web.opening import club_folder, open_club

    os.environ.clear()
    os.environ.update(environment)
    open_club(club_folder(None))
    from benchmarks.stocking import stock  # only once Django has started

    return stock(CLIENTS, total)


@contextmanager
def _club(total: int, *, sqlite: bool) -> Iterator[tuple[dict[str, str], dict[str, Any]]]:
    """The environment that names a club with so many tables, and the requests to send it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        nullcontext("") if sqlite else postgres.cluster() as url,
    ):
        inherited = {key: text for key, text in os.environ.items() if "GROGNARD_" not in key}
        environment = inherited | {"GROGNARD_DATA": folder, "GROGNARD_DATABASE": url}
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            requests = pool.submit(_stock, environment, total).result()
        yield environment, requests


@contextmanager
def _serving(environment: dict[str, str], *module: str) -> Iterator[_Server]:
    command = [sys.executable, "-m", *module]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        assert server.stdout
        try:
            port = int(re.findall(rb":(\d+)/", server.stdout.readline())[0])
            yield _Server(port, psutil.Process(server.pid))
        finally:
            server.terminate()


def _in_turns(rounds: int, *loads: _Load) -> None:
    """Forwards and then backwards, so that whatever else the machine does slows all alike."""
    for number in range(rounds):
        for load in reversed(loads) if number % 2 else loads:
            load.play_round(number, rounds)


def _compare(title: str, target: float, baseline: _Load, load: _Load) -> None:
    print(f"    {title}")
    for name, each in (("baseline", baseline), ("measured", load)):
        rate, cpu = each.count / each.seconds, 1000 * each.cpu / each.count
        print(f"      {name}: {each.count} requests, {rate:.0f} a second, {cpu:.2f} ms of CPU each")
    ratio, of_cpu = load.seconds / baseline.seconds, load.cpu / baseline.cpu
    print(f"      ratio {ratio:.2f} (target: at most {target}); of CPU {of_cpu:.2f}", flush=True)


def _measure(*, sqlite: bool) -> None:
    with ExitStack() as stack:
        loads: dict[tuple[str, int], _Load] = {}
        for total in (MANY, FEW):
            environment, requests = stack.enter_context(_club(total, sqlite=sqlite))
            server = stack.enter_context(_serving(environment, "grognard", "serve", "--port=0"))
            crowd.send(server.port, [[requests["home"], requests["list"]]] * 8)  # to warm it
            loads["move", total] = _Load(server, requests["moves"])
            for page in ("home", "list"):
                loads[page, total] = _Load(server, [[requests[page]] * _LOOKS])
        updates = [
            [crowd.request(f"/{row}", body="{}")] * len(moves)
            for row, moves in enumerate(requests["moves"], 1)
        ]
        server = stack.enter_context(_serving(environment, "benchmarks.bare_view"))
        crowd.send(server.port, [each[:1] for each in updates])
        bare = _Load(server, updates)
        _in_turns(ROUNDS, bare, loads["move", FEW], loads["move", MANY])
        for page in ("home", "list"):
            _in_turns(_LOOKS, loads[page, FEW], loads[page, MANY])
    _compare(f"A move against a bare view, with {CLIENTS} clients", 4, bare, loads["move", FEW])
    for page, name in (("move", "A move"), ("home", "The home page"), ("list", "GET /tables")):
        title = f"{name}, with {MANY:,} tables against {FEW}"
        _compare(title, 1.3, loads[page, FEW], loads[page, MANY])


def run() -> None:
    for name in ("SQLite", "PostgreSQL"):
        print(f"  {name}", flush=True)
        _measure(sqlite=name == "SQLite")
