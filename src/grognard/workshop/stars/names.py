"""What people call the stars. The catalogues themselves have only numbers and remarks."""

import re
import tomllib
from functools import cache
from importlib.resources import files

_GREEK = {
    "ALF": "Alpha", "BET": "Beta", "GAM": "Gamma", "DEL": "Delta", "EPS": "Epsilon",
    "ZET": "Zeta", "ETA": "Eta", "THE": "Theta", "TET": "Theta", "IOT": "Iota", "KAP": "Kappa",
    "LAM": "Lambda", "MU": "Mu", "NU": "Nu", "XI": "Xi", "OMI": "Omicron", "PI": "Pi",
    "RHO": "Rho", "SIG": "Sigma", "TAU": "Tau", "UPS": "Upsilon", "PHI": "Phi", "CHI": "Chi",
    "PSI": "Psi", "OME": "Omega",
}  # fmt: skip
_LETTERED = re.compile(r"(?<!\S)([A-Z]{2,3}|\d{1,3}) ?(?:\((\d)\))? +([A-Z][A-Za-z]{2})\b")
_SURVEYED = re.compile(r"\b(Ross|Wolf) +0*(\d+)")


@cache
def _table(name: str) -> dict[str, str]:
    text = files(__package__).joinpath("names.toml").read_text("utf-8")
    return dict(tomllib.loads(text)[name])


def common_name(gliese: str) -> str:
    return _table("gliese").get(gliese, "")


def by_hipparcos_number() -> dict[str, str]:
    return _table("hipparcos")


def in_remarks(remarks: str) -> list[str]:
    """The names among CNS3's remarks, best first. `TAU Cet` is also Tau Ceti."""
    own = re.split(r"cpm|comp\b|\bto\b|\bwith\b|\bsep\b|\bnot\b", remarks)[0]  # the rest is others'
    lettered, variable = [], []
    for letter, index, short in _LETTERED.findall(own):
        if not (constellation := _table("constellations").get(short.lower())):
            continue
        if letter in _GREEK or letter.isdigit():
            first = _GREEK.get(letter, letter) + index
            lettered += [f"{first} {constellation}", f"{first} {short}"]
        elif len(letter) == 2:
            variable += [f"{letter} {constellation}", f"{letter} {short}"]
    return [*lettered, *(" ".join(found) for found in _SURVEYED.findall(own)), *variable]
