"""The mind away from its body, by transfer or projection, and the wounds that call it back."""

from grognard.engine.errors import GrognardError
from grognard.workshop.psionics import awareness
from grognard.workshop.psionics.body import Body
from grognard.workshop.psionics.measures import counted, distance
from grognard.workshop.psionics.points import restart_recovery
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.time_chart.clock import Event
from grognard.workshop.time_chart.durations import DAY, HOUR, in_words

TRANSFER, PROJECTION = "mind transfer", "astral projection"


def begin_transfer(psionic: Psionic, cost: int, metres: int, host: tuple[int, ...]) -> None:
    seconds = psionic.tables[TRANSFER, "start-up"]
    data = {"power": TRANSFER, "cost": cost, "metres": metres, "host": list(host)}
    psionic.mark("enter", seconds, "The mind enters its host", **data)
    psionic.note(f"For {in_words(seconds)} the victim is in agony, and shows it.")


def foil(psionic: Psionic, _: str) -> None:
    if not psionic.coming(step="enter"):
        raise GrognardError("No mind transfer is under way.")
    psionic.cancel(step="enter")
    psionic.note("The victim is shielded in time. The points are spent, but will recover.")


def enter(psionic: Psionic, event: Event) -> None:
    awareness.end_all(psionic)
    away = psionic.host_distance + (psionic.astral_distance or 0) + event.data["metres"]
    if psionic.host:
        _abandon(psionic, psionic.host)
    else:
        _mark_decline(psionic)
    psionic.astral_distance = None
    psionic.locked.pop(PROJECTION, None)
    psionic.host = Body.of(*event.data["host"])
    psionic.host_distance = min(away, psionic.tables.bands["planetary"])
    _lock(psionic, TRANSFER, event.data["cost"])
    psionic.note(f"The mind is in its host ({psionic.host}). Its own body lies in a coma.")
    if psionic.body.has_lost_a_third:
        go_home(psionic, "Its own body is too badly hurt to be left.")


def _lock(psionic: Psionic, power: str, cost: int) -> None:
    psionic.locked[power] = psionic.locked.get(power, 0) + cost
    if psionic.points >= psionic.ceiling:
        psionic.cancel(step="recover")


def _abandon(psionic: Psionic, host: Body) -> None:
    psionic.host = None
    if not host.is_dead:
        throw = psionic.dice.throw(1, "the host's coma", 1)
        psionic.mark("tell", throw.total * HOUR, "The abandoned host wakes as itself")
        psionic.note(f"The abandoned host lies in a coma for {throw} hours.")


def _mark_decline(psionic: Psionic) -> None:
    wounds = counted(psionic.tables[TRANSFER, "daily wounds"], "wound")
    psionic.mark("decline", DAY, f"The empty body takes {wounds}")


def decline(psionic: Psionic, _: Event) -> None:
    _mark_decline(psionic)
    wound(psionic, psionic.body, psionic.tables[TRANSFER, "daily wounds"])


def begin_projection(psionic: Psionic, cost: int) -> None:
    seconds = psionic.tables[PROJECTION, "start-up"]
    psionic.mark("project", seconds, "The astral form leaves the body", power=PROJECTION, cost=cost)
    psionic.note(f"It takes {in_words(seconds)}{psionic.tables.mark((PROJECTION, 'start-up'))}.")


def project(psionic: Psionic, event: Event) -> None:
    psionic.astral_distance = 0
    _lock(psionic, PROJECTION, event.data["cost"])
    psionic.note(f"{event.label}, which lies helpless.")


def flight(psionic: Psionic, power: str, metres: int) -> int:
    """The seconds that a mind needs to cover a distance."""
    return -(-metres // (1000 * psionic.tables[power, "km a second"]))


def come_back(psionic: Psionic, _: str) -> None:
    if psionic.coming(step="arrive"):
        raise GrognardError("The mind is already on its way back.")
    if psionic.astral_distance is not None:
        _recall_form(psionic, "The projection is given up.")
    elif psionic.host:
        go_home(psionic, "The mind leaves its host.")
    else:
        raise GrognardError("The mind is in its own body.")


def go_home(psionic: Psionic, why: str) -> None:
    assert psionic.host
    awareness.end_all(psionic)
    metres = psionic.host_distance + (psionic.astral_distance or 0)
    psionic.astral_distance, psionic.host_distance = None, 0
    host = psionic.host
    _set_out(psionic, TRANSFER, metres, why)
    _abandon(psionic, host)


def _recall_form(psionic: Psionic, why: str) -> None:
    _set_out(psionic, PROJECTION, psionic.astral_distance or 0, why)


def _set_out(psionic: Psionic, power: str, metres: int, why: str) -> None:
    for step in ("enter", "project", "arrive"):
        psionic.cancel(step=step)
    seconds = max(1, flight(psionic, power, metres))
    psionic.mark("arrive", seconds, "The mind is back in the body", ends=power)
    psionic.note(f"{why} The way back is {distance(metres)}, and takes {in_words(seconds)}.")


def arrive(psionic: Psionic, event: Event) -> None:
    psionic.astral_distance = None
    psionic.locked.pop(PROJECTION, None)
    if event.data["ends"] == TRANSFER:
        psionic.locked.clear()
        psionic.cancel(step="decline")
    restart_recovery(psionic)
    psionic.note(f"{event.label}. The wait for recovery begins.")


def wound(psionic: Psionic, body: Body, points: int, name: str = "") -> None:
    body.wound(points, name)
    whose = "The host" if body is psionic.host else "The body"
    psionic.note(f"{whose} takes {counted(points, 'wound')}: {body}, {body.condition}.")
    if psionic.body.is_dead:
        _die(psionic)
    elif psionic.host and psionic.host.is_dead:
        go_home(psionic, "The host is dead.")
    elif psionic.host and psionic.body.has_lost_a_third:
        go_home(psionic, "The empty body has lost a third, and pulls the mind home.")
    elif body is psionic.worn:
        _interrupt(psionic)


def _interrupt(psionic: Psionic) -> None:
    if psionic.astral_distance is not None and not psionic.coming(step="arrive"):
        _recall_form(psionic, "The wound recalls the astral form.")
    elif psionic.worn.is_out_cold:
        for step in ("enter", "project", "take hold"):
            for event in psionic.coming(step=step):
                psionic.note(f"{event.data['power'].capitalize()} is broken off.")
            psionic.cancel(step=step)


def _die(psionic: Psionic) -> None:
    psionic.note(f"{psionic.name} is dead.")
    psionic.cancel()
    if psionic.host:
        _abandon(psionic, psionic.host)
    psionic.astral_distance, psionic.locked = None, {}
    psionic.points = psionic.boost = psionic.host_distance = 0
