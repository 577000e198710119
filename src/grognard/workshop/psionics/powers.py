"""Using a power."""

from grognard.engine.errors import GrognardError
from grognard.workshop.psionics import awareness, mind
from grognard.workshop.psionics.measures import distance
from grognard.workshop.psionics.points import spend
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import BASE_JUMPS
from grognard.workshop.psionics.uses import Use, read_use
from grognard.workshop.psionics.verdicts import band_of, judge, recent_climbs, shield_met
from grognard.workshop.time_chart.durations import in_words


def use_power(psionic: Psionic, words: str) -> None:
    use = read_use(psionic, words)
    verdict, before = judge(psionic, use), psionic.available
    if not verdict.allowed or verdict.cost is None:
        raise GrognardError(str(verdict))
    spend(psionic, verdict.cost)
    psionic.note(f"{verdict.working} That leaves {psionic.available}.")
    if not verdict.works:
        psionic.note(f"It fails. {' '.join(verdict.reasons)}")
    elif use.power == "assault":
        _assault(psionic, use, before)
    else:
        _take_effect(psionic, use, verdict.cost)


def _take_effect(psionic: Psionic, use: Use, cost: int) -> None:
    power, tables = use.power, psionic.tables
    if power == mind.TRANSFER:
        mind.begin_transfer(psionic, cost, use.metres, use.host)
    elif power == mind.PROJECTION:
        mind.begin_projection(psionic, cost)
    elif power in awareness.SLOW_TO_START:
        awareness.start(psionic, power)
    elif power in awareness.RAISES:
        awareness.lift(psionic, power, use.amount)
    elif power == "regeneration":
        psionic.worn.heal(use.amount, use.characteristic)
        psionic.note(f"The body mends: {psionic.worn}.")
    elif power == "teleport" or power in BASE_JUMPS:
        _jump(psionic, use)
    elif seconds := tables.get(power, "lasts"):
        psionic.cancel(power=power)
        psionic.begin(power, seconds)
        psionic.note(f"It lasts {in_words(seconds)}{tables.mark((power, 'lasts'))}.")


def _assault(psionic: Psionic, use: Use, points: int) -> None:
    tables = psionic.tables
    if shield_met(psionic, use):
        throw = psionic.dice.throw(2, "the shield", points - (use.against or 0))
        through = throw.total >= tables["assault", "roll"]
        psionic.note(
            f"The shield breaks on {tables['assault', 'roll']}+{tables.mark(('assault', 'roll'))}, "
            f"at {points} points to {use.against}: {throw}. It {'breaks' if through else 'holds'}."
        )
        if not through:
            return
    throw = psionic.dice.throw(2, "the wounds", tables["assault", "wounds"])
    mark = tables.mark(("assault", "wounds"))
    psionic.note(f"The victim is knocked out, and takes {throw}{mark} wounds.")


def _jump(psionic: Psionic, use: Use) -> None:
    tables = psionic.tables
    if use.climb:
        psionic.climbs = [*recent_climbs(psionic), (psionic.clock.now, use.climb)]
    if psionic.host:
        psionic.note(f"The host was {distance(psionic.host_distance)} from the body. Set it anew.")
    longest = band_of(psionic, use.metres) == band_of(psionic, tables["surface jump", "metres"])
    pip = ("surface jump", "seconds a pip")
    if longest and tables[pip] and not (psionic.is_burkes or use.in_space):
        throw = psionic.dice.throw(2, "disorientation")
        psionic.mark("tell", seconds := throw.total * tables[pip], "The disorientation passes")
        psionic.note(
            f"So long a jump disorients: {throw}, for {seconds}{tables.mark(pip)} seconds."
        )


def running(psionic: Psionic) -> list[str]:
    """The powers that can be given up."""
    return list(dict.fromkeys(e.data["power"] for e in psionic.clock.events if "power" in e.data))


def end_power(psionic: Psionic, words: str) -> None:
    if words == mind.PROJECTION and psionic.astral_distance is not None:
        mind.come_back(psionic, "")
    elif words in running(psionic):
        awareness.end(psionic, words)
    else:
        at_work = ", ".join(running(psionic)) or "none"
        raise GrognardError(f"Nothing of that name is at work. Those that can end: {at_work}.")
