"""Draw Diplomacy's maps from Natural Earth's coastlines and the sketches beside this file.

    python -m tools.maps                                # both pictures; or `make maps`
    python -m tools.maps crusadomacy --borders          # and make the rules' borders follow it
    python -m tools.maps crusadomacy --borders --quick  # the borders alone, between trials

To change a map, move corners in sketches/NAME.toml (sketch.py says how). To add a province, give
it an outline there and a line with its name in the variant file. A picture that disagrees with
the rules is not written, and each disagreement is listed.
"""

import argparse
import sys
import tomllib
from pathlib import Path
from typing import Any

from shapely import Point

from grognard.engine.errors import GrognardError
from tools.maps import borders
from tools.maps.anchors import Placer
from tools.maps.earth import ATLAS, Earth, Projection
from tools.maps.picture import picture
from tools.maps.regions import cut
from tools.maps.sketch import FOLDER, read_sketch

GAME = Path(__file__).parents[2] / "src" / "grognard" / "games" / "diplomacy"


def draw(name: str, *, rewrite_borders: bool, quick: bool) -> None:
    sketch = read_sketch(name)
    path = GAME / "variants" / f"{name}.toml"
    variant = _read(path)
    if odd := variant["provinces"].keys() ^ {*sketch.lands, *sketch.seas}:
        raise GrognardError(f"only one of the sketch and the variant has {', '.join(sorted(odd))}")
    projection = Projection(sketch.view)
    regions = cut(sketch, Earth(projection))
    coasts = {place: Point(projection.points(at)[0].round()) for place, at in sketch.coasts.items()}

    drawn, rules = borders.drawn(regions, coasts), borders.written(variant["provinces"])
    if faults := list(borders.faults(regions, drawn, drawn if rewrite_borders else rules)):
        raise GrognardError("\n  ".join(["the borders need mending", *faults]))
    if drawn != rules:
        for kind, a, b in sorted(drawn ^ rules):
            print(f"{name}: {'added' if (kind, a, b) in drawn else 'removed'} {a} - {b} ({kind})")
        borders.rewrite(path, drawn)
    if not quick:
        anchors = Placer(sketch, _read(path), regions, projection).place(coasts)
        text = picture(regions, projection.frame, anchors, coasts)
        (GAME / "pictures" / f"{name}.json").write_text(text, "utf-8")
        print(f"{name}: {len(anchors)} provinces in {len(text) // 1000} KB")


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def main() -> None:
    names = sorted(path.stem for path in FOLDER.glob("*.toml"))
    parser = argparse.ArgumentParser(
        prog="python -m tools.maps",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("map", nargs="?", choices=names)
    parser.add_argument("--borders", action="store_true", help="rewrite the variant's borders")
    parser.add_argument("--quick", action="store_true", help="leave the picture as it is")
    options = parser.parse_args()
    if options.borders and options.map in (None, "standard"):
        parser.error("--borders needs the name of a map other than standard, whose rules are fixed")
    if not ATLAS.exists():
        sys.exit("The coastlines come from npm's world-atlas. Run: make maps")
    for name in [options.map] if options.map else names:
        try:
            draw(name, rewrite_borders=options.borders, quick=options.quick)
        except (GrognardError, tomllib.TOMLDecodeError) as error:
            sys.exit(f"{name}: {error}")


if __name__ == "__main__":
    main()
