"""Large star catalogues: how the cost grows with the rows, and how it compares with astropy's."""

import gc
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from math import asin, cos, degrees, pi, sin
from pathlib import Path
from statistics import median
from typing import Any

from grognard.workshop.stars import StarMap, make_map, read_catalog

SMALL, LARGE = 12_000, 120_000
ROUNDS = 5
SEED = 1977
DENSITY = 0.08  # stars in a cubic parsec, as near the Sun; so more rows fill more space
JUMP = 2.0  # parsecs
NEIGHBOURHOOD = 25.0

_HYG_HEADINGS = (
    "id hip hd hr gl bf proper ra dec dist pmra pmdec rv mag absmag spect ci x y z vx vy vz rarad "
    "decrad pmrarad pmdecrad bayer flam con comp comp_primary base lum var var_min var_max"
)


def _sky(rows: int, dice: random.Random) -> Iterator[tuple[int, float, float, float]]:
    """A number, RA and Dec in radians, and a distance, in order of RA as catalogues are."""
    radius = (rows / DENSITY * 3 / (4 * pi)) ** (1 / 3)
    for number, ra in enumerate(sorted(dice.uniform(0, 2 * pi) for _ in range(rows)), 1):
        yield number, ra, asin(dice.uniform(-1, 1)), max(1.3, radius * dice.random() ** (1 / 3))


def hyg(rows: int) -> Iterator[str]:
    dice = random.Random(SEED)
    yield ",".join(f'"{name}"' for name in _HYG_HEADINGS.split())
    for n, ra, dec, r in _sky(rows, dice):
        east, north, magnitude = dice.gauss(0, 90), dice.gauss(0, 90), dice.uniform(3, 12)
        gliese = f"Gl {n}" if n % 30 == 0 else '""'
        bayer = f'"{n}Alp Lyr"' if n % 40 == 0 else '""'
        speeds = ",".join(f"{dice.gauss(0, 2e-5):.8f}" for _ in range(3))
        companion = n % 200 == 0
        yield (
            f"{n},{n},{n + 7 if n % 6 else ''},{n if n % 13 == 0 else ''},{gliese},{bayer},"
            f'"",{degrees(ra) / 15:.6f},{degrees(dec):.6f},{r:.4f},{east:.2f},{north:.2f},'
            f"{dice.gauss(0, 20):.1f},{magnitude:.2f},{magnitude - 3:.3f},"
            f"{dice.choice('AFGKM')}{n % 10}V,{dice.random():.3f},{r * cos(dec) * cos(ra):.6f},"
            f"{r * cos(dec) * sin(ra):.6f},{r * sin(dec):.6f},{speeds},{ra},{dec},"
            f'{east * 4.848e-9:.16f},{north * 4.848e-9:.15f},"","",Lyr,{1 + companion},'
            f'{n - companion},"",{dice.expovariate(0.1)},"",,'
        )


def gaia(rows: int) -> Iterator[str]:
    """The few columns of a query made for a map, which leaves astropy least to do."""
    dice = random.Random(SEED)
    yield "source_id,ra,dec,parallax,parallax_error,phot_g_mean_mag,bp_rp,teff_gspphot"
    for _, ra, dec, r in _sky(rows, dice):
        heat = f"{dice.uniform(2800, 7000):.4f}" if dice.random() < 0.7 else ""
        yield (
            f"{dice.getrandbits(62)},{degrees(ra)},{degrees(dec)},{1000 / r},"
            f"{dice.uniform(0.01, 0.3):.9f},{dice.uniform(4, 19):.6f},"
            f"{dice.uniform(0, 4):.7f},{heat}"
        )


def _astropy(path: Path) -> Any:
    """Its C reader, told the format so that it tries no other, and then galactic x, y and z."""
    from astropy import units
    from astropy.coordinates import SkyCoord
    from astropy.table import Table

    table = Table.read(path, format="ascii.csv", guess=False, fast_reader=True)
    if "dist" in table.colnames:
        ra, distance = table["ra"].value * 15, table["dist"].value
    else:
        ra, distance = table["ra"].value, 1000 / table["parallax"].value
    sky = SkyCoord(ra * units.deg, table["dec"].value * units.deg, distance=distance * units.pc)
    return sky.galactic.cartesian.xyz.value


def _everything(path: Path) -> StarMap:
    return make_map(path, radius=1000, jump=JUMP)


def _seconds(job: Callable[[], object], repeats: int = 1) -> float:
    gc.collect()
    began = time.process_time()
    for _ in range(repeats):
        job()
    return (time.process_time() - began) / repeats


def _compare(small: Path, large: Path) -> None:
    whole = _everything(large)
    ours, theirs = sum(abs(star.x) for star in whole.stars), abs(_astropy(large)[0]).sum()
    assert len(whole.stars) == LARGE
    assert abs(ours / theirs - 1) < 1e-6
    print(
        f"    {len(whole.links):,} links, and {len(_everything(small).links):,} in the small file"
    )
    del whole
    jobs: dict[str, Callable[[], object]] = {
        "read": partial(read_catalog, large),
        f"read, and map {NEIGHBOURHOOD:g} pc with links": partial(
            make_map, large, radius=NEIGHBOURHOOD, jump=JUMP
        ),
        "read, and map every row": partial(make_map, large, radius=1000),
        "read, and map every row with links": partial(_everything, large),
    }
    rounds = [  # in turns, so that a busy spell slows all
        (
            _seconds(partial(_astropy, large)),
            *map(_seconds, jobs.values()),
            _seconds(partial(_everything, small), LARGE // SMALL),
        )
        for _ in range(ROUNDS)
    ]
    peer, *times, few = map(median, zip(*rounds, strict=True))
    print(f"    astropy reads and converts {LARGE:,} rows in {peer:.2f} s")
    for job, seconds in zip(jobs, times, strict=True):
        print(f"    {job}: {seconds:.2f} s, {seconds / peer:.1f} times astropy's (target: 3)")
    print(f"    that is {times[-1] / few:.1f} times the {few:.3f} s of {SMALL:,} rows (target: 12)")


def run() -> None:
    print(f"  CPU time, the median of {ROUNDS} rounds; jumps of {JUMP:g} pc")
    with tempfile.TemporaryDirectory() as folder:
        for title, lines in ("HYG, 37 columns", hyg), ("Gaia, 8 columns", gaia):
            small, large = Path(folder, "small.csv"), Path(folder, "large.csv")
            small.write_text("\n".join(lines(SMALL)) + "\n")
            large.write_text("\n".join(lines(LARGE)) + "\n")
            print(f"  {title}, {large.stat().st_size / 1e6:.0f} MB", flush=True)
            _compare(small, large)


if __name__ == "__main__":
    run()
