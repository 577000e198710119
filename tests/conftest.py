"""What the whole suite shares."""

from types import SimpleNamespace

import pytest
from hypothesis import settings

from grognard.engine import registry
from tests.auction import Auction

pytest_plugins = ["tests.club_settings", "tests.club"]

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, and --no-skips forbids that.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter):
    for report in terminalreporter.stats.get("passed", ()):
        for name, value in report.user_properties:
            terminalreporter.write_line(f"{name}: {value}")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    """No test may touch the games of whoever runs it."""
    monkeypatch.setenv("GROGNARD_DATA", str(tmp_path / "data"))


@pytest.fixture
def install(monkeypatch):
    """Register a game for one test, as its entry point would."""

    def register(game):
        monkeypatch.setitem(registry._entry_points(), game.name, SimpleNamespace(load=lambda: game))
        return game

    return register


@pytest.fixture
def auction(install):
    return install(Auction())
