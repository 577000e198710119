import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import Player, Server, find_chromium

# The bots' steps are all still played out, but without the pauses that let a person read them.
NO_PAUSES = """
const wait = setTimeout;
window.setTimeout = (then, ms) => wait(then, ms > 100 && ms < 2900 ? 0 : ms);
"""


# Playwright runs an event loop, beside which Django's ORM refuses to work: keep it short-lived.
@pytest.fixture(scope="module")
def chromium():
    path = find_chromium()
    if path is None:
        pytest.skip("Chromium is not on PATH, and GROGNARD_CHROMIUM does not name it")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("games"))
    yield server
    server.kill()


@pytest.fixture
def sit(chromium, server):
    """Open a tab. A script error or a breach of the content policy in it fails the test."""
    contexts, faults = [], []

    def new_player(width=1440, height=900, pauses=False, reduced_motion="reduce", **options):
        size = {"width": width, "height": height}
        context = chromium.new_context(
            base_url=server.url, viewport=size, reduced_motion=reduced_motion, **options
        )
        contexts.append(context)
        if not pauses:
            context.add_init_script(NO_PAUSES)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        return Player(page)

    yield new_player
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def player(sit):
    return sit()
