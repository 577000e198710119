"""Whatever a parser is given, it succeeds or refuses in clear words. `make fuzz` goes on longer."""

import pytest
from hypothesis import HealthCheck, given, note, settings
from hypothesis import strategies as st

from tests.fuzz.parsers import PARSERS


def fuzz(parser, cases):
    parser.samples()

    @settings(max_examples=cases, suppress_health_check=list(HealthCheck))
    @given(st.randoms(use_true_random=True))
    def survives(chance):
        spoilt = parser.input(chance)
        note(ascii(spoilt)[:2000])
        parser.accepts(spoilt)

    survives()


@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_survives_a_few_spoilt_samples(name):
    fuzz(PARSERS[name], PARSERS[name].cases)


@pytest.mark.slow
@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_survives_many_spoilt_samples(name):
    fuzz(PARSERS[name], 10 * PARSERS[name].cases)


@pytest.mark.slow
@pytest.mark.parametrize("name", PARSERS)
def test_the_samples_are_accepted_as_they_are(name):
    parser = PARSERS[name]
    for sample in parser.samples():
        parser.use(parser.read(sample))
