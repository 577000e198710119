"""Whatever a parser is given, it succeeds or refuses in clear words. See docs/limits.md."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

from tests.fuzz.parsers import PARSERS

# These must first play games, to have samples, or load astropy.
COSTLY = ("-actions", "-scenarios", "-records", "-studies", "-observatory", "stars-form")


def fuzz(parser, cases):
    parser.use(parser.read(parser.samples()[0]))

    @settings(max_examples=cases, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(st.randoms(use_true_random=True))
    def survives(chance):
        spoilt = parser.input(chance)
        note(ascii(spoilt)[:2000])
        parser.accepts(spoilt)

    survives()


@pytest.mark.parametrize("name", [name for name in PARSERS if not name.endswith(COSTLY)])
def test_a_parser_survives_a_few_spoilt_samples(name):
    fuzz(PARSERS[name], 6)


@pytest.mark.slow
@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_survives_more(name):
    fuzz(PARSERS[name], 100 if name.endswith("-actions") else 12 if name.endswith(COSTLY) else 30)


@pytest.mark.slow
def test_the_long_run_starts_and_restores_spoilt_backups(tmp_path):
    command = [sys.executable, "-m", "tests.fuzz", "backups", "--cases", "4", "--output", tmp_path]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stdout[:16]) == (0, "backups: 4 cases"), done.stdout + done.stderr
