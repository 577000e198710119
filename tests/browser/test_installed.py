"""Grognard as an operator installs it: into an empty environment, far from the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from grognard.engine.registry import game_names
from tests.browser.harness import Server

pytestmark = [pytest.mark.browser, pytest.mark.slow]
ROOT = Path(__file__).parents[2]
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def as_a_wheel(folder):
    subprocess.run([sys.executable, *PIP, "wheel", "--no-deps", "-w", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


def as_a_repository(folder):
    """Of the files as they are now, and so without whatever .gitignore would lose."""
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=Tests", "-c", "user.email=tests@example.org"]
    for command in ("init -q", "add .", "commit -q --no-gpg-sign -m Source"):
        subprocess.run([*git, *command.split()], check=True)
    return f"git+{folder.as_uri()}"


@pytest.fixture(scope="module", params=[as_a_wheel, as_a_repository])
def environment(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("an environment")
    venv.create(folder)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    source = request.param(tmp_path_factory.mktemp("source"))
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt", source]
    python = shutil.which("python", path=scripts)
    subprocess.run([sys.executable, *PIP, "--python", python, *install], check=True)
    return scripts


@pytest.fixture(scope="module")
def server(environment, tmp_path_factory):
    command = [shutil.which("grognard", path=environment)]
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        patch.chdir(environment)
        server = Server(tmp_path_factory.mktemp("games"), command)
    yield server
    server.kill()


def files_of(package):
    found = (path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(package) for path in found}


def test_every_file_is_installed(environment):
    (package,) = environment.parent.glob("**/site-packages/grognard")
    assert files_of(package) == files_of(ROOT / "src" / "grognard")


def test_every_game_and_tool_opens_and_a_game_is_played_out(player):
    page, failures = player.page, []
    page.on("response", lambda reply: reply.status >= 400 and failures.append(reply.url))
    for game in game_names():
        page.goto(f"/games/{game}/rules/")
        assert len(player.text("main")) > 2000
        page.goto("/")
        page.locator(f"[aria-labelledby=game-{game}]").get_by_text("Play now").click()
        player.wait()
        assert page.locator("#board .cell").count()
    page.goto("/")
    page.get_by_role("link", name="Workshop").click()
    tools = player.attributes("main nav a", "href")
    assert len(tools) >= 6
    for address in tools:
        page.goto(address)

    player.begin("standard", 1, "chess3d", black="person")
    for cell in ["Ig1", "If3", "IIIg8", "IIIf6", "If3", "Ig1", "IIIf6", "IIIg8"] * 2:
        player.click(cell)
    assert "the same position has come three times" in player.text("#prompt")
    assert failures == []
