"""Setting up the defence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count as numbers

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.ogre.actions import Deploy, Move, Place, Placement, Remove
from grognard.games.ogre.board import CENTRAL, NORTH, SOUTH
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.names import piece_name
from grognard.games.ogre.setting import SQUADS_TO_A_HEX, Setting
from grognard.games.ogre.state import DEFENDER, OGRE, POST_ID, Position, State, Unit, code_of
from grognard.kit.words import count

OGRE_KIND = OGRE.lower()
Arrangement = Place | Deploy | Remove | Move


@dataclass
class Muster:
    """A defence being counted, which takes only what the set-up limits allow."""

    setting: Setting
    hexes: dict[str, Placement]
    armour: int = 0
    squads: int = 0
    howitzers: int = 0
    central: int = 0
    has_post: bool = False
    has_ogre: bool = False

    @staticmethod
    def of(setting: Setting, placements: Iterable[Placement]) -> "Muster":
        muster = Muster(setting, {})
        for placement in placements:
            if refusal := muster.refusal(placement):
                raise IllegalAction(refusal)
            muster.add(placement)
        return muster

    def add(self, placement: Placement) -> None:
        kind, place, number = placement.kind, placement.hex, placement.number
        there = self.hexes.get(place)
        self.hexes[place] = Placement(kind, place, number + there.number) if there else placement
        if kind == OGRE_KIND:
            self.has_ogre = True
            return
        self.has_post |= kind == POST
        self.armour += self.setting.kinds[kind].cost * number
        self.squads += number * (kind == INFANTRY)
        self.howitzers += self.setting.is_howitzer(kind)
        if self.setting.board.areas[place] == CENTRAL:
            self.central += self.setting.kinds[kind].attack * number

    def refusal(self, placement: Placement) -> str | None:
        return self.shortage(placement.kind, placement.number) or self._obstacle(placement)

    def hexes_for(self, kind: str, number: int = 1) -> list[str]:
        if self.shortage(kind, number):
            return []
        places = self.setting.board.open
        return [place for place in places if not self._obstacle(Placement(kind, place, number))]

    def shortage(self, kind: str, number: int = 1) -> str | None:
        """Why the force has no room for this, wherever it might go."""
        setting = self.setting
        if number > 1 and kind != INFANTRY:
            return "A hex holds only one vehicle."
        if kind == OGRE_KIND:
            if DEFENDER not in setting.marks:
                return "The defence has no Ogre in this scenario."
            return "The defence has only one Ogre." if self.has_ogre else None
        if kind == POST:
            return "The defence has only one command post." if self.has_post else None
        if kind == INFANTRY:
            squads = setting.data.defender.squads
            too_many = self.squads + number > squads
            return f"The defence has only {count(squads, 'squad')}." if too_many else None
        cost = setting.kinds[kind].cost
        if self.armour + cost > setting.armour_units:
            return (
                f"A {setting.kinds[kind].name} costs {count(cost, 'armour unit')}, and you have "
                f"{setting.armour_units - self.armour} left of {setting.armour_units}."
            )
        if setting.is_howitzer(kind) and self.howitzers == setting.howitzer_cap:
            return f"This game allows at most {count(self.howitzers, 'howitzer')}."
        return None

    def _obstacle(self, placement: Placement) -> str | None:
        setting, kind, place = self.setting, placement.kind, placement.hex
        area, there = setting.board.areas[place], self.hexes.get(place)
        if place in setting.board.craters:
            return f"{place} is a crater, and nothing may stand in one."
        if area == SOUTH:
            return f"{place} is in the South area, where nothing may set up."
        if kind == OGRE_KIND and area != NORTH:
            return "The defending Ogre sets up in the North area."
        if kind == POST and place not in setting.post_hexes:
            if setting.post_is_fixed:
                return f"McCue's ladder puts the command post at {setting.post_hexes[0]}."
            return "Against McCue's Ogre the command post stands on the centre line."
        if there and not kind == there.kind == INFANTRY:
            return f"{place} is taken: a hex holds one vehicle or up to three squads, not both."
        if placement.number + (there.number if there else 0) > SQUADS_TO_A_HEX:
            return "A hex holds at most three squads."
        if area == CENTRAL:
            total = self.central + setting.kinds[kind].attack * placement.number
            if total > (limit := setting.data.defender.central_strength):
                return (
                    f"At most {limit} attack strength may set up in the Central area, "
                    f"and this would make {total}."
                )
        return None


def placements(position: Position, without: Iterable[str] = ()) -> list[Placement]:
    """The defence as it stands."""
    left_out = set(without)
    found = [
        Placement(position.units[names[0]].kind, place, len(kept))
        for place, names in position.stacks().items()
        if (kept := [name for name in names if name not in left_out])
    ]
    if (place := position.ogre_hex(DEFENDER) or "") and OGRE not in left_out:
        found.append(Placement(OGRE_KIND, place))
    return found


def fixed_placements(setting: Setting) -> list[Placement]:
    return [Placement(POST, setting.post_hexes[0])] if setting.post_is_fixed else []


def missing(setting: Setting, position: Position) -> str | None:
    """Why set-up cannot end yet."""
    if POST_ID not in position.units:
        return "Place your command post first."
    if DEFENDER in setting.marks and not position.ogre_on_map(DEFENDER):
        return "Place your Ogre first."
    return None


def muster_after(setting: Setting, position: Position, action: Arrangement) -> Muster:
    """The defence as the action would leave it. Raises IllegalAction if it breaks a limit."""
    if isinstance(action, Deploy):
        fixed = [each for each in fixed_placements(setting) if each not in action.placements]
        return Muster.of(setting, [*action.placements, *fixed])
    if isinstance(action, Place):
        return Muster.of(setting, [*placements(position), action.placement])
    for name in action.units:
        if name not in position.units and not (name == OGRE and position.ogre_on_map(DEFENDER)):
            raise IllegalAction(f"{name} is not on the map.")
    rest = placements(position, without=action.units)
    if isinstance(action, Move):
        moved = [Placement(code_of(name), action.hex) for name in action.units]
        return Muster.of(setting, [*rest, *moved])
    if POST_ID in action.units and setting.post_is_fixed:
        raise IllegalAction(f"McCue's ladder puts the command post at {setting.post_hexes[0]}.")
    return Muster.of(setting, rest)


def offered(setting: Setting, position: Position) -> Iterator[Place]:
    muster = Muster.of(setting, placements(position))
    for kind in (*setting.kinds, OGRE_KIND):
        for place in muster.hexes_for(kind):
            yield Place(Placement(kind, place))


def arrange(setting: Setting, state: State, action: Arrangement, referee: Referee) -> None:
    if isinstance(action, Deploy):
        wanted = muster_after(setting, state, action).hexes.values()
        _lift(setting, state, [*state.units, OGRE])
        for placement in wanted:
            _put(state, placement)
        text = "The defence deploys." if action.placements else "The map is cleared."
    elif isinstance(action, Place):
        names = _put(state, action.placement)
        text = f"Placed {piece_name(setting, DEFENDER, names)} at {action.placement.hex}."
    elif isinstance(action, Remove):
        _lift(setting, state, action.units)
        text = f"Removed {', '.join(action.units)}."
    else:
        for name in action.units:
            _put(state, Placement(code_of(name), action.hex), name)
        text = f"Shifted {piece_name(setting, DEFENDER, action.units)} to {action.hex}."
    state.sort_units()
    referee.announce("set-up", text)


def _lift(setting: Setting, state: State, names: Iterable[str]) -> None:
    for name in names:
        if name != OGRE:
            del state.units[name]
        elif DEFENDER in state.ogres:
            state.ogres[DEFENDER] = setting.new_ogre(DEFENDER)


def _put(state: State, placement: Placement, name: str | None = None) -> list[str]:
    kind, place = placement.kind, placement.hex
    if kind == OGRE_KIND:
        state.ogres[DEFENDER] = replace(state.ogres[DEFENDER], hex=place, status="active")
        return [OGRE]
    free = (each for n in numbers(1) if (each := f"{kind.upper()}{n}") not in state.units)
    names = [name or (POST_ID if kind == POST else next(free)) for _ in range(placement.number)]
    state.units.update(dict.fromkeys(names, Unit(kind, place)))
    return names
