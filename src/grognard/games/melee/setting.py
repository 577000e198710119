"""A scenario's data and options, vetted and made ready for play."""

from collections.abc import Iterator
from contextlib import contextmanager

from grognard.engine.codec import Json
from grognard.engine.errors import DataError
from grognard.engine.game import Terms
from grognard.engine.options import Option
from grognard.games.melee import designs, roster
from grognard.games.melee.arena import arena_of
from grognard.games.melee.data import Design, Entrant, ScenarioData, Side
from grognard.kit import scenario_data

FIGHTS_TO_LEARN = 3
"""Before a hive knows to dodge missiles."""


def read_data(data: dict[str, Json]) -> ScenarioData:
    return scenario_data.read(ScenarioData, data)


def options_for(data: ScenarioData) -> tuple[Option, ...]:
    help_with_light = "Shadow costs 4 DX and darkness 6, but Hymenopterans lose only 2."
    options = [
        Option("light", "Light", help_with_light, data.light, ("light", "shadow", "darkness"))
    ]
    if data.bout != "raid":
        kinds = "To the death nobody may leave. Practice has half damage and no missiles."
        options.append(
            Option("bout", "Kind of bout", kinds, data.bout, ("arena", "death", "practice"))
        )
    kinds_here = {entrant.kind for side in data.sides for entrant in side.figures}
    if any(kind in data.kinds and data.kinds[kind].family == "hive" for kind in kinds_here):
        pool = "Scales stop so many hits in a whole turn, as printed, and not from each attack."
        half = "A Charge Attack may use only half of the charge MA."
        options += [
            Option("scales_per_turn", "Scales per turn", pool, False),
            Option("short_charges", "Short charges", half, False),
        ]
    return tuple(options)


class Setting:
    def __init__(self, terms: Terms) -> None:
        self.data = data = read_data(terms.scenario_data)
        self.arena = arena_of(data.floor)
        self.seats = tuple(side.name for side in data.sides)
        self.sides = dict(zip(self.seats, data.sides, strict=True))
        self.bout: str = terms.options.get("bout", data.bout)
        self.light: str = terms.options.get("light", data.light)
        self.scales_per_turn = bool(terms.options.get("scales_per_turn"))
        self.short_charges = bool(terms.options.get("short_charges"))
        self._vet()
        self.roster = roster.read(data, terms.from_shelf)
        self.hive_dodges = data.hive_fights + self.roster.hive_fights >= FIGHTS_TO_LEARN
        self.for_hire: dict[str, Design] = {}
        """By name in small letters: the player's own fighters, and then the ready-made."""
        for design in (*self.roster.fighters, *data.ready_made):
            self.for_hire.setdefault(design.name.lower(), designs.completed(data, design))
        self.conjurers = {
            side.name for side in data.sides if any(e.nature != "real" for e in side.figures)
        }
        """The sides that have an image or an illusion. That much is no secret."""

    def enemy(self, seat: str) -> str:
        return self.seats[seat == self.seats[0]]

    def title(self, seat: str) -> str:
        return self.sides[seat].title or seat.title()

    def entrance(self, seat: str) -> tuple[str, ...]:
        return self.arena.entrances[self.seats.index(seat)]

    def is_hive(self, seat: str) -> bool:
        return any(self.data.kinds[e.kind].family == "hive" for e in self.sides[seat].figures)

    def _vet(self) -> None:
        data, names = self.data, set[str]()
        if len(self.sides) < len(data.sides):
            raise DataError("must differ from the other side's", "sides", 1, "name")
        for label, kind in data.kinds.items():
            if kind.weapon and kind.weapon not in data.weapons:
                raise DataError("is not among the weapons", "kinds", label, "weapon")
            if kind.family == "folk" and (kind.size > 1 or kind.points < kind.st + kind.dx):
                raise DataError("as folk, must take one hex and have points enough", "kinds", label)
            if kind.family == "folk" and "mount" in kind.traits:
                raise DataError("cannot make folk into mounts", "kinds", label, "traits")
        for label in sorted(data.shields.keys() | data.armour.keys()):
            if sum(label in table for table in (data.weapons, data.shields, data.armour)) > 1:
                key = "shields" if label in data.shields else "armour"
                raise DataError("is the name of something else too", key, label)
        for number, design in enumerate(data.ready_made):
            with _at("ready_made", number):
                if data.kinds[designs.completed(data, design).kind].family != "folk":
                    raise DataError("must be one of the folk", "kind")
        for index, side in enumerate(data.sides):
            for number, entrant in enumerate(side.figures):
                with _at("sides", index, "figures", number):
                    designs.completed(data, entrant)
                    if entrant.name.lower() in names:
                        raise DataError("is that of another figure", "name")
                    names.add(entrant.name.lower())
            for number, entrant in enumerate(side.figures):
                with _at("sides", index, "figures", number):
                    self._vet_entrant(side, entrant)
            if all(entrant.nature != "real" for entrant in side.figures):
                raise DataError("must include one that is real", "sides", index, "figures")

    def _vet_entrant(self, side: Side, entrant: Entrant) -> None:
        friends, kinds = {each.name: each for each in side.figures}, self.data.kinds
        if entrant.place and entrant.place not in self.arena.hexes:
            raise DataError("is not a hex of the floor, such as F9", "place")
        maker = friends.get(entrant.maker)
        if entrant.maker and not (maker and maker.nature == "real" and entrant.nature != "real"):
            raise DataError("must be a real figure of the side, for an image or illusion", "maker")
        if side.places and entrant.nature != "real":
            raise DataError("must be real, on a side that the player musters", "nature")
        if entrant.mount:
            mount = friends.get(entrant.mount)
            if not mount or "mount" not in kinds[mount.kind].traits or mount.mount:
                raise DataError("must be a figure of the side that can be ridden", "mount")
            if "image" in (entrant.nature, mount.nature) and entrant.nature != mount.nature:
                raise DataError("must be an image if the rider is one, and only then", "mount")
            riders = [each for each in side.figures if each.mount == entrant.mount]
            if kinds[entrant.kind].size > 1 or len(riders) > 1:
                raise DataError("can carry only one rider, of one hex", "mount")


@contextmanager
def _at(*path: str | int) -> Iterator[None]:
    try:
        yield
    except DataError as error:
        raise error.under(*path) from None
