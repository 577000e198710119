"""The test, the institute's training, and the months of practice after it."""

import re

from grognard.engine.errors import GrognardError, pick
from grognard.workshop.psionics.measures import counted, weight, whole
from grognard.workshop.psionics.passing import pass_time
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import HIGHEST, TALENTS
from grognard.workshop.time_chart.durations import DAY

MONTH = 30 * DAY
MOST_MONTHS = 120


def test(psionic: Psionic, _: str) -> None:
    if psionic.rating is not None:
        raise GrognardError(f"The rating is already known: it is {psionic.rating}.")
    psionic.age_penalty = _age_penalty(psionic)
    throw = psionic.dice.throw(2, "the test", -psionic.age_penalty)
    psionic.set_rating(max(0, throw.total))
    why = f" Age {psionic.age} costs {psionic.age_penalty}{_age_mark(psionic)}."
    psionic.note(f"Test: {throw}. The rating is {psionic.rating}.{why * bool(throw.modifier)}")
    _attend(psionic, "test")


def _age_penalty(psionic: Psionic) -> int:
    years = max(0, psionic.age - psionic.tables["test", "from age"])
    return years // psionic.tables["test", "years a point"]


def _age_mark(psionic: Psionic) -> str:
    return psionic.tables.mark(("test", "from age"), ("test", "years a point"))


def _attend(psionic: Psionic, course: str) -> None:
    tables = psionic.tables
    psionic.credits_spent += tables[course, "price"]
    psionic.note(
        f"The {course} takes {tables.shown(course, 'days')} days and "
        f"Cr{tables[course, 'price']:,}{tables.mark((course, 'price'))}."
    )
    pass_time(psionic, tables[course, "days"] * DAY)


def enter_rating(psionic: Psionic, rating: int) -> None:
    psionic.age_penalty = _age_penalty(psionic)
    psionic.set_rating(rating)


def train(psionic: Psionic, words: str) -> None:
    order = _talents(words) or list(TALENTS)
    if psionic.rating is None:
        raise GrognardError("Test first, or set a rating.")
    if psionic.trained_at is not None:
        raise GrognardError("Training is given once. Talents now grow by practice.")
    faded = max(0, _age_penalty(psionic) - psionic.age_penalty)
    if (rating := psionic.rating - faded) < 1:
        raise GrognardError("With a rating of 0 at this age, there is nothing to train.")
    if faded:
        psionic.set_rating(rating)
        psionic.note(f"The untrained rating has faded to {rating}{_age_mark(psionic)} with age.")
    tables = psionic.tables
    for place, talent in enumerate(order, 1):
        throw = psionic.dice.throw(2, talent, -place * tables["training", "penalty"])
        outcome = "Not gained"
        if throw.total >= tables[talent, "gained on"]:
            first = tables[tables.key(psionic.rules, talent, "first level")]
            psionic.talents[talent] = min(first, rating)
            outcome = f"Gained, at level {psionic.talents[talent]}"
        psionic.note(
            f"{talent.capitalize()} on {tables[talent, 'gained on']}+: {throw}. {outcome}."
        )
    _attend(psionic, "training")
    psionic.trained_at = psionic.clock.now
    for warning in warnings(psionic):
        psionic.note(warning)


def _talents(words: str) -> list[str]:
    named = [pick("talent", word, TALENTS) for word in re.findall("[^ ,]+", words)]
    if twice := [talent for talent in named if named.count(talent) > 1]:
        raise GrognardError(f"Each talent has one roll, but {twice[0]} is named twice.")
    return named


def next_month(psionic: Psionic) -> int:
    """When the next monthly rolls fall due. Those of months gone by may still be made."""
    return (psionic.trained_at or 0) + (psionic.months + 1) * MONTH


def practise(psionic: Psionic, words: str) -> None:
    count = re.sub(" ?months?$", "", words) or "1"
    months = whole(count, "The months of practice", 1, MOST_MONTHS)
    if not psionic.talents:
        raise GrognardError("There is no talent to practise.")
    psionic.check_at_home()
    for _ in range(months):
        pass_time(psionic, max(0, next_month(psionic) - psionic.clock.now))
        psionic.months += 1
        _month(psionic)
    levels = ", ".join(f"{talent} {level}" for talent, level in psionic.talents.items())
    psionic.note(f"After {counted(months, 'month')}: {levels}.")


def _month(psionic: Psionic) -> None:
    tables, rating, month = psionic.tables, psionic.rating or 0, f"Month {psionic.months}"
    for talent in TALENTS:
        key = tables.key(psionic.rules, talent, "advance on")
        if (needed := tables.get(*key)) is None or psionic.talents.get(talent, rating) >= rating:
            continue
        throw = psionic.dice.throw(2, f"{talent} in {month.lower()}")
        psionic.talents[talent] += (gains := throw.total >= needed)
        outcome = f"Now level {psionic.talents[talent]}" if gains else "No gain"
        psionic.note(f"{month}, {talent} on {needed}+{tables.mark(key)}: {throw}. {outcome}.")
    at_limit = rating in psionic.talents.values()
    if psionic.mastery and psionic.months % 12 == 0 and at_limit and rating < HIGHEST:
        throw, needed = psionic.dice.throw(2, "mastery"), tables["mastery", "roll"]
        psionic.set_rating(rating + (gains := throw.total >= needed))
        outcome = f"The rating is now {psionic.rating}" if gains else "No gain"
        mark = tables.mark(("mastery", "roll"))
        psionic.note(f"{month}, mastery on {needed}+{mark}: {throw}. {outcome}.")


def weigh(psionic: Psionic, _: str) -> None:
    """Burke's "levels seven to nine", read as an adult's weight."""
    if psionic.weight is not None:
        raise GrognardError(f"The weight is already known: it is {weight(psionic.weight)}.")
    throw = psionic.dice.throw(1, "the weight")
    psionic.weight = (6 + (throw.total + 1) // 2) * 10_000
    psionic.note(f"Weight: {throw}, which gives {weight(psionic.weight)}.")


def warnings(psionic: Psionic) -> list[str]:
    """Of a talent that the rating will never let him use."""
    if "teleportation" not in psionic.talents:
        return []
    tables, rating = psionic.tables, psionic.rating or 0
    if psionic.is_burkes:
        own = psionic.weight or 70_000
        needed = -(-own // (1000 * tables["teleport", "kg a level"]))
        what = f"A body of {weight(own)}"
    else:
        needed, what = tables["teleport naked", "level"], "The simplest jump"
    warning = f"{what} needs teleportation {needed}, which a rating of {rating} does not allow."
    return [warning] if needed > rating else []
