"""Test data that is not ours to publish."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("GROGNARD_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")


def found(pattern):
    """The files, as parameters. Where there are none, one that skips and says why."""
    why = f"{FOLDER / pattern} is missing: set GROGNARD_TEST_DATA"
    return sorted(FOLDER.glob(pattern)) or [pytest.param(None, marks=pytest.mark.skip(reason=why))]


def json_lines(path):
    return [json.loads(line) for line in path.read_text("ascii").splitlines()]
