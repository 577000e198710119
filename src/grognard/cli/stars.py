"""`grognard stars`: a map of real stars, as text or in files."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from grognard.cli import options
from grognard.cli.output import check_output, say, say_json, write_file
from grognard.engine.errors import GrognardError

if TYPE_CHECKING:
    from grognard.workshop.stars import StarMap

_SUFFIXES = (".svg", ".csv", ".json", ".toml", ".tab", ".sec")


def _option(metavar: str, words: str, *flags: str) -> Any:
    return typer.Option(*flags, metavar=metavar, help=words, show_default=False)


def stars(
    radius: Annotated[
        str | None, _option("LENGTH", "Such as 8, 8pc or 26ly. By default 5pc.")
    ] = None,
    centre: Annotated[
        str, _option("STAR|X,Y,Z", "By default the Sun.", "--centre", "--center")
    ] = "Sun",
    unit: Annotated[
        str, _option("pc|ly", "Of bare numbers and of what is shown. By default pc.")
    ] = "pc",
    frame: Annotated[
        str, _option("F", "galactic (the default), equatorial (J2000) or b1950.")
    ] = "galactic",
    coordinates: Annotated[
        str, _option("C", "In the table: rectangular (the default), cylindrical or spherical.")
    ] = "rectangular",
    classes: Annotated[
        list[str] | None, _option("LETTERS", "Only these spectral classes, such as FGK.", "--class")
    ] = None,
    mark_above: Annotated[
        float, _option("PERCENT", "Mark a star with a larger distance error. By default 20.")
    ] = 20,
    drop_above: Annotated[
        float, _option("PERCENT", "Leave it out. By default 50; inf keeps every star.")
    ] = 50,
    jump: Annotated[str | None, _option("LENGTH", "Link systems that are this close.")] = None,
    route: Annotated[
        tuple[str, str] | None, _option("FROM TO", "Find the shortest route. Needs --jump.")
    ] = None,
    catalog: Annotated[
        Path | None,
        _option(
            "FILE", "A download or a spreadsheet, instead of CNS3.", "--catalog", "--catalogue"
        ),
    ] = None,
    ra_unit: Annotated[
        str | None, _option("U", "If the file does not say: hours, degrees or radians.")
    ] = None,
    parallax_unit: Annotated[str | None, _option("U", "Likewise: arcsec or mas.")] = None,
    distance_unit: Annotated[str | None, _option("U", "Likewise: pc, ly or kpc.")] = None,
    catalog_frame: Annotated[
        str | None, _option("F", "Likewise: j2000, b1950 or galactic.")
    ] = None,
    table: Annotated[str | None, _option("NAME", "Which of the file's tables to read.")] = None,
    output: Annotated[
        list[Path] | None,
        _option(
            "FILE",
            "Write a map (.svg), data (.csv, .json), a Traveller sector (.tab, .sec) or a WarpWar "
            "scenario (.toml). May be repeated.",
        ),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Map the real stars, with the errors of their distances."""
    from grognard.workshop.stars import export, make_map, read_catalog, report, sector

    for path in output or ():
        check_output(path, _SUFFIXES, [catalog])
    told = (ra_unit, parallax_unit, distance_unit, catalog_frame, table)
    if catalog is None and any(told):
        raise GrognardError("Units, --catalog-frame and --table describe a file. Give --catalog.")
    star_map = make_map(
        catalog
        and read_catalog(
            catalog,
            ra_unit=ra_unit,
            parallax_unit=parallax_unit,
            distance_unit=distance_unit,
            frame=catalog_frame,
            table=table,
        ),
        radius=radius,
        centre=centre,
        unit=unit,
        frame=frame,
        classes="".join(classes or ()),
        mark_above=mark_above,
        drop_above=drop_above,
        jump=jump,
        route=route,
    )
    # All are made first, so that one that cannot be made leaves none.
    for path, text in [(path, _contents(star_map, path.suffix.lower())) for path in output or ()]:
        write_file(path, text)
    if any(path.suffix.lower() in (".tab", ".sec") for path in output or ()):
        typer.echo(sector.lay_out(star_map).account, err=True)
    if as_json:
        say_json(export.to_json(star_map))
    elif output:
        say(f"{report.summary(star_map)}\nWrote {', '.join(map(str, output))}.")
    else:
        say(report.text(star_map, coordinates.lower()))
        typer.echo("\nFor a map to print, add --output stars.svg.", err=True)


def _contents(star_map: "StarMap", suffix: str) -> str:
    from grognard.workshop.stars import export, picture, scenario, sector

    match suffix:
        case ".svg":
            return picture.svg(star_map)
        case ".csv":
            return export.csv_text(star_map)
        case ".json":
            return json.dumps(export.to_json(star_map), indent=2) + "\n"
        case ".toml":
            return scenario.toml_text(star_map)
        case _:
            return sector.t5(star_map)
