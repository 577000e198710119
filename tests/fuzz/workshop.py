"""The Workshop's parsers, each with all that its tool then makes of what was read."""

import json
import tomllib
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from grognard import GrognardError
from grognard.engine.files import decode_text
from grognard.engine.registry import find_game
from grognard.kit import svg
from grognard.workshop import dungeon, spreadsheet, stars, tables, time_chart
from grognard.workshop.balance import saved
from grognard.workshop.balance.design import Design
from grognard.workshop.balance.report import as_page
from grognard.workshop.balance.study import Study
from grognard.workshop.balance.workers import Here
from grognard.workshop.dungeon.formats import FORMS
from grognard.workshop.judge.judgement import dues, judge, standings
from grognard.workshop.judge.papers import Paper
from grognard.workshop.judge.position_reader import read_position
from grognard.workshop.judge.position_writer import position_text
from grognard.workshop.judge.report import report_text
from grognard.workshop.judge.setting import start
from grognard.workshop.psionics import report as psionics_report
from grognard.workshop.psionics.sheet import sheet_from
from grognard.workshop.psionics.tables import ours
from grognard.workshop.psionics.tables_file import as_line, tables_csv, tables_from
from grognard.workshop.stars import export, picture, report, scenario, sector
from grognard.workshop.tables.files import read_text as read_table
from grognard.workshop.tables.formats import FORMATS
from grognard.workshop.time_chart import files as chart_files
from grognard.workshop.time_chart import report as chart_report
from grognard.workshop.time_chart.dungeon_file import parse_dungeon
from tests.fuzz import mutation, samples
from tests.fuzz.harness import check_svg, of_documents, of_texts
from tests.workshop.dungeon.samples import CHAIN, MINE, TABLE


def text(content):
    return spreadsheet.text_of(content, "f")


@cache
def _settings():
    written = [read_position(each, "f") for each in (samples.POSITION, samples.WINTER)]
    return [*map(start, find_game("diplomacy").scenarios.values()), *written]


def _judged(setting, orders):
    judgement = judge(setting, [Paper("f", orders)])
    (report_text(judgement) + json.dumps(judgement.to_json())).encode()
    read_position(position_text(judgement.after), "its own")
    return judgement


def _use_position(setting):
    assert dues(setting) is not None
    assert standings(setting)
    check_svg(svg.picture(_judged(setting, samples.ORDERS + samples.CRUSADERS_ORDERS).scene))


ORDERS = of_texts(
    lambda: [samples.ORDERS, samples.CRUSADERS_ORDERS],
    lambda content: [_judged(each, decode_text(content)) for each in _settings()],
    lambda _: None,
)
POSITIONS = of_texts(
    lambda: [position_text(each) for each in _settings()],
    lambda content: read_position(decode_text(content), "f"),
    _use_position,
)


def _combat_tables(*kinds):
    ladder = tables.build("-2..+4", dice="2d6", results="classic", rows="1..13")
    designs = [tables.read("ogre"), tables.build(curve="geometric", dice="d100"), ladder]
    return [tables.render(tables.study(each), kind) for each in designs for kind in kinds]


def _read_combat_table(content):
    design = read_table(text(content), "f")
    return tables.study(design, compare=tables.read("ogre"), attack=7, seed=1)


def use_combat_table(study):
    rendered = {kind: tables.render(study, kind).encode() for kind in FORMATS}
    check_svg(rendered["svg"].decode())
    with suppress(GrognardError):
        tables.ogre_scenario(study.design)


COMBAT_SHEETS = of_texts(lambda: _combat_tables("csv"), _read_combat_table, use_combat_table)
COMBAT_FILES = of_documents(
    lambda: _combat_tables("toml"),
    tomllib.loads,
    lambda table: mutation.as_json(table) if len(str(table)) % 2 else mutation.as_toml(table),
    _read_combat_table,
    use_combat_table,
)


def _catalogues():
    cns3 = files(stars).joinpath("cns3", "catalog.dat").read_text("ascii").split("\n")
    return [*samples.SHEETS_OF_STARS, "\n".join(cns3[:8])]


def _read_stars(content):
    return stars.make_map(stars.read_catalog(content), radius=100, jump=3)


def use_stars(star_map):
    check_svg(picture.svg(star_map))
    json.dumps(export.to_json(star_map), allow_nan=False)
    (export.csv_text(star_map) + report.text(star_map) + sector.t5(star_map)).encode()
    with suppress(GrognardError):
        scenario.toml_text(star_map)


CATALOGUES = of_texts(_catalogues, _read_stars, use_stars)
OBSERVATORY_FILES = of_texts(lambda: samples.OBSERVATORY_FILES, _read_stars, use_stars)


def use_chart(chart):
    deeds = (chart.next_event, lambda: chart.tick("2 turns"), chart.resume, *[chart.undo] * 5)
    for deed in (lambda: chart.begin("Haste", 3), *deeds):
        with suppress(GrognardError):
            deed()
        chart_report.text(time_chart.view(chart)).encode()
    for players in (False, True):
        check_svg(time_chart.svg(chart, players=players))
    chart_files.from_text(chart_files.to_text(chart), "its own")


def use_dungeon(stocked):
    rendered = {form: dungeon.render(stocked, form).encode() for form in FORMS}
    check_svg(rendered["svg"].decode())
    check_svg(dungeon.render(stocked, "svg", players=True))
    dungeon.read_map(rendered["map"])
    dungeon.read_monsters(rendered["csv"])
    parse_dungeon(rendered["json"], "its own")


@cache
def small_dungeon():
    return dungeon.stock(seed=7, rooms=6)


@cache
def _monsters():
    return dungeon.read_monsters(TABLE.encode())


def _charts():
    chart = time_chart.new_chart(small_dungeon(), box="melee", seed=1, chance=4)
    chart.begin("Torch", "1 hour")
    chart.begin("Curse", 4, secret=True)
    for _ in range(3):
        chart.next_event()
    return [chart_files.to_text(each) for each in (chart, time_chart.new_chart(seed=1))]


DUNGEON_MAPS = of_texts(
    lambda: [MINE, CHAIN, dungeon.render(small_dungeon(), "map")],
    lambda content: dungeon.stock(dungeon.read_map(content), _monsters(), seed=1, fill=80),
    use_dungeon,
)
MONSTER_TABLES = of_texts(
    lambda: [TABLE, dungeon.render(small_dungeon(), "csv")],
    lambda content: dungeon.stock(small_dungeon().built, dungeon.read_monsters(content), seed=1),
    use_dungeon,
)
DUNGEON_FILES = of_documents(
    lambda: [dungeon.render(small_dungeon(), "json")],
    json.loads,
    mutation.as_json,
    lambda content: time_chart.new_chart(parse_dungeon(content, "f"), seed=1, chance=6),
    use_chart,
)
TIME_CHARTS = of_documents(
    _charts,
    tomllib.loads,
    mutation.as_toml,
    lambda content: chart_files.from_text(text(content), "f"),
    use_chart,
)


def _use_sheet(sheet):
    for entry in ("use probe", "wait 1 hour", "use teleport at 2 km", "practise", "rest"):
        with suppress(GrognardError):
            sheet.do(entry)
    seen = sheet.view()
    json.dumps(seen, allow_nan=False)
    (
        psionics_report.sheet_text(seen, sheet.psionic.tables) + psionics_report.log_text(seen)
    ).encode()
    assert sheet_from(sheet.text(), "its own").view() == seen


def _under_tables(content):
    line = as_line(tables_from(text(content), "f"))
    return sheet_from(f"{samples.PSIONIC}tables {line}", "f")


PSIONIC_SHEETS = of_texts(
    lambda: [samples.NOVICE, *(samples.PSIONIC + each for each in samples.ENTRIES)],
    lambda content: sheet_from(decode_text(content), "f"),
    _use_sheet,
)
PSIONIC_ENTRIES = of_texts(
    lambda: samples.ENTRIES,
    lambda content: sheet_from(samples.PSIONIC + decode_text(content), "f"),
    _use_sheet,
)
PSIONIC_TABLES = of_texts(lambda: [tables_csv(ours())], _under_tables, _use_sheet)


def _studies():
    design = Design("ogre", find_game("ogre").scenarios["basic"], "1", games=1, compare="none")
    study = Study(design, {"attacker": "recruit", "defender": "recruit"})
    study.run(Here())
    with TemporaryDirectory() as folder:
        saved.save(study, path := Path(folder, "study.json"))
        return [path.read_text("utf-8")]


def _resumed(content):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "study.json")).write_bytes(content)
        return saved.resume(saved.load(path), {}, {})


SAVED_STUDIES = of_documents(
    _studies, json.loads, mutation.as_json, _resumed, lambda study: as_page(study).encode()
)
