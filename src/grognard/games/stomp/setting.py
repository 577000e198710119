"""A scenario with its options applied: all that stays the same through one match."""

from math import lcm

from grognard.engine.codec import Json
from grognard.engine.errors import DataError
from grognard.engine.game import Terms
from grognard.engine.options import Option
from grognard.games.stomp.data import CLEAR, NO_LIMIT, POND, TREE, ScenarioData
from grognard.games.stomp.garden import shared_garden
from grognard.games.stomp.state import Position
from grognard.kit import scenario_data


def read_data(data: dict[str, Json]) -> ScenarioData:
    return scenario_data.read(ScenarioData, data)


def options_for(data: ScenarioData) -> tuple[Option, ...]:
    fingers = Option(
        "spear_fingers",
        "Fingers in a spear contest",
        "A spear goes in once in so many tries. More fingers favour the giant.",
        data.fingers.spear,
        low=2,
        high=6,
    )
    if not data.lasers:
        return (fingers,)
    shots = Option(
        "cannon_shots",
        "Cannon shots",
        "Give a less experienced giant more.",
        data.lasers.cannon_shots,
        high=9,
    )
    reach = Option(
        "laser_range",
        "Laser range",
        f"In hexes. Morrison sets no limit: for that, choose {NO_LIMIT}.",
        data.lasers.range,
        low=1,
        high=NO_LIMIT,
    )
    return fingers, shots, reach


class Setting:
    def __init__(self, terms: Terms) -> None:
        self.data = data = read_data(terms.scenario_data)
        self.garden = shared_garden(data.garden)
        self.spear_fingers: int = terms.options["spear_fingers"]
        self.cannon_shots: int = terms.options.get("cannon_shots", 0)
        camp, lasers = data.camp, data.lasers
        self.moves = {
            f"{'DWARF' if camp and move == camp.move else 'ELF'}{number}": move
            for number, move in enumerate(data.elves.moves, 1)
        }
        """Every elf and dwarf by name, in order."""
        self.dwarves = frozenset(name for name in self.moves if name.startswith("DWARF"))
        self.gunners = frozenset(
            name for name, move in self.moves.items() if lasers and move == lasers.move
        )
        self.laser_range: int = terms.options.get("laser_range", 0)
        self.whole_pit = lcm(*range(1, camp.entrance)) if camp else 1
        self.wall_turns = camp.wall * camp.extension if camp else 0
        self.open_edge = tuple(h for h in self.garden.edge if self.garden.ground[h] != POND)
        try:
            self._check_hexes()
        except DataError as error:
            raise error.under("scenario_data") from None

    def ground(self, position: Position) -> dict[str, str]:
        """Every hex's sign as it now is. It must not be changed."""
        printed = self.garden.ground
        return printed | dict.fromkeys(position.blasted, CLEAR) if position.blasted else printed

    def _check_hexes(self) -> None:
        garden, giant = self.garden, self.data.giant
        pieces = {"left": giant.left, "right": giant.right, "club": (giant.club,)}
        taken: set[str] = set()
        for key, places in pieces.items():
            for place in places:
                if place not in garden.hexes or place in garden.edge or place in taken:
                    raise DataError(f"{place} is not a free hex away from the wall", "giant", key)
                taken.add(place)
        for key in ("left", "right"):
            heel, toe = pieces[key]
            if toe not in garden.neighbours[heel]:
                raise DataError("must be two hexes side by side", "giant", key)
            if TREE in (garden.ground[heel], garden.ground[toe]):
                raise DataError("may not stand in a tree", "giant", key)
        if min(garden.ranges(a)[b] for a in giant.left for b in giant.right) > giant.straddle:
            raise DataError("is less than the gap between his feet", "giant", "straddle")
        if len(self.open_edge) < len(self.moves):
            raise DataError(f"has room for only {len(self.open_edge)} elves by the wall", "garden")
        for number, placing in enumerate(self.data.placings):
            if unknown := set(placing.around) - garden.hexes.keys():
                raise DataError(f"{min(unknown)} is not in the garden", "placings", number)
