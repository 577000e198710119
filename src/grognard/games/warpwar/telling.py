"""A round of combat in words, with the facts that a table animates."""

from collections.abc import Sequence

from grognard.engine.codec import Json
from grognard.engine.events import Referee
from grognard.games.warpwar.gunnery import Blow, Shot
from grognard.games.warpwar.orders import GUNS, Guns, Launch, Order, Plan, Salvo
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import Position
from grognard.kit.words import count, listed, sentence

_VERBS = {"attack": "attacks", "dodge": "dodges", "retreat": "retreats"}


def order_in_words(order: Order) -> str:
    if order.tactic == "ram":
        return f"{order.ship} rams {order.target} at drive {order.drive}"
    clauses = [
        f"{order.ship} {_VERBS[order.tactic]} at drive {order.drive}",
        f"beam {order.beam} on {_called(order.target)}" if order.beam else "",
        f"screen {order.screen}" if order.screen else "",
        *_salvos_in_words(order.salvos),
        order.load and f"loading {order.load}",
        order.drop and f"dropping {order.drop}",
    ]
    return ", ".join(filter(None, clauses))


def guns_in_words(guns: Guns, own_ships: Sequence[str]) -> str:
    shares = [
        f"{b.count} {'feeding' if b.target in own_ships else 'on'} {b.target}"
        for b in guns.batteries
    ]
    return f"Ground guns: {listed(shares)}" if shares else "The ground guns hold their fire"


def launch_in_words(launch: Launch) -> str:
    return f"From the ground, {listed(_salvos_in_words(launch.salvos) or ['no missile'])}"


def _salvos_in_words(salvos: tuple[Salvo, ...]) -> list[str]:
    volleys = []
    for target in dict.fromkeys(salvo.target for salvo in salvos):
        own = [salvo for salvo in salvos if salvo.target == target]
        speeds = [
            f"{s.speed} (\N{MULTIPLICATION SIGN}{s.count})"
            if s.count > 1 < len(own)
            else str(s.speed)
            for s in own
        ]
        missiles = count(sum(salvo.count for salvo in own), "missile")
        volleys.append(f"{missiles} on {_called(target)} at speed {listed(speeds)}")
    return volleys


def _called(name: str) -> str:
    return "the guns" if name == GUNS else name


def side_facts(setting: Setting, position: Position, side: str) -> dict[str, Json]:
    seat = setting.seat_of(position, side)
    return {"side": seat} if seat else {}


def reveal(setting: Setting, position: Position, side: str, plan: Plan, referee: Referee) -> None:
    facts = side_facts(setting, position, side)
    for name, order in plan.ships.items():
        referee.announce("order", f"{order_in_words(order)}.", ship=name, **facts)
    lines = [guns_in_words(plan.guns, list(plan.ships))] if plan.guns.batteries else []
    for line in (*lines, *map(launch_in_words, plan.launches)):
        referee.announce("order", f"{line}.", ship=GUNS, **facts)


def _reading(blow: Blow) -> str:
    """As the table is read: “attack at 4 against dodge at 2: hit +1”."""
    shot = blow.shot
    firer = f"speed {shot.drive}" if shot.weapon == "missile" else f"{shot.tactic} at {shot.drive}"
    return (
        f"{firer} against {blow.against} at {blow.target_drive}: {blow.result.replace('+', ' +')}"
    )


def _weapon(shot: Shot) -> str:
    tech = f" of level {shot.tech}" if shot.tech else ""
    if shot.weapon == "missile":
        source = "the ground" if shot.firer == GUNS else shot.firer
        return f"{count(shot.number, 'missile')}{tech} from {source}"
    if shot.firer == GUNS:
        return f"{count(shot.strength * shot.number, 'gun')}{tech}"
    return f"{shot.firer}'s beam {shot.strength}{tech}"


def fire(name: str, blows: list[Blow], stopped: int, referee: Referee) -> None:
    """All the fire at one ship: a line for each shot, and one for the sum."""
    for blow in blows:
        shot, scored = blow.shot, f", scoring {blow.hits}" if blow.lands else ""
        referee.announce(
            "shot" if blow.lands else "miss",
            sentence(f"{_weapon(shot)} on {name}, {_reading(blow)}{scored}."),
            sources=[shot.firer],
            at=name,
            weapon=shot.weapon,
            result=blow.result,
            hits=blow.hits,
        )
    hits = sum(blow.hits for blow in blows)
    taken = hits - stopped
    if not hits:
        text, flash = f"Nothing hits {name}.", "miss"
    elif stopped:
        text = f"{name} is hit for {hits}; screen stops {stopped}: {taken or 'no'} damage."
        flash = f"{taken} damage" if taken else "screened"
    else:
        text, flash = (
            f"{name} is hit for {hits}, with no screen: {taken} damage.",
            f"{taken} damage",
        )
    effect = "hit" if taken else "miss"
    referee.announce("damage", text, at=name, flash=flash, effect=effect, damage=taken)


def strafing(
    firer: str,
    blows: list[tuple[Blow, int]],
    destroyed: int,
    referee: Referee,
) -> None:
    """`blows` come with the lot that chose each one's gun."""
    if not blows:
        referee.announce("miss", f"{firer} can see no gun, and its attack is wasted.")
        return
    lines = "; ".join(f"gun {lot}, {_reading(blow)}" for blow, lot in blows)
    weapon = blows[0][0].shot.weapon
    toll = f"{count(destroyed, 'gun')} lost" if destroyed else "no gun lost"
    if not destroyed and any(blow.lands for blow, _ in blows):
        toll = "it hits only wreckage"
    referee.announce(
        "strafing",
        f"{firer} strafes with {'its beam' if weapon == 'beam' else 'missiles'} ({lines}): {toll}.",
        sources=[firer],
        at=GUNS,
        weapon=weapon,
        flash=toll if destroyed else "miss",
        effect="hit" if destroyed else "miss",
        lost=["ground gun"] * destroyed,
    )


def ram(order: Order, damage: int, force: int, stopped: int, referee: Referee) -> None:
    name, target = order.ship, order.target
    if not force:
        why = "has no drive left" if damage >= order.drive else "finds only wreckage"
        referee.announce("miss", f"{name} {why}, and there is no collision.")
        return
    slowed = f", less {damage} for its damage" if damage else ""
    screen = f"; screen stops {stopped}" if stopped else ""
    taken = force - stopped
    referee.announce(
        "ram",
        f"{name} strikes {target} at drive {order.drive}{slowed}{screen}: {taken or 'no'} damage.",
        sources=[name],
        at=target,
        weapon="ram",
        flash=f"rammed: {taken}",
        effect="hit" if taken else "miss",
    )


def retreat(name: str, holders: list[str], referee: Referee) -> None:
    if holders:
        referee.announce("held", f"{name} is held in the fight by {listed(holders)}.")
    else:
        referee.announce("escape", f"{name} gets away.")
