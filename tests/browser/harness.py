"""A real server, a real Chromium, and a player's hands."""

import os
import shutil
import subprocess
import sys

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")


def find_chromium():
    found = filter(None, map(shutil.which, CHROMIUM_NAMES))
    return os.environ.get("GROGNARD_CHROMIUM") or next(found, None)


class Server:
    def __init__(self, folder, command=(sys.executable, "-m", "grognard")):
        self.folder, self.command, self.port = folder, command, "0"
        self.start()

    def start(self):
        command = [*self.command, "--port", self.port, "--data", self.folder, "--no-browser"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = self.url.rstrip("/").rpartition(":")[2]

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Player:
    """Clicks where the eye would, at screen positions, so a covered or hidden spot fails."""

    def __init__(self, page):
        self.page = page
        self.clicks = 0

    def begin(self, scenario="basic", seed=1, game="ogre", **seats):
        self.page.goto(f"/games/{game}/new/?scenario={scenario}")
        self.page.get_by_text("Options", exact=True).click()
        self.page.get_by_label("Seed").fill(str(seed))
        for seat, player in seats.items():
            self.page.check(f"[name=seat-{seat}][value={player}]")
        self.page.get_by_role("button", name="Start").click()
        self.wait()

    def open_record(self, path):
        self.page.goto("/")
        self.page.set_input_files("[name=record]", path)
        self.button("Import").click()
        self.wait()

    def open_a_skirmish(self):
        """At one screen, the defender to move with the Ogre in 0820."""
        self.begin(attacker="person")
        self.type("deploy cp 0801, hwz 0816, hvy 0716, gev 0916, msl 0616, 3 inf 1016")
        self.press("Start the battle")
        self.answer("Start the battle")
        self.click("0820")
        self.press("End movement")
        self.press("End fire")

    def wait(self):
        self.page.wait_for_selector("#table[aria-busy=false]", timeout=120_000)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).locator("visible=true")

    def press(self, name):
        self.clicks += 1
        self.button(name).last.click()
        self.wait()

    def answer(self, name):
        """Press a button of the open dialog. The page hears of it a moment later."""
        self.clicks += 1
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            self.page.locator("dialog[open]").get_by_role("button", name=name).click()
        self.wait()

    def click(self, spot):
        self.clicks += 1
        self.page.mouse.click(*self.centre(spot))
        self.wait()

    def centre(self, spot):
        box = self.page.locator(f'[data-spot="{spot}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def type(self, action):
        self.page.get_by_label("Type an action").fill(action)
        with self.page.expect_response("**/actions"):
            self.page.keyboard.press("Enter")
        self.wait()

    def text(self, selector):
        return self.page.locator(selector).text_content()

    @property
    def moment(self):
        return self.text("#moment")

    def attributes(self, selector, name):
        script = "(all, name) => all.map((each) => each.getAttribute(name))"
        return self.page.locator(selector).evaluate_all(script, name)

    def lit(self, tone=""):
        return self.attributes(f".light{'.' * bool(tone)}{tone}", "data-cell")

    def waiting(self):
        return self.attributes(".piece.waiting", "data-spot")

    def record(self, path):
        path.write_bytes(self.page.request.get(f"{self.page.url}record/").body())
        return path
