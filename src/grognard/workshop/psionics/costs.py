"""The cost of every power at every range, and which can be had now."""

from dataclasses import dataclass, replace

from grognard.workshop.psionics.awareness import SLOW_TO_START, lasts
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import BY_THE_POINT, GRAMS, TALENTS
from grognard.workshop.psionics.uses import Use
from grognard.workshop.psionics.verdicts import cost_keys, judge
from grognard.workshop.time_chart.durations import in_words

_EFFECTS = {
    "life detection": "Finds the unshielded minds about.",
    "telempathy": "Feels another's mood, or lends one.",
    "read thoughts": "Overhears what a mind is thinking now.",
    "send thoughts": "Speaks into a mind.",
    "probe": "Searches a mind for what it knows.",
    "assault": "Knocks a mind out, and wounds it.",
    "mind transfer": "Takes over another body, and leaves one's own to waste.",
    "sense": "Gives a rough idea of a place.",
    "direction": "Aims the inner eye at a chosen spot.",
    "see": "Watches a place, unnoticed.",
    "hear": "Listens at a place, unnoticed.",
    "see and hear": "Watches and listens at once, unnoticed.",
    "suspended animation": "Lies dormant, with no need of food or water.",
    "raise strength": "Borrows Strength, up to the level of awareness.",
    "raise endurance": "Borrows Endurance, up to the level of awareness.",
    "regeneration": "Mends wounds.",
    "body control": "Lives unprotected under water, and in any atmosphere but vacuum, corrosive "
    "and insidious.",
    "inner strength": "Doubles S, D and E, and stays awake until death. Feats take half the time: "
    "double movement and two blows a round, but guns are no faster.",
    "astral projection": "Roams the world or ship, through walls, touching nothing. The eye "
    "misses it; telepathy and scanners do not. Range is counted from the form.",
    "teleport naked": "Jumps with nothing at all.",
    "teleport clothed": "Jumps with clothes, and a weapon of under 1 kg.",
    "teleport laden": "Jumps with a kilogram of gear for each point of Strength.",
    "teleport": "Jumps with whatever is touching, if the level can take the whole weight.",
} | dict.fromkeys(GRAMS, "Moves that much without a touch.")


@dataclass(frozen=True)
class Cost:
    """`standing` is now, short (only points are lacking), barred, or none (out of reach)."""

    band: str | None
    points: int | None
    mark: str
    standing: str


@dataclass(frozen=True)
class Row:
    power: str
    talent: str
    level: int
    level_mark: str
    effect: str
    lasts: str
    by_the_point: bool
    costs: tuple[Cost, ...]


def effect(power: str) -> str:
    return _EFFECTS.get(power, "The referee's own.")


def cost_table(psionic: Psionic) -> list[Row]:
    powers = psionic.tables.powers(psionic.rules)
    return [_row(psionic, p, talent) for talent in TALENTS for p in powers if powers[p] == talent]


def _row(psionic: Psionic, power: str, talent: str) -> Row:
    tables = psionic.tables
    uses = [Use(power, far) for far in ([0] if talent == "awareness" else tables.bands.values())]
    return Row(
        power,
        talent,
        tables[power, "level"],
        tables.mark((power, "level")),
        effect(power),
        _lasts(psionic, power),
        power in BY_THE_POINT,
        tuple(_cost(psionic, use, talent) for use in uses),
    )


def _cost(psionic: Psionic, use: Use, talent: str) -> Cost:
    verdict = judge(psionic, use)
    if verdict.cost is None:
        standing = "none"
    elif verdict.allowed:
        standing = "now"
    else:
        standing = "short" if judge(replace(psionic, boost=verdict.cost), use).allowed else "barred"
    mark = psionic.tables.mark(*cost_keys(psionic, use.power, talent, verdict.band))
    return Cost(verdict.band, verdict.cost, mark, standing)


def _lasts(psionic: Psionic, power: str) -> str:
    tables = psionic.tables
    if power in SLOW_TO_START:
        if seconds := lasts(psionic, power):
            return in_words(seconds, short=True)
        return f"{in_words(tables[power, 'lasts a level'], short=True)} a level"
    fixed = tables.get(power, "lasts")
    return f"{in_words(fixed, short=True)}{tables.mark((power, 'lasts'))}" if fixed else ""
