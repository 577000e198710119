"""What fuzzing has found. Where a fault was slowness, the input is one that took many minutes."""

import gzip
import json
import tracemalloc
from contextlib import contextmanager
from dataclasses import replace

import pytest

from grognard import GrognardError, load, new_match
from grognard.engine.audit import audit
from grognard.engine.errors import LONGEST_MESSAGE, DataError
from grognard.engine.record import LARGEST_RECORD, MOST_PHRASES, Record
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import LARGEST_SCENARIO, read_text
from grognard.games.diplomacy.board import board_of
from grognard.games.diplomacy.reading import MOST_LINES, read_orders
from grognard.web import limits
from grognard.web.workshop.dungeon_form import DungeonForm
from grognard.workshop import dungeon, stars, time_chart
from grognard.workshop.psionics.sheet import load_sheet
from grognard.workshop.stars.reading import MAX_BYTES
from grognard.workshop.tables import files as table_files
from grognard.workshop.time_chart import files as chart_files

TOML_READERS = {
    "scenario": lambda text: read_text(find_game("ogre"), text, "f"),
    "combat table": lambda text: table_files.read_text(f"[combat]\n{text}", "f"),
    "time chart": lambda text: chart_files.from_text(text, "f"),
}
ROOM = LARGEST_SCENARIO - 100


@contextmanager
def refused_in_little_memory(complaint, megabytes=10):
    tracemalloc.start()
    try:
        with pytest.raises(GrognardError, match=complaint):
            yield
        assert tracemalloc.get_traced_memory()[1] < megabytes * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("reader", TOML_READERS)
def test_a_key_of_thousands_of_parts_is_refused(reader):
    find_game("ogre")
    with refused_in_little_memory("nested too deeply"):
        TOML_READERS[reader]("a." * 5000 + "a = 1")


def test_so_are_very_many_dotted_keys():
    with pytest.raises(GrognardError, match="nested too deeply"):
        TOML_READERS["scenario"]("".join(f"k{n}{'.a' * 15} = 1\n" for n in range(1500)))


@pytest.mark.parametrize("piece", ['"\\', '\\"""\n', "\u201c", "\u2018 \u2019x"])
def test_quotes_that_never_close_are_searched_once(piece):
    with pytest.raises(GrognardError, match="line 1"):
        TOML_READERS["scenario"](piece * (ROOM // len(piece)))


def test_thousands_of_unknown_keys_are_not_each_compared_with_every_known_one():
    text = "[provinces]\n" + "".join(f"K{n}=1\n" for n in range(5000))
    with pytest.raises(GrognardError, match="is missing"):
        read_text(find_game("diplomacy"), text, "f")


@pytest.mark.parametrize("error", [GrognardError, lambda name: DataError("is wrong", name)])
def test_a_refusal_is_fit_to_show_whatever_it_repeats(error):
    assert str(error("a\x1b[2J\ud800\n")).startswith("a?[2J?\n")
    long = str(error(f"first{'x' * 100_000}last"))
    assert len(long) <= LONGEST_MESSAGE
    assert long.startswith("first")
    assert "last" in long[-20:]


@pytest.mark.parametrize(
    "read",
    [
        load,
        lambda path: new_match("ogre", path),
        table_files.read,
        stars.read_catalog,
        dungeon.read_map,
        dungeon.read_monsters,
        chart_files.read_chart,
        load_sheet,
    ],
)
def test_too_large_a_file_is_not_read(read, tmp_path):
    find_game("ogre")
    with (path := tmp_path / "huge").open("wb") as file:
        file.truncate(max(LARGEST_RECORD, MAX_BYTES) + 1)
    with refused_in_little_memory("at most", megabytes=2):
        read(path)


def repeating_its_last_step(match, times):
    record = json.loads(match.record().to_text())
    record["steps"] += record["steps"][-1:] * times
    return Record.from_bytes(json.dumps(record).encode())


def test_a_record_cannot_go_back_to_its_start_without_end():
    match = new_match("chess3d", seed=1)
    match.note("Once")
    match.note("Again", back_to=0)
    assert audit(repeating_its_last_step(match, 10)).steps == 12
    with pytest.raises(GrognardError, match="goes back over 1,000,000 steps at most"):
        audit(repeating_its_last_step(match, 1500))


def test_the_dice_take_only_so_many_phrases():
    match = new_match("chess3d", seed=1)
    for _ in range(MOST_PHRASES):
        match.add_phrase("white", "Abracadabra")
    assert audit(match.record()).steps == MOST_PHRASES
    with pytest.raises(GrognardError, match="phrases at most"):
        match.add_phrase("white", "Abracadabra")
    with pytest.raises(GrognardError, match="phrases at most"):
        repeating_its_last_step(match, 1).check_dice()


def test_orders_and_sheets_have_only_so_many_lines():
    board = board_of(next(iter(find_game("diplomacy").scenarios.values())).data)
    (reading,) = read_orders(board, "x\n" * (MOST_LINES + 1))
    assert reading.problem == "Orders may be at most 5,000 lines."
    with pytest.raises(GrognardError, match="at most 5,000 lines"):
        table_files.read_text("1\n" * 100_000, "f")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"ab," * 500_000, "line 1: it is over 100,000 characters"),
        ((b"ab," * 3000 + b"\n") * 200, "at most 2,000 columns"),
        (b"#RESOURCE=\n" + b"a\n#\n" * 1000, "at most 100 tables"),
        (gzip.compress(b" " * 2**20) * 100, "at most 2,048 kB, unpacked"),
    ],
    ids=["line", "cells", "tables", "gzip"],
)
def test_a_catalogue_is_measured_before_it_is_split(content, complaint):
    with refused_in_little_memory(complaint):
        stars.read_catalog(content, max_bytes=2 * 2**20)


ALIASES = ", ".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]" for n in range(12))


@pytest.mark.slow  # astropy takes seconds to load
@pytest.mark.parametrize(
    ("column", "rows", "complaint"),
    [
        ("datatype: U90000000", "1", "far larger"),
        ("datatype: string, subtype: 'float64[9000,9000]'", '""', "far larger"),
        ("datatype: string", "a" * 9000 + "\n1" * 9000, "far larger"),
        (f"datatype: int8, a0: &a0 x, {ALIASES}, unit: *a12", "1", "header may have at most"),
    ],
    ids=["type", "shape", "cell", "aliases"],
)
def test_a_small_ecsv_file_cannot_ask_for_much_memory(column, rows, complaint):
    text = f"# %ECSV 1.0\n# ---\n# datatype:\n# - {{name: ra, {column}}}\nra\n{rows}\n"
    with pytest.raises(GrognardError, match=complaint):
        stars.read_catalog(text.encode())


def test_warpwars_bot_moves_with_no_ship_on_either_side():
    match = new_match("warpwar", "learning", seed=1)
    match.play("blue", "home north")
    while not match.outcome:
        seat = match.to_move[0]
        assert match.preview(seat, match.hint(seat)["action"])["legal"]
        match.play(seat, "end")


@pytest.mark.parametrize("at_a_club", [False, True])
def test_a_page_that_works_too_long_is_stopped(at_a_club, request, client, db, monkeypatch):
    def for_ever(form):
        while True:
            form.is_valid()

    browser = request.getfixturevalue("club").browser("ann") if at_a_club else client
    monkeypatch.setattr(DungeonForm, "dungeon", for_ever)
    monkeypatch.setattr(limits, "LONGEST_WORK", 0.3)
    reply = browser.post("/workshop/dungeon/", {"seed": "1"})
    assert reply.status_code == 422
    assert "ask for less" in reply.text


def test_half_a_surrogate_pair_is_refused_in_any_typed_text():
    table = {"columns": ["1-1"], "rows": [["X"], ["NE"]], "below": "\ud800"}
    with pytest.raises(GrognardError, match="below: holds half of a Unicode character"):
        table_files.read_text(json.dumps(table), "f")


@pytest.mark.parametrize("name", ["Ant, giant", "orcs/goblins", ";Horde"])
def test_a_faction_whose_name_holds_a_separator_can_be_named_among_others(name):
    rows = f'name,number,power,enemies\n"{name}",1,1,\nwolf,1,1,\nelf,1,1,"wolf; {name}"\n'
    monsters = dungeon.read_monsters(rows.encode())
    assert set(map(frozenset, monsters.enemies)) == {frozenset(("elf", e)) for e in ("wolf", name)}
    written = dungeon.render(dungeon.stock(monsters=monsters, rooms=6, seed=1), "csv")
    assert dungeon.read_monsters(written.encode()) == monsters


def test_undo_leaves_nothing_in_the_future_though_a_step_was_cut_from_the_file():
    chart = time_chart.new_chart(seed=1)
    chart.begin("Torch", 4)
    chart.tick(1)
    chart.next_event()
    edited = chart_files.from_text(chart_files.to_text(replace(chart, steps=chart.steps[:-1])), "f")
    edited.undo()
    again = chart_files.from_text(chart_files.to_text(edited), "f")
    assert (again.clock.now, again.past) == (0, [])


def test_a_chess_move_may_be_followed_by_any_number_of_marks_but_not_broken_by_them():
    match = new_match("chess3d")
    assert match.preview("white", "Ie2-Ie4" + "!" * 9000)["legal"]
    assert not match.preview("white", "Ie2" + "#" * 9000 + "Ie4")["legal"]
