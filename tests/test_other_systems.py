"""Where Windows and macOS differ from Linux, imitated as far as one machine can."""

import ast
import io
import os
import re
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest
from rich.console import Console

import grognard
from grognard.cli.output import as_typed
from grognard.cli.terminal import Terminal
from grognard.engine.files import is_same_file, write_text
from grognard.host.folders import is_own_file
from grognard.web import server

ROOT = Path(__file__).parent.parent
SOURCES = sorted((ROOT / "src").rglob("*.py"))
UNIX_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"}
UNIX_NAMES = r"os\.(fork|getuid|geteuid|kill|setsid|fchmod|O_[A-Z]+)\b|signal\.(alarm|setitimer)"
UNIX_NAMES += r"|signal\.SIG(?!INT|TERM|_)|%-[dmHI]|import mimetypes|[\"']/(tmp|dev)/"
NARROW = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
# What Windows lacks is taken away, and a file that is opened in the locale's encoding is an error.
AS_ON_WINDOWS = """
import os, select, signal, sys, warnings
warnings.filterwarnings("error", category=EncodingWarning, module="grognard")
for module, names in {
    os: "fork nice sched_getaffinity", select: "poll", signal: "SIGHUP SIGALRM alarm"
}.items():
    for name in names.split():
        vars(module).pop(name, None)
sys.modules["readline"] = None
from grognard.cli import main
main()
"""
COMMANDS = [
    "--help",
    "games",
    "play ogre --seed 1 --output game.json",
    "verify game.json",
    "scenario warpwar",
    "simulate ogre --games 2 --workers 2 --seat attacker=random --seat defender=random"
    " --output lab.html --records records",
    "adjudicate --map map.svg",
    "crt --dice 2d6",
    "stars --output stars.csv",
    "dungeon --rooms 8 --output pit.html --output pit.json",
    "dungeon chart new --dungeon pit.json",
    "dungeon chart begin Свеча 3",
    "psionics new anya.psi --name Аня",
    "admin add-user ann --data club",
    "admin backup club.backup --data club",
]


def run(folder, command, typing=b"", **environment):
    inherited = {key: value for key, value in os.environ.items() if key != "PYTHONIOENCODING"}
    return subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-c", AS_ON_WINDOWS, *command.split()],
        env=inherited | environment,
        input=typing,
        capture_output=True,
        cwd=folder,
        timeout=300,
    )


@pytest.mark.slow
def test_the_commands_work_in_a_narrow_console_without_what_windows_lacks(tmp_path):
    (folder := tmp_path / "a b#é%41").mkdir()
    for command in COMMANDS:
        done = run(folder, command, b"rules\r\nhint\r\nquit\r\n", PYTHONIOENCODING="cp437")
        assert done.returncode == 0, (command, done.stderr)


def test_redirected_output_is_utf8_whatever_the_locale(tmp_path):
    assert run(tmp_path, "psionics new anya.psi --name Аня").returncode == 0
    assert "Аня".encode() in run(tmp_path, "psionics show anya.psi", **NARROW).stdout


def test_the_source_asks_for_nothing_that_only_unix_has_and_names_every_encoding():
    faults = []
    for path in SOURCES:
        text = path.read_text("utf-8")
        faults += [(path.name, found[0]) for found in re.finditer(UNIX_NAMES, text)]
        imported = re.findall(r"^\s*(?:import|from) (\w+)", text, re.M)
        faults += [(path.name, name) for name in UNIX_MODULES.intersection(imported)]
        calls = ast.walk(ast.parse(text)) if re.search(r"\.(read|write)_text\(", text) else ()
        for call in calls:
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
                is_bare = call.func.attr == "read_text" and not (call.args or call.keywords)
                if is_bare or call.func.attr == "write_text":
                    faults.append((path.name, ast.unparse(call)))
    assert SOURCES
    assert faults == []


def test_every_file_of_the_package_can_exist_on_windows_and_macos():
    paths = [path.relative_to(ROOT) for path in (ROOT / "src").rglob("*")]
    assert len({str(path).casefold() for path in paths}) == len(paths)
    barred = r'[<>:"|?*\\]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)'
    assert [path for path in paths if re.search(barred, path.name, re.I)] == []


def test_a_save_waits_for_a_program_that_has_the_file_open(tmp_path, monkeypatch):
    path, replace, refusals = tmp_path / "game.json", Path.replace, [2]

    def held(draft, target):
        refusals[0] -= 1
        if refusals[0] >= 0:
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    write_text(path, "é\n")
    refusals[0] = 100
    with pytest.raises(PermissionError):
        write_text(path, "lost")
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == {path: "é\n".encode()}


def test_names_that_differ_only_in_case_do_not_overwrite_each_other(tmp_path):
    done = run(tmp_path, "dungeon --output map.svg --players Map.svg")
    assert (b"a name of its own" in done.stderr, list(tmp_path.iterdir())) == (True, [])
    assert not is_same_file(tmp_path / "a.svg", tmp_path / "b.svg")
    (tmp_path / "secret-key").touch()
    (tmp_path / "alias").hardlink_to(tmp_path / "secret-key")  # as SECRET-KEY is on those systems
    assert is_own_file(tmp_path, tmp_path / "alias")


def test_a_server_takes_no_more_connections_than_the_system_allows(monkeypatch):
    monkeypatch.setattr("select.poll", object(), raising=False)
    monkeypatch.setattr("os.sysconf", lambda name: 256, raising=False)
    assert 100 < server._most_connections() < 200
    monkeypatch.delattr("select.poll")
    assert 200 < server._most_connections() < 510


@pytest.mark.parametrize(
    ("platform", "path", "typed"),
    [
        ("win32", r"C:\club", r"C:\club"),
        ("win32", r"C:\Ann Lee\club", r'"C:\Ann Lee\club"'),
        ("darwin", "Application Support", "'Application Support'"),
    ],
)
def test_a_command_to_copy_is_quoted_for_the_systems_shell(platform, path, typed, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        found = as_typed(PureWindowsPath(path))
    assert found == typed


def test_a_console_without_escape_codes_still_hides_the_last_players_secrets():
    terminal, screen = Terminal(grognard.new_match("ogre"), None), io.StringIO()
    terminal.console = Console(
        file=screen, force_terminal=True, legacy_windows=True, _environ={}, height=30
    )
    terminal._clear()
    assert screen.getvalue() == "\n" * 30
