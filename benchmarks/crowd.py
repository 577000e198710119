"""Many HTTP clients in one thread, so light that the machine is left to the server."""

import re
import selectors
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

_PATIENCE = 60


def request(path: str, credentials: str = "", body: str | None = None) -> bytes:
    lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: 127.0.0.1"]
    if credentials:
        lines.append(credentials)
    if body is not None:
        lines += ["Content-Type: application/json", f"Content-Length: {len(body.encode())}"]
    return "\r\n".join([*lines, "", body or ""]).encode()


class _Client:
    """Sends each request when the last one has been answered."""

    def __init__(self, connection: socket.socket, requests: Iterator[bytes]) -> None:
        self.connection, self._requests, self._heard = connection, requests, b""

    def ask(self) -> bool:
        self._heard, asked = b"", next(self._requests, b"")
        self.connection.sendall(asked)
        return bool(asked)

    def listen(self) -> bool:
        """Whether the answer is complete. Any answer but 200 ends the benchmark."""
        more = self.connection.recv(1 << 20)
        if not more:
            raise RuntimeError(f"The server hung up after {self._heard[:500]!r}")
        self._heard += more
        head, gap, body = self._heard.partition(b"\r\n\r\n")
        if not gap:
            return False
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(self._heard.decode())
        return len(body) >= int(re.findall(rb"Content-Length: (\d+)", head)[0])


def send(port: int, scripts: Sequence[Sequence[bytes]]) -> float:
    """A client for each script, all at once. Gives the seconds until the last answer."""
    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        clients = [
            _Client(stack.enter_context(socket.create_connection(("127.0.0.1", port))), iter(each))
            for each in scripts
        ]
        began = time.perf_counter()
        for client in clients:
            if client.ask():
                selector.register(client.connection, selectors.EVENT_READ, client)
        while selector.get_map():
            if not (ready := selector.select(_PATIENCE)):
                raise TimeoutError("The server has stopped answering")
            for key, _ in ready:
                if key.data.listen() and not key.data.ask():
                    selector.unregister(key.fileobj)
        return time.perf_counter() - began
