import random

import pytest

from grognard.engine.errors import SetupError
from grognard.games.diplomacy import Position
from grognard.games.diplomacy.game import GAME
from grognard.workshop.judge.position_reader import is_position, read_position
from grognard.workshop.judge.position_writer import position_text
from grognard.workshop.judge.setting import Setting, start


def read(text):
    return Position(read_position(text, "p.txt").now)


def random_orders(position, chance):
    """Supports for moves that were really ordered, or nothing would ever be dislodged."""
    orders = {}
    for power in position.powers:
        legal = position.legal_orders(power)
        chance.shuffle(legal)
        moves = [each for each in legal if " S " not in each and " C " not in each]
        own = {each.split()[:2][-1]: each for each in moves} if position.phase[-1] != "A" else {}
        for each in legal:
            unit, _, aided = each.partition(" S ")
            if " - " in aided and aided in own.values():
                own[unit.split()[1]] = each
        orders[power] = list(own.values()) or legal
    return orders


@pytest.mark.parametrize("name", GAME.scenarios)
def test_every_position_of_a_game_reads_back_exactly(name):
    scenario, chance, labels = GAME.scenarios[name], random.Random(3), set()
    position = Position(start(scenario).now)
    for _ in range(70):
        text = position_text(Setting(scenario, position.situation))
        assert is_position(text)
        assert read(text) == read(text.upper()) == position
        assert position_text(read_position(text, "p.txt")) == text
        labels.update(text.split())
        position = position.adjudicate(random_orders(position, chance)).position
    assert {"Dislodged:", "Winter"} <= labels
    assert name == "standard" or {"Tenure:", "Homes:"} <= labels


MIXED = """Variant: crusadomacy
Option: eliminate_at_sea = yes
Phase: Fall 1162, retreats
Winner: France

England
  Units: A ENGL, A/F Corn
  Dislodged: F Flan to NORS
  Centres: none

France
  Units: F ENGL
  Dislodged: A Flan to NORS
"""


def test_army_fleets_options_and_a_winner_read_back():
    setting = read_position(MIXED, "p.txt")
    again = read_position(position_text(setting), "p.txt")
    assert Position(again.now) == Position(setting.now)
    assert (again.now.winner, again.now.board.may_eliminate) == ("France", True)
    assert again.now.retreats["flan"][:2] == ("France", "A/F")
    assert (again.now.commander("engl"), again.now.kind("corn")) == ("France", "A/F")


def test_a_position_may_be_typed_loosely():
    position = read(
        "# after the stab\nTURN: autumn 1903\nRussia: fleet St. Petersburg north coast;\n"
        "  army Warsaw and A Mos\n  supply centers = Moscow stp Berlin\n**Germany**\nunits: none"
    )
    assert position.phase == "F1903M"
    assert [unit.place for unit in position.units] == ["mos", "war", "stp/nc"]
    assert position.centers["Russia"] == ["ber", "mos", "stp"]
    assert position.centers["Germany"] == ["kie", "mun"]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("France\nUnits: A Pariss", "line 3: There is no province 'Pariss'. Did you mean Paris"),
        ("France\nUnits: A Par\nFrnace", "line 4: .* Did you mean France"),
        ("France: Par", "line 2: Say whether the unit in Paris is A or F"),
        ("France: F Spa", "line 2: A fleet in Spain needs its coast"),
        ("France: A Par\nItaly: A Par", "line 3: There are too many units in Paris"),
        ("France: A NTH", "line 2: An army cannot be alone at sea"),
        ("France\nCentres: Bur", "line 3: Burgundy is not a supply centre"),
        ("France\nCentres: Spa\nItaly\nCentres: Spa", "line 5: Spain is given to France"),
        ("Units: A Par", "line 2: .* under no power's name"),
        ("France\nDislodged: A Par to Mun", "line 3: Munich is out of its reach"),
        ("France\nDislodged: A Par to Bur", "line 1: .* must be a retreat phase"),
        ("France\nTenure: Spa 1", "line 3: No years are counted for Spain"),
        ("Phase: Fall 1901", "line 2: the phase is given twice"),
        ("Variant: mine.toml", "line 2: .* Give its file as the scenario"),
    ],
)
def test_a_fault_in_a_position_is_given_its_line(lines, told):
    with pytest.raises(SetupError, match=f"p.txt, {told}"):
        read(f"Phase: Spring 1901\n{lines}")
