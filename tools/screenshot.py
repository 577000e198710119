"""Take the README's picture from a real game: `make screenshot`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import grognard


def _battle() -> grognard.Match:
    """The first time that the defence has plenty to fire at an Ogre that is already damaged."""
    for seed in range(100):
        match = grognard.new_match("ogre", seed=seed, bots={"attacker": "collins"})
        match.play("defender", match.actions("defender")[0])
        while not match.outcome and match.turn != "Turn 6, defender":
            shot = match.preview("defender", "fire all at sb")
            if shot.get("attack", 0) >= 18 and match.view(None)["ogres"]["attacker"]["treads"] < 42:
                return match
            match.delegate("defender", "greedy")
            match.advance()
    raise RuntimeError("No game reached such a position")


def main(output: str) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        _battle().save(record := Path(folder) / "game.json")
        command = [sys.executable, "-m", "grognard", "--port=0", "--no-browser", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            try:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.goto(server.stdout.readline().split()[-1])
                page.set_input_files("#record", record)
                page.get_by_role("button", name="Import").click()
                page.click("[data-spot=attacker-sb-track]")
                page.get_by_role("button", name="2-1").click()
                page.get_by_text("is 2-1").wait_for()
                page.screenshot(path=output)
            finally:
                server.kill()


if __name__ == "__main__":
    main(sys.argv[1])
