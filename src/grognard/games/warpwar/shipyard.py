"""The build step: new ships, ground defences, repair and resupply."""

from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.warpwar import ground
from grognard.games.warpwar.actions import Build, Buy, Muster, Repair
from grognard.games.warpwar.data import Force
from grognard.games.warpwar.owning import own_record
from grognard.games.warpwar.setting import MOST_SHIPS, Setting, side_name
from grognard.games.warpwar.ships import MISSILES_A_POINT, Part, Parts, Record, Ship, missile_points
from grognard.games.warpwar.state import ELDON, ENEMY, RESERVE, Position, State, View
from grognard.kit.words import count, listed, sentence

Purchase = Build | Muster | Buy | Repair

_MOST_URGENT: tuple[Part, ...] = ("pd", "beam", "tubes", "screen", "racks")


def may_build_ships(position: Position) -> bool:
    return position.active != ELDON or position.turn == 1


def saves(setting: Setting, side: str) -> bool:
    """Whether build points that are not spent at once are kept."""
    return bool(setting.campaign.income) if setting.on_map else side == ELDON


def has_nothing(view: View) -> bool:
    return not (view.fleet(view.side) or (view.side == ELDON and view.ground.guns))


def free_bases(setting: Setting, position: Position) -> list[str]:
    """The active side's bases that have no enemy ship on them."""
    side = position.active
    return [at for at in setting.bases(position, side) if not position.fleet(ENEMY[side], at)]


def cost(setting: Setting, position: Position, purchase: Purchase) -> int:
    match purchase:
        case Build(is_warpship, parts):
            return setting.cost(parts, is_warpship)
        case Buy(guns, missiles):
            costs = setting.data.costs
            return guns * costs.gun - (-missiles // costs.ground_missiles)
        case Muster():
            return sum(cost(setting, position, each) for each in items(setting, position, purchase))
        case Repair():
            return _repair_cost(
                position, sum(repairs(setting, position, purchase).values(), Parts())
            )


def check(setting: Setting, view: View, purchase: Purchase) -> None:
    match purchase:
        case Build():
            _check_build(setting, view, purchase)
        case Buy():
            _check_buy(view, purchase)
        case Muster():
            for each in (force := items(setting, view, purchase)):
                check(setting, view, each)
            _check_room(view, sum(isinstance(each, Build) for each in force))
        case Repair():
            _check_repair(setting, view, purchase)
    if (price := cost(setting, view, purchase)) > (points := view.points[view.side]):
        raise IllegalAction(f"That costs {count(price, 'build point')}, and you have {points}.")


def purchase(setting: Setting, state: State, action: Purchase, referee: Referee) -> None:
    if isinstance(action, Muster):
        for each in items(setting, state, action):
            purchase(setting, state, each, referee)
        return
    price, side = cost(setting, state, action), state.active
    match action:
        case Build():
            text = _build(setting, state, action, referee)
        case Buy(guns, missiles):
            state.ground = ground.bought(state.ground, setting.tech(state.turn), guns, missiles)
            text = f"Eldon buys {ground_defences(action)}"
        case Repair():
            text = _repair(state, repairs(setting, state, action))
    state.points[side] -= price
    referee.confide((setting.seat_of(state, side),), "purchase", f"{text}, for {price} BP.")


# New ships


def forces(setting: Setting, side: str) -> list[Force]:
    return [force for force in setting.data.forces if force.side in ("", side)]


def items(setting: Setting, position: Position, muster: Muster) -> list[Build | Buy]:
    offered = forces(setting, position.active)
    force = next((each for each in offered if each.name == muster.name), None)
    if force is None:
        names = ", ".join(each.name for each in offered) or "none"
        raise IllegalAction(f"There is no such ready-made force. Choose from: {names}.")
    designs = [setting.data.designs[name] for name in force.ships]
    defences = [Buy(force.guns, force.missiles)] if force.guns or force.missiles else []
    return [*(Build(each.warpship, each.parts) for each in designs), *defences]


def _check_build(setting: Setting, view: View, build: Build) -> None:
    if not may_build_ships(view):
        raise IllegalAction("Eldon can build ships only from his first allotment.")
    if build.is_warpship and not setting.on_map:
        raise IllegalAction("Every ship here is a systemship.")
    if not build.is_warpship and setting.on_map and not setting.campaign.systemships:
        raise IllegalAction("This scenario has warpships only.")
    if not build.parts:
        raise IllegalAction("A ship needs at least one part, such as “pd 5”.")
    if build.parts.racks and not build.is_warpship:
        raise IllegalAction("Only a warpship can have racks.")
    if setting.is_wrecked(build.parts):
        raise IllegalAction("In the solitaire game a ship with no power/drive counts as destroyed.")
    _check_room(view, 1)
    if not setting.on_map:
        if build.at:
            raise IllegalAction("There is no map here, so leave out where it is built.")
    elif build.at and build.at not in setting.bases(view, view.side):
        raise IllegalAction(f"{setting.map.called(build.at)} is not one of your bases.")
    elif not (free := free_bases(setting, view)) or (build.at and build.at not in free):
        raise IllegalAction("You cannot build at a base with an enemy ship on it.")


def _check_room(view: View, ships: int) -> None:
    if len(view.fleet(view.side)) + ships > MOST_SHIPS:
        raise IllegalAction(f"A side may have at most {MOST_SHIPS} ships.")


def commission(setting: Setting, state: State, ship: Ship, parts: Parts) -> str:
    """Put a new ship in the game, and give its name."""
    letters = ship.side[0].upper() + (ship.kind[0].upper() if setting.on_map else "")
    state.numbers[letters] = state.numbers.get(letters, 0) + 1
    name = f"{letters}{state.numbers[letters]}"
    state.ships[name] = replace(ship, tech=setting.tech(state.turn))
    state.records[name] = Record(parts, parts)
    state.sort_ships()
    return name


def _build(setting: Setting, state: State, build: Build, referee: Referee) -> str:
    side = state.active
    if setting.on_map:
        at = build.at or free_bases(setting, state)[0]
    else:  # opening forces stay out of sight until both are built
        at = "" if state.turn == 1 else RESERVE
    ship = Ship(side, at, build.is_warpship)
    name = commission(setting, state, ship, build.parts)
    if at:
        where = f"at {setting.map.called(at)}" if setting.on_map else "in reserve"
        referee.announce(
            "build", sentence(f"a new {ship.kind} for {side_name(side)}: {name}, {where}.")
        )
    return f"{name} is built with {build.parts.shorthand}"


# Ground defences


def _check_buy(view: View, buy: Buy) -> None:
    if view.side != ELDON:
        raise IllegalAction("Only Eldon has ground defences.")
    if not (buy.guns or buy.missiles):
        raise IllegalAction("Say how many guns or missiles to buy.")
    if sum(view.ground.missiles) + buy.missiles > ground.MOST_MISSILES:
        raise IllegalAction(f"The planet can hold {ground.MOST_MISSILES:,} missiles.")
    if view.ground.guns + buy.guns > ground.MOST_GUNS:
        raise IllegalAction(f"The planet can hold {ground.MOST_GUNS:,} guns.")


def ground_defences(buy: Buy) -> str:
    amounts = ((buy.guns, "ground gun"), (buy.missiles, "ground missile"))
    return listed(count(number, noun) for number, noun in amounts if number)


# Repair and resupply


def in_dock(setting: Setting, position: Position) -> list[str]:
    """The active side's ships that lack something, and can be given it."""
    side = position.active
    if setting.on_map and not setting.campaign.income:
        return []
    return [
        name
        for name in position.fleet(side)
        if position.records[name].now != position.records[name].built
        and (not setting.on_map or position.where(name) in setting.bases(position, side))
    ]


def repairs(setting: Setting, position: Position, repair: Repair) -> dict[str, Parts]:
    """What each ship gets. Where points run short, power comes first and missiles last."""
    if repair.parts:
        return {repair.ship: repair.parts}
    names = [repair.ship] if repair.ship else in_dock(setting, position)
    lacks = {name: position.records[name].built - position.records[name].now for name in names}
    given, points = dict.fromkeys(names, Parts()), position.points[position.active]
    for part in _MOST_URGENT:
        for name in names:
            amount = min(points, lacks[name][part])
            given[name], points = given[name].plus(part, amount), points - amount
    missiles = points * MISSILES_A_POINT + position.spare_missiles
    for name in names:
        amount = min(missiles, lacks[name].missiles)
        given[name], missiles = given[name].plus("missiles", amount), missiles - amount
    return {name: parts for name, parts in given.items() if parts}


def _repair_cost(position: Position, parts: Parts) -> int:
    return replace(parts, missiles=max(0, parts.missiles - position.spare_missiles)).points


def _check_repair(setting: Setting, view: View, repair: Repair) -> None:
    if setting.on_map and not setting.campaign.income:
        raise IllegalAction("This scenario has no repair or resupply.")
    if name := repair.ship:
        record = own_record(view, name)
        if record.now == record.built:
            raise IllegalAction(f"{name} lacks nothing.")
        if name not in in_dock(setting, view):
            raise IllegalAction(f"{name} must begin the turn on one of your bases to be repaired.")
        if not repair.parts.fits(lacks := record.built - record.now):
            raise IllegalAction(f"A ship cannot outgrow its design, and {name} lacks only {lacks}.")
    elif not in_dock(setting, view):
        raise IllegalAction("You have no ship that needs repair and can have it.")
    if not repairs(setting, view, repair):
        raise IllegalAction("You have no build points left.")


def _repair(state: State, given: dict[str, Parts]) -> str:
    for name, parts in given.items():
        state.records[name] = replace(state.records[name], now=state.records[name].now + parts)
    short = sum(parts.missiles for parts in given.values()) - state.spare_missiles
    state.spare_missiles = missile_points(max(0, short)) * MISSILES_A_POINT - short
    return listed(f"{name} gets back {parts.shorthand}" for name, parts in given.items())
