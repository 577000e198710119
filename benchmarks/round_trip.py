"""A move's round trip over HTTP, late in a game against early in it."""

import http.client
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any

import grognard

SAMPLES = 60


class _Client:
    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        self.connection.request("GET", "/")
        response = self.connection.getresponse()
        response.read()
        token = re.findall("grognard_csrf=(\\w+)", response.headers["Set-Cookie"])[0]
        self.headers = {"Cookie": f"grognard_csrf={token}", "X-CSRFToken": token}

    def post(self, path: str, body: str, kind: str = "application/json") -> tuple[Any, bytes]:
        self.connection.request("POST", path, body.encode(), {**self.headers, "Content-Type": kind})
        response = self.connection.getresponse()
        content = response.read()
        if response.status >= 400:
            raise RuntimeError(content.decode())
        return response, content


class _Table:
    """A stored game, at which one move is made and taken back, over and over."""

    def __init__(self, client: _Client, match: grognard.Match) -> None:
        self.client, self.version = client, match.version("defender")
        self.steps, self.action = self.version, match.actions("defender")[0]
        self.times: list[float] = []
        part = 'Content-Disposition: form-data; name="record"; filename="game.json"'
        body = f"--cut\r\n{part}\r\n\r\n{match.record().to_text()}\r\n--cut--\r\n"
        response, _ = client.post("/import/", body, "multipart/form-data; boundary=cut")
        self.api = response.headers["Location"].replace("/tables/", "/client/")

    def sample(self) -> None:
        began = time.perf_counter()
        self._send("actions", action=self.action)
        self.times.append(time.perf_counter() - began)
        self._send("undo")

    def _send(self, path: str, **more: str) -> None:
        body = json.dumps({"seat": "defender", "version": self.version, **more})
        self.version = json.loads(self.client.post(self.api + path, body)[1])["version"]


@contextmanager
def _server() -> Iterator[int]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "grognard", "--port=0", "--no-browser", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            try:
                yield int(re.findall(rb":(\d+)/", server.stdout.readline())[0])
            finally:
                server.kill()


def _game_at(turn: int) -> grognard.Match:
    match = grognard.new_match("ogre", seed=1, bots={"attacker": "collins"})
    while match.turn != f"Turn {turn}, defender":
        if match.bots_to_move:
            match.advance()
        else:
            match.delegate("defender", "greedy")
    return match


def run() -> None:
    # A late position has fewer units, which flatters it. So there is also the early position
    # with a long history behind it, made of moves and take-backs.
    padded = _game_at(1)
    for _ in range(1000):
        padded.play("defender", padded.actions("defender")[0])
        padded.undo("defender")
    with _server() as port:
        client = _Client(port)
        games = {"turn 1": _game_at(1), "turn 9": _game_at(9), "turn 1, padded": padded}
        tables = {name: _Table(client, match) for name, match in games.items()}
        for _ in range(SAMPLES):
            for table in tables.values():
                table.sample()
    early = median(tables["turn 1"].times)
    for name, table in tables.items():
        cost = median(table.times)
        print(
            f"  {name}, after {table.steps} steps: {cost * 1000:.1f} ms; ratio {cost / early:.2f}"
        )
    print("  (target: at most 1.5)")
