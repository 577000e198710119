"""Charts for the tests, from a dungeon whose residents do not depend on the stocking."""

from grognard.workshop.dungeon.model import Band, Dungeon, Group, Kind, Monsters, Plan
from grognard.workshop.time_chart import new_chart

KINDS = (
    Kind("goblin", "goblins", 3, "2d4", 1, "Warren"),
    Kind("ogre", "ogres", 1, "1", 4, "Warren"),
    Kind("rat", "rats", 0, "5d6", 0.5, "Vermin"),
    Kind("dragon", "dragons", 0, "1", 30, "Alone"),
)


def group(room, placed=False, **bands):
    bands = tuple(Band(kind, heads) for kind, heads in bands.items())
    return Group(room, room, bands, 1, None, placed, "A", ())


LAIRS = (group(3, goblin=8, ogre=1), group(7, rat=9), group(9, placed=True, dragon=1))


def dungeon(groups=LAIRS):
    plan = Plan("The Pit", (), (), ())
    return Dungeon("pit", plan, plan, Monsters(KINDS), groups, (), 0, 0)


def haunted(**options):
    return new_chart(dungeon(), **options)


def met(chart, length):
    """Every event of a run, with the run resumed after each."""
    events = list(chart.tick(length).events)
    while chart.left:
        events += chart.resume().events
    return events
