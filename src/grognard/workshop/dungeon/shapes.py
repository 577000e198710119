"""The rooms that the builders make: their shapes, their names and what is left in them."""

from grognard.workshop.dungeon.digging import Shape, block
from grognard.workshop.dungeon.model import FLOOR, FOOD, PILLAR, WATER, Room
from grognard.workshop.dungeon.rolls import Rolls
from grognard.workshop.dungeon.site import beside

_STYLES = {"cell": 6, "chamber": 7, "hall": 2, "round": 2, "cross": 1, "bent": 2, "cave": 3}
_USES = {
    "cell": (
        ("Cell", "Someone has scratched a tally of days on the wall."),
        ("Guardroom", "A bench, an empty rack and a dicing board."),
        ("Vestry", "Pegs line the wall. One still holds a robe."),
        ("Porter's lodge", "A bell wire runs up into the roof."),
        ("Lamp room", "The floor is slick with old oil."),
        ("Tomb", "The lid of the coffin lies beside it."),
        ("Anchorite's cell", "The only window is a slot for food."),
        ("Shrine", "A headless idol holds out a bowl."),
        ("Rope store", "Every coil has rotted through."),
        ("Toll booth", "A board lists charges in a dead coinage."),
        ("Map room", "The table is cut with a plan of somewhere else."),
        ("Oubliette", "A grating covers a pit in the floor."),
        ("Privy", "A cold draught rises from the shaft."),
    ),
    "chamber": (
        ("Barracks", "The bunks have been broken up for firewood."),
        ("Forge", "The anvil was too heavy to steal."),
        ("Library", "Damp has turned the books to grey pulp."),
        ("Armoury", "Nothing is left but spear shafts and rust."),
        ("Counting house", "A pair of scales hangs from a beam."),
        ("Kennels", "Chains are stapled to the walls."),
        ("Refectory", "The long table is still laid."),
        ("Still room", "Glass crunches underfoot."),
        ("Ossuary", "The bones are sorted by size."),
        ("Mason's shop", "A statue stands half freed from its block."),
    ),
    "hall": (
        ("Great hall", "Rags of banners hang between the pillars."),
        ("Throne room", "The seat has been turned to face the wall."),
        ("Hall of oaths", "Names are cut into every pillar."),
    ),
    "round": (
        ("Rotunda", "A whisper carries right round the wall."),
        ("Council room", "Stone seats make a ring. One is split."),
        ("Star chamber", "The dome is set with chips of glass."),
    ),
    "cross": (
        ("Chapel", "The altar is bare, and oddly free of dust."),
        ("Crypt", "Each arm holds a stone sleeper."),
    ),
    "bent": (
        ("Gallery", "The portraits have all lost their eyes."),
        ("Dormitory", "Straw lies ankle deep."),
        ("Winch room", "A great chain goes down through the floor."),
    ),
    "cave": (
        ("Cavern", "The roof is lost in shadow."),
        ("Old quarry", "Wedges still stand in the rock."),
        ("Crystal grotto", "One light is thrown back as a thousand."),
        ("Rockfall", "Half the floor is rubble, and the roof creaks."),
        ("Bat cave", "The floor is soft, and it stinks."),
    ),
    "water": (
        ("Cistern", "The water is black and very cold."),
        ("Wash house", "The troughs are furred with lime."),
        ("Spring", "A tin cup hangs on a chain."),
        ("Sunken pool", "Steps go down under the surface."),
    ),
    "food": (
        ("Cheese loft", "The rinds have kept the worst out."),
        ("Granary", "Some of the jars are still sealed."),
        ("Mushroom beds", "The crop has run wild."),
        ("Salt store", "Barrels of fish, as hard as wood."),
    ),
}
_PLACES = ("Vaults", "Halls", "Delvings", "Undercroft", "Cellars", "Deeps", "Galleries")
_FIRSTS = ("Ash", "Crow", "Harrow", "Mire", "Thorn", "Gall", "Rook", "Cinder", "Wither", "Hoar")
_LASTS = ("fell", "mere", "gate", "holt", "barrow", "scar", "wick", "combe", "stead", "crag")


def title(rolls: Rolls) -> str:
    return f"The {rolls.choice(_PLACES)} of {rolls.choice(_FIRSTS)}{rolls.choice(_LASTS)}"


def any_shape(rolls: Rolls, narrowest: int) -> tuple[str, Shape]:
    """A style, and a room in it that is wide enough to hold its number."""
    style = rolls.weighted(list(_STYLES), list(_STYLES.values()))
    match style:
        case "cell":
            return style, block(rolls.between(narrowest, 4), rolls.between(3, 4))
        case "chamber":
            return style, block(rolls.between(4, 7), rolls.between(4, 6))
        case "hall":
            length = rolls.choice((7, 9, 11))
            pillars = {(x, y): PILLAR for x in range(1, length, 2) for y in (1, 5)}
            hall = block(length, 7) | pillars
            return style, hall if rolls.roll() > 2 else {(y, x): m for (x, y), m in hall.items()}
        case "round":
            side = rolls.choice((5, 7))
            shape = block(side, side - 4, 0, 2) | block(side - 4, side, 2)
            return style, shape | block(side - 2, side - 2, 1, 1) if side > 5 else _cross(5)
        case "cross":
            return style, _cross(7)
        case "bent":
            width, height = rolls.between(5, 8), rolls.between(5, 7)
            left, top = rolls.choice((0, width - 3)), rolls.choice((0, height - 3))
            return style, block(width, 3, 0, top) | block(3, height, left)
    cave = block(4, 3)
    for _ in range(rolls.between(4, 7)):
        x, y = rolls.choice(list(cave))
        cave |= block(rolls.between(2, 4), rolls.between(2, 3), x - 1, y - 1)
    return style, cave


def _cross(side: int) -> Shape:
    return block(side, 3, 0, side // 2 - 1) | block(3, side, side // 2 - 1)


def furnished(shape: Shape, rolls: Rolls) -> Shape:
    """With a pool or with stores, now and then."""
    floor = [square for square in shape if shape[square] == FLOOR]
    inner = [square for square in floor if all(other in shape for other in beside(square))]
    luck = rolls.roll(10)
    if luck == 1 and inner:
        spring = rolls.choice(inner)
        pool = block(2, 2, *spring) | block(2, 2, spring[0] - 1, spring[1] - 1)
        return shape | {square: WATER for square in pool if square in inner}
    return shape | {floor[0]: FOOD} if luck == 2 else shape


class Uses:
    """Deals each style's names like cards, so that none repeats before it must."""

    def __init__(self, rolls: Rolls) -> None:
        self._rolls = rolls
        self._decks: dict[str, list[tuple[str, str]]] = {}

    def of(self, room: Room, style: str) -> tuple[str, str]:
        style = next((tag for tag in room.tags if tag in _USES and style != "hall"), style)
        if not self._decks.get(style):
            self._decks[style] = self._rolls.shuffled(_USES[style])
        return self._decks[style].pop()
