import random
import sys
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grognard.games.diplomacy import Position
from grognard.games.diplomacy.board import BUILT_IN, built_in
from grognard.games.diplomacy.orders import exact
from grognard.games.diplomacy.reading import LONGEST_TEXT, read_everything, read_orders
from grognard.games.diplomacy.reading.words import KEYWORDS

STANDARD, CRUSADE = built_in("standard"), built_in("crusadomacy")

SPELLINGS = {
    "A par - bur": """A PAR-BUR | a paris to burgundy | Army Paris moves to Burgundy | A(Par)-Bur
        A Par -> Bur | A Par\u2192Bur | A Par \u2014 Bur | A Par=>Bur | A Par m Bur | A Par > Bur
        The army in Paris moves to Burgundy. | Move A Par to Bur | A Par R Bur | A. Par. - Burg.
        A Par retreats to Bur | > > 1. **A Par - Bur** | \u2022 `A\u00a0Par - B\u200bur`
        \u201cA P\u00e2ris - Bur\u201d | [12:03] Ann: A Par - Bur | - A Par - Bur (*bounce*)
        25/12/2026, 09:41 - Ann Lee: A Par - Bur | <ann> A Par - Bur | A Par - Bur: bounced
        France: A Par - Bur (bounced, 1 against 1, with A Mun) | A Par/nc - Bur | + A Par - Bur
        France A Par - Bur | a) A Par - Bur
        \x1b[32mA Par - Bur\x1b[0m
        2) A Par - Bur # as agreed | Hi Tom, A Par - Bur. Thanks!""",
    "par - bur": "par-bur | Paris to Burgundy | move from Paris to Burgundy",
    "A par H": """A Par holds | A Par stands | A Par xxx | Hold A Par | A Par - H | A Par: hold
        A Par, hold | A Par (H)""",
    "F bre - mao": """F Bre-Mid-Atlantic Ocean | F Brest to the Mid Atlantic | F Bre - MID
        F Bre-Mid-Atlantic""",
    "F mao - spa/nc": """F MAO - Spa(nc) | F MAO - Spain north coast | F MAO - spa nc
        F MAO-spa-nc | F MAO - the north coast of Spain | F MAO - spanc | F MAO - Spa/n
        F MAO - Spa (N.C.) | F MAO - Spain (north) | F MAO - Spain, north coast | F MAO-Spa_nc""",
    "F stp/sc - bot": """F StP/s - GoB | F St. Petersburg (south coast) - Gulf of Bothnia
        F stpsc-bot | F St Petersburg sc to Gulf Both | F StP-sc-Bot | F St.P(s) - Bot""",
    "F bla S A rum": "F Black S A Rum | F Black Sea supports A Rum to hold | F Bla (S) A Rum H",
    "A bur S A par": """A Bur S French A Par | A Bur S (France) A Par | A Bur S Fr. A Par
        A Bur support hold A Par | A Bur supports France's army in Paris
        A Bur S A Par (France)""",
    "F lon S eng - wal": "F Lon S English Channel - Wal | F Lon S Eng-Wal",
    "lon S eng - wal": "Lon S English - Wal",
    "A par S mar - bur": "The army at Paris support move to Burgundy from Marseilles",
    "F nth C A lon - bel": """F North Sea convoys English A Lon to Bel | F NTH c A Lon-NTH-Bel""",
    "A lon - bel via convoy": """A Lon - Bel by convoy | A Lon-NTH-Bel | A Lon - Bel via NTH
        A Lon - Bel (via convoy) | A Lon - Bel, via ENG and NTH | A Lon - Bel via ENG, NTH""",
    "Build A par": "build army Paris | A Par B | +A Par | Builds: A Par | Build an army in Paris",
    "Build F stp/nc": "Build a fleet in St Petersburg (nc) | B F StP/n | Build StP/nc fleet",
    "Disband A par": """Remove A Par | destroy A Par | A Par D | A Par OTB | A Par - OTB
        A Par retreats off the board | A Par disbands""",
    "Waive": "waive | Waive build | France waives | waive one build",
    "Waive; Waive": "Waive 2 builds",
    "Build A par; Build F bre": "Build A Par, F Bre | Build A Par and F Bre | A Par B F Bre B",
    "A par - bur; A mar S A par; F bre H": """A Par-Bur, A Mar S A Par, F Bre H
        A Par-Bur. A Mar S A Par. F Bre H. | A Par-Bur A Mar S A Par F Bre H
        1. A Par-Bur 2. A Mar S A Par 3. F Bre H | A Par-Bur / A Mar S A Par / F Bre H""",
    "par - bur; mar S par; bre H": "par-bur mar s par bre h",
    "lon - bel via convoy; nth C lon - bel": "Lon - Bel via NTH, NTH C Lon - Bel",
}
CRUSADING = {
    "A york - lond form": """A York - Lond form | A Yorkshire to London and form
        A York - Lond, forms A/F | A York - Lond to form an army/fleet""",
    "F lond form": "F Lond forms A/F | F Lond holds and forms | F Lond (form)",
    "A/F lond - engl": "AF Lond - ENGL | army/fleet London - the English Channel | a/f lond-engl",
    "A/F engl - nmdy": "A/F ENGL - NORM | A/F Channel - Normandy",
    "A/F mida eliminate": "A/F Mid-Atlantic eliminates its army",
    "F bayo - trip": "F Bay-Trip | F Bay of Tripoli - Tripoli",
    "F mida - sout": "F MIDA - S Atlantic",
    "A ruth S russ": "A Ruth S Russian Principalities",
    "A pari S A bagd": "A Pari S neutral A Bagdad | A Pari S the Holy Roman Empire's A BAGH",
}


def cases(board, table):
    return [
        (board, text.strip(), meant)
        for meant, texts in table.items()
        for text in texts.replace("\n", "|").split("|")
    ]


def read(text, board=STANDARD):
    return "; ".join(str(each.order or each.problem) for each in read_orders(board, text))


@pytest.mark.parametrize(
    ("board", "text", "meant"), cases(STANDARD, SPELLINGS) + cases(CRUSADE, CRUSADING)
)
def test_an_order_is_read_however_it_is_spelt(board, text, meant):
    assert read(text, board) == meant


@pytest.mark.parametrize(
    ("board", "text", "told"),
    [
        (STANDARD, "A Yor - Liv", "'Liv' could be Liverpool or Livonia."),
        (STANDARD, "F Edi - Nor", "North Sea, Norway or Norwegian Sea"),
        (STANDARD, "A Par - Burgandy", "Did you mean Burgundy"),
        (STANDARD, "A Pra - Bur", "Paris"),
        (STANDARD, "F Lon - Noth Sea", "North Sea"),
        (STANDARD, "F MAO - Spa/ec", "Write Spa/nc or Spa/sc"),
        (STANDARD, "A Par", "'Build A Par' or 'Disband A Par'"),
        (STANDARD, "-A Par", "'Build A Par' or 'Disband A Par'"),
        (STANDARD, "A Par Bur", "Put - or S between"),
        (STANDARD, "A Par -", "A province is missing"),
        (STANDARD, "A Par <- Bur", "is not an order"),
        (STANDARD, "A Par S A Mar Bur", "runs on into 'Bur'"),
        (STANDARD, "A Par - Bur or Pic", "runs on into"),
        (STANDARD, "A Par - Bur - Mun", "Burgundy is no sea"),
        (STANDARD, "F Bel S Eng F NTH - Hol", "could be England or a province"),
        (STANDARD, "If Munich moves, A Par - Bur", "no ifs"),
        (STANDARD, "Cancel: A Par - Bur", "no ifs"),
        (STANDARD, "# A Par - Bur", "in a comment"),
        (STANDARD, "Frnace:", "Did you mean France?"),
        (STANDARD, "Thanks and move Paris to Burgundy", "no province"),
        (STANDARD, "Hope you are well", "put # before it"),
        (STANDARD, "hello", "not an order"),
        (STANDARD, "???", "not an order"),
        (CRUSADE, "F Lond - NORT", "North Atlantic Ocean or North Sea"),
        (CRUSADE, "F NORS - NORW", "Norway or Norwegian Sea"),
        (CRUSADE, "F Toul - GULF", "Gulf of Bothnia or Gulf of Lyon"),
        (CRUSADE, "A Dama - ALE", "Aleppo or Alexandria"),
    ],
)
def test_nothing_is_guessed(board, text, told):
    (reading,) = read_orders(board, text)
    assert reading.order is None
    assert told in reading.problem


def test_a_bad_order_spoils_none_beside_it():
    readings = read_orders(STANDARD, "A Par - Bxr, A Mar H F Bre - Nor; A Gas - Spa (or Bur)")
    assert [(each.text, bool(each.order)) for each in readings] == [
        ("A Par - Bxr", False),
        ("A Mar H", True),
        ("F Bre - Nor", False),
        ("A Gas - Spa", True),
        ("or Bur", False),
    ]


MAIL = """From: Ann <ann@example.org>
Subject: Re: Spring 1901

Hi Tom,
Here are my orders for Spring 1901:
## England (Ann)
* F Lon - NTH
* ~~F Edi - Yor~~ F Edi - NWG
**France**
Builds:
A Par

Cheers,
Ann
"""


def test_a_mail_gives_its_orders_with_their_powers_and_lines():
    assert [(r.power, r.line, str(r.order)) for r in read_orders(STANDARD, MAIL)] == [
        ("England", 7, "F lon - nth"),
        ("England", 8, "F edi - nwg"),
        ("France", 11, "Build A par"),
    ]


def test_the_rest_of_a_mail_is_reported_as_passed_over():
    passed = [each.line for each in read_everything(STANDARD, MAIL) if each.passed_over]
    assert passed == [1, 2, 4, 5, 8, 13, 14]


def test_a_misspelt_order_after_a_signature_is_still_a_fault():
    assert "no province" in read("A Par H\nThanks\nAnn\nA Mra - Spx")


@pytest.mark.parametrize("variant", BUILT_IN)
def test_whatever_the_judge_writes_reads_back(variant):
    chance, position, seen = random.Random(5), Position.start(variant), set()
    board = position.situation.board
    for _ in range(12):
        legal = {power: position.legal_orders(power) for power in position.powers}
        for text in {text for own in legal.values() for text in own} - seen:
            seen.add(text)
            order = exact(board, text)
            for spelt in (text.upper(), order.spelt(board.short), order.spelt(board.name)):
                assert [each.order for each in read_orders(board, spelt)] == [order], spelt
        chosen = {
            power: list(
                {text.split()[:2][-1]: text for text in chance.sample(own, len(own))}.values()
            )
            for power, own in legal.items()
        }
        result = position.adjudicate(chosen)
        for report in filter(lambda report: report.parsed, result.reports):
            assert [each.order for each in read_orders(board, str(report))] == [report.parsed]
        position = result.position


@pytest.mark.parametrize("board", [STANDARD, CRUSADE])
def test_every_name_of_every_province_is_read(board):
    for code, province in board.provinces.items():
        for name in (code, province.name, *province.aliases):
            assert read(f"{name} S {name}-{name}", board) == f"{code} S {code} - {code}"


@pytest.mark.parametrize("board", [STANDARD, CRUSADE])
def test_two_neighbours_never_run_together_as_swe_den_might(board):
    for one, near in board.neighbours.items():
        for other in near:
            assert read(f"{one}-{other}", board) == f"{one} - {other}"
            assert read(f"{one} S {one} {other} H", board) == f"{one} S {one}; {other} H"


PIECES = [
    *sorted(KEYWORDS),
    *[
        "par",
        "nth",
        "spa",
        "nc",
        "north",
        "coast",
        "England",
        "of",
        "2",
        ";",
        ",",
        ".",
        "(",
        ")",
        ":",
        "/",
        "+",
        "#",
        "\n",
    ],
]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14).map(" ".join))
def test_any_text_gives_orders_or_problems(text):
    readings = read_orders(STANDARD, text)
    assert bool(readings) == bool(text.strip())
    assert all(bool(each.order) != bool(each.problem) for each in readings)


def lines_run(text):
    ticks, tracer = count(), sys.gettrace()

    def tick(*_):
        next(ticks)
        return tick

    sys.settrace(tick)
    try:
        read_orders(STANDARD, text)
    finally:
        sys.settrace(tracer)
    return next(ticks)


@pytest.mark.parametrize("piece", ["nth-", "nth, ", "par h ", "(", "a:", "England ", "1 ", "+par "])
def test_each_further_piece_of_text_takes_the_same_work(piece):
    lines_run("Par H")
    short, middling, long = (lines_run(f"Par H {piece * n}") for n in (110, 170, 230))
    assert long - middling <= 1.02 * (middling - short)


def test_too_long_a_text_is_refused_whole():
    assert read("A Par H\n" * LONGEST_TEXT) == "Orders may be at most 100,000 characters."
