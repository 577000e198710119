"""What a use costs and whether it is allowed. Nothing here changes the psionic."""

from collections.abc import Iterator
from dataclasses import dataclass

from grognard.workshop.psionics.awareness import RAISES, SLOW_TO_START
from grognard.workshop.psionics.measures import counted, distance, weight
from grognard.workshop.psionics.mind import PROJECTION, TRANSFER
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import BASE_JUMPS, BY_THE_POINT, GRAMS, UNCONFIRMED, Key
from grognard.workshop.psionics.uses import Use
from grognard.workshop.time_chart.durations import HOUR


@dataclass(frozen=True)
class Verdict:
    """`cost` is None out of reach. A use that is `allowed` but not `works` meets a shield."""

    power: str
    band: str | None
    cost: int | None
    working: str
    allowed: bool
    works: bool
    reasons: tuple[str, ...]
    unconfirmed: tuple[str, ...]

    def __str__(self) -> str:
        head = "Refused" if not self.allowed else "Allowed" if self.works else "Allowed, but futile"
        return " ".join((f"{head}.", *self.reasons, self.working))


def judge(psionic: Psionic, use: Use) -> Verdict:
    tables = psionic.tables
    talent = tables.powers(psionic.rules)[use.power]
    band = None if talent == "awareness" else band_of(psionic, use.metres)
    keys = cost_keys(psionic, use.power, talent, band)
    cost, working = _price(psionic, use, talent, band, keys)
    refusals = [*_unable(psionic, use.power, talent), *_particular(psionic, use, talent, band)]
    if cost is not None and cost > psionic.available:
        refusals.append(f"It needs {counted(cost, 'point')}, and there are {psionic.available}.")
    shield = shield_met(psionic, use) if talent == "telepathy" else ""
    contested = use.power == "assault" and use.mind != "helmet"
    if shield and contested and use.against is None:
        refusals.append("Give the defender's points, as in 'against 7'.")
    keys += [(use.power, "level"), *([(band, "metres")] if band else [])]
    return Verdict(
        use.power,
        band,
        cost,
        working,
        allowed=not refusals,
        works=not refusals and (contested or not shield),
        reasons=(*refusals, *filter(None, [shield])),
        unconfirmed=tuple(", ".join(key) for key in keys if tables.mark(key) == UNCONFIRMED),
    )


def band_of(psionic: Psionic, metres: int) -> str | None:
    return next((band for band, far in psionic.tables.bands.items() if metres <= far), None)


def cost_keys(psionic: Psionic, power: str, talent: str, band: str | None) -> list[Key]:
    """The figures that add up to the cost. From a host, a transfer costs only its range."""
    own = [] if power == TRANSFER and psionic.host else [(power, "cost")]
    return own + ([psionic.tables.key(psionic.rules, band, talent)] if band else [])


def _price(
    psionic: Psionic, use: Use, talent: str, band: str | None, keys: list[Key]
) -> tuple[int | None, str]:
    tables, name = psionic.tables, use.power.capitalize()
    if band is None and talent != "awareness":
        return None, f"Nothing reaches beyond {distance(tables.bands['planetary'])}."
    if tables.get(*keys[-1]) is None:
        return None, f"{talent.capitalize()} does not reach {band} range{tables.mark(keys[-1])}."
    cost = sum(tables[key] for key in keys) * (use.amount if use.power in BY_THE_POINT else 1)
    total = f"{counted(cost, 'point')}{tables.mark(*keys)}"
    if band is None:
        return cost, f"{name} costs {total}."
    own = f"{tables.shown(*keys[0])} for the power and" if len(keys) > 1 else "only"
    return cost, f"{name} at {band} range costs {total}: {own} {tables.shown(*keys[-1])} for range."


def hindrance(psionic: Psionic) -> str:
    """Why no power at all can be used just now, if none can."""
    starting = [e for step in ("enter", "project", "take hold") for e in psionic.coming(step=step)]
    if psionic.body.is_dead:
        return f"{psionic.name} is dead."
    if psionic.coming(step="arrive"):
        return "The mind is on its way back to the body."
    if psionic.worn.is_out_cold or psionic.asleep:
        return f"{psionic.name} is {'unconscious' if psionic.worn.is_out_cold else 'asleep'}."
    if psionic.is_using("suspended animation"):
        return f"{psionic.name} is in suspended animation."
    if psionic.helmet:
        return "Nobody in a shield helmet can use psionics."
    if starting:
        left = psionic.clock.seconds_until(starting[0])
        return f"{starting[0].data['power'].capitalize()} needs {counted(left, 'more second')}."
    return ""


def _unable(psionic: Psionic, power: str, talent: str) -> Iterator[str]:
    tables = psionic.tables
    if why := hindrance(psionic):
        yield why
    if talent not in psionic.talents:
        yield f"It needs the talent of {talent}."
    elif (level := psionic.level(talent)) < tables[power, "level"]:
        yield f"It needs {talent} {tables.shown(power, 'level')}, and the level is {level}."
    if psionic.astral_distance is not None and talent in ("awareness", "teleportation"):
        yield f"An astral form has no body for {talent} to work on."


def _particular(psionic: Psionic, use: Use, talent: str, band: str | None) -> Iterator[str]:
    if talent == "awareness":
        yield from _awareness(psionic, use)
    elif (
        band is None or psionic.tables.get(*cost_keys(psionic, use.power, talent, band)[-1]) is None
    ):
        yield "It is out of reach."
    if use.power in GRAMS and (use.load or 0) > GRAMS[use.power]:
        yield f"Telekinesis moves at most {weight(GRAMS[use.power])}."
    if use.power == "teleport":
        yield from _burkes_load(psionic, use)
    elif use.power in BASE_JUMPS:
        yield from _base_jump(psionic, use)
    if abs(use.climb) > use.metres:
        yield f"A jump of {distance(use.metres)} cannot change height by {abs(use.climb)} m."
    elif use.climb:
        yield from _height(psionic, use.climb)


def _awareness(psionic: Psionic, use: Use) -> Iterator[str]:
    power, body, tables = use.power, psionic.worn, psionic.tables
    if power in (*SLOW_TO_START, PROJECTION) and psionic.is_using(power):
        yield f"{power.capitalize()} is already at work."
    raised = any(body.raised.values())
    if (power == "inner strength" and raised) or (power in RAISES and body.is_doubled):
        yield "Inner strength and a raised characteristic do not go together."
    elif name := RAISES.get(power):
        if body.raised.get(name, 0) + use.amount > (level := psionic.level("awareness")):
            yield f"Awareness {level} raises {name} by at most {level} in all."
        if body.most(name) + use.amount > tables[power, "most"]:
            yield f"{name.capitalize()} cannot be raised above {tables.shown(power, 'most')}."
    if power == "regeneration":
        name = use.characteristic
        if use.amount > (wounds := body.most(name) - body.now[name] if name else body.wounds):
            yield f"It would heal {use.amount}, and the wounds come to {wounds}."


def capacity(psionic: Psionic) -> int:
    """In grams, under Burke's rules."""
    return psionic.level("teleportation") * psionic.tables["teleport", "kg a level"] * 1000


def _burkes_load(psionic: Psionic, use: Use) -> Iterator[str]:
    if use.is_unwilling:
        yield "A passenger must be willing or helpless."
    if psionic.weight is None:
        yield "The body's own weight counts. Set it, or roll for it."
        return
    total = psionic.weight + (psionic.gear if use.load is None else use.load) + use.passenger
    if total > capacity(psionic) and "teleportation" in psionic.talents:
        needed = -(-total // (1000 * psionic.tables["teleport", "kg a level"]))
        yield (
            f"The load is {weight(total)} with the body, and needs level {needed}. "
            f"Level {psionic.level('teleportation')} takes {weight(capacity(psionic))}."
        )


def _base_jump(psionic: Psionic, use: Use) -> Iterator[str]:
    """To name the kind of jump is to leave behind the gear that it cannot take."""
    most = (0, 999, 1000 * psionic.worn.now["strength"])[BASE_JUMPS.index(use.power)]
    if (use.load or 0) > most:
        yield f"This jump takes at most {weight(most)} of gear, not {weight(use.load or 0)}."
    if use.passenger:
        yield "The base rules allow no passenger."
    key = ("surface jump", "metres")
    if use.metres > psionic.tables[key] and not use.in_space:
        limit = distance(psionic.tables[key]) + psionic.tables.mark(key)
        yield f"On a planet, a jump goes {limit} at most."


def recent_climbs(psionic: Psionic) -> list[tuple[int, int]]:
    return [
        (second, climb) for second, climb in psionic.climbs if second > psionic.clock.now - HOUR
    ]


def _height(psionic: Psionic, climb: int) -> Iterator[str]:
    at_once, hourly = psionic.tables["height", "at once"], psionic.tables["height", "in an hour"]
    harm = "chill" if climb > 0 else "overheat"
    if abs(climb) > at_once:
        yield f"A change of height of over {at_once} m would {harm} the body."
    elif (total := abs(climb + sum(each for _, each in recent_climbs(psionic)))) > hourly:
        yield f"That makes {total} m of height in an hour. Over {hourly} would {harm} the body."


def shield_met(psionic: Psionic, use: Use) -> str:
    """What shields the target from telepathy, if anything does."""
    if use.mind == "helmet":
        return "The target's helmet stops all telepathy."
    if use.mind == "person" or (use.mind == "psionic" and not psionic.is_burkes):
        return ""
    if psionic.is_burkes and use.state in ("sleeping", "unconscious", "frozen"):
        return ""
    return f"The {use.state} {use.mind} is shielded."


def own_shield(psionic: Psionic) -> str:
    if psionic.helmet:
        return "by a helmet"
    if not psionic.is_burkes:
        return "yes" if psionic.level("telepathy") >= psionic.tables["shield", "level"] else "no"
    if psionic.trained_at is None:
        return "no"
    is_out = psionic.asleep or psionic.worn.is_out_cold
    return "no, until awake" if is_out and not psionic.is_using("suspended animation") else "yes"
