"""Run a command with GROGNARD_TEST_DATABASE naming a PostgreSQL cluster that lasts only as long.

Usage: python -m tools.postgres COMMAND...
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


def programs() -> Path:
    """Debian keeps the server's programs off the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian and debian[-1])
    if not found:
        sys.exit("PostgreSQL's server is not installed. On Debian: apt-get install postgresql")
    return Path(found).resolve().parent


@contextmanager
def cluster() -> Iterator[str]:
    owner = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # never root
    password = secrets.token_hex(16)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory(prefix="grognard-postgres-") as folder:

        def run(program: str, *arguments: str) -> None:
            command = [str(programs() / program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=owner, stdout=subprocess.DEVNULL, check=True)

        (Path(folder) / "password").write_text(password)
        if owner:
            shutil.chown(folder, owner)
            shutil.chown(Path(folder) / "password", owner)
        access = ("--username=grognard", "--pwfile=password", "--auth=scram-sha-256")
        run("initdb", *access, "--encoding=UTF8", "--locale=C", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        run("pg_ctl", "start", "--wait", "--log=log", "-o", options)
        try:
            yield f"postgresql://grognard:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--wait", "--mode=immediate")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the cluster is stopped
    with cluster() as url:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"GROGNARD_TEST_DATABASE": url})
    sys.exit(status)
