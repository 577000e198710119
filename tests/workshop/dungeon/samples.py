"""Small maps and tables."""

from grognard.workshop.dungeon import read_map, read_monsters

TABLE = """\
name,plural,frequency,number,power,faction,digs,motives,friends,enemies
orc,,3,2d6,1,Horde,no,lair,Wolves,Elves
wolf,,1,1d6,1.5,Wolves,no,prey,,
elf,,2,1d6+2,2,Elves,no,,,
mole,,2,2d6+3,1,Moles,yes,,,Elves; Wolves
bear,,1,1,6,,no,water food,,
"""
CHAIN = """\
title: The Chain
#################
#...#...#...#...#
E.1.+.2.+.3.+.4.#
#...#...#...#...#
#################
"""
MINE = """\
title: The Old Mine

###################
#.....#######..$..#
#..1..+.....+..2..#
#.....###.###.....#
###.#####.#####S###
  #.#  ##+###.....#
###.####....#..4..#
E......+.3~~#..*..#
########..~~#.....#
       ############

2: Pay office; 2 elves
3: Sump; food; The ladder is rotten.
"""


def plan(text):
    return read_map(text.encode(), name="m.map")


def monsters(text=TABLE):
    return read_monsters(text.encode(), name="t.csv")
