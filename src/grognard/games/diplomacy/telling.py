"""What the table is told: orders in plain words, a turn's results, and how the game ended."""

from collections.abc import Iterator, Mapping, Sequence

from grognard.engine.events import Referee
from grognard.engine.rules import Outcome, Preview
from grognard.games.diplomacy import advice
from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET
from grognard.games.diplomacy.orders import (
    BUILD,
    CONVOY,
    DISBAND,
    ELIMINATE,
    FORM,
    HOLD,
    MOVE,
    VIA_CONVOY,
    WAIVE,
    Order,
)
from grognard.games.diplomacy.position import by_power
from grognard.games.diplomacy.situation import FALL, RETREAT, Situation
from grognard.games.diplomacy.variant import NEUTRAL
from grognard.games.diplomacy.verdicts import Report
from grognard.kit.words import count, listed, sentence

NOUNS = {ARMY: "army", FLEET: "fleet", ARMY_FLEET: "army/fleet"}
_MANNERS = {"": "", VIA_CONVOY: " by convoy", FORM: " to form an army/fleet"}
_STAYS = {"": "holds", FORM: "waits to form an army/fleet", ELIMINATE: "eliminates its army"}


def in_words(now: Situation, order: Order) -> str:
    name = now.board.name
    if order.verb == WAIVE:
        return "A build is waived."
    unit = f"{NOUNS[order.kind]} in {name(order.place)}"
    if order.verb == BUILD:
        return f"A new {unit}."
    if order.verb == DISBAND:
        deed = "is disbanded"
    elif order.verb == HOLD:
        deed = _STAYS[order.how]
    elif order.verb == MOVE:
        goes = "retreats" if now.stage == RETREAT else "moves"
        deed = f"{goes} to {name(order.to)}{_MANNERS[order.how]}"
    else:
        aim = f"to {name(order.to)}" if order.to else "to hold"
        aids = "convoys" if order.verb == CONVOY else "supports"
        deed = f"{aids} the {NOUNS[order.aided_kind]} in {name(order.aided)} {aim}"
    return f"The {unit} {deed}."


def preview(now: Situation, power: str, orders: Sequence[Order], own: Sequence[Order]) -> Preview:
    warnings = [doubt for order in orders if (doubt := advice.warning(now, power, order, own))]
    facts = {
        "label": "; ".join(order.spelt(now.board.short) for order in orders),
        "warning": " ".join(warnings),
        "paths": [[order.aided or order.place, order.to] for order in orders if order.to],
    }
    return Preview(" ".join([*(in_words(now, order) for order in orders), *warnings]), facts=facts)


def has_year_ended(before: Situation, after: Situation) -> bool:
    return before.season == FALL and after.season != FALL


def announce(before: Situation, reports: list[Report], after: Situation, referee: Referee) -> None:
    for report in reports:
        facts: dict[str, object] = {"succeeded": report.succeeded}
        if report.power != NEUTRAL:
            facts["side"] = report.power.lower()
        if (order := report.parsed) and order.verb == MOVE and report.succeeded:
            facts |= {"path": [order.place, order.to], "trail": False}
        referee.announce("order" if report.succeeded else "failure", str(report), **facts)
    for power, text in changes(before, after):
        referee.announce("centres", text, side=power.lower())
    if has_year_ended(before, after):
        referee.announce("centres", f"Centres: {_standings(after.centre_counts)}.")


def changes(before: Situation, after: Situation) -> Iterator[tuple[str, str]]:
    """Of centres, home centres and survivors: the power, and a sentence."""
    board = before.board
    for deed, was, now in (
        ("takes", before.owners, after.owners),
        ("may now build in", before.homes, after.homes),
    ):
        gains = {centre: power for centre, power in now.items() if was.get(centre) != power}
        for power, centres in by_power(gains).items():
            yield (
                power,
                sentence(f"{board.title(power)} {deed} {listed(map(board.name, centres))}."),
            )
    for power in sorted({*before.survivors()} - {*after.survivors()}):
        yield power, sentence(f"{board.title(power)} is out of the game.")


def solo(now: Situation, winner: str) -> Outcome:
    held = now.control()
    summary = sentence(f"{now.board.title(winner)} wins, with {count(held[winner], 'centre')}.")
    return Outcome((winner.lower(),), "solo", summary, _scores(now, held))


def ranking(now: Situation, year: int) -> Outcome:
    held = now.centre_counts
    most = max(held.values(), default=0)
    leaders = [power for power in now.board.powers if held[power] == most]
    who = sentence(listed(map(now.board.title, leaders)))
    summary = f"{who} {'leads' if len(leaders) == 1 else 'lead'} after {year}: {_standings(held)}."
    return Outcome(tuple(map(str.lower, leaders)), "most centres", summary, _scores(now, held))


def draw(now: Situation) -> Outcome:
    """Every survivor shares in it."""
    sharers = now.survivors() if len(now.survivors()) > 1 else ()
    among = f", shared by {listed(map(now.board.title, sharers))}" if sharers else ""
    summary = f"The players agree to a draw{among}."
    return Outcome(tuple(map(str.lower, sharers)), "draw", summary, _scores(now, now.centre_counts))


def _scores(now: Situation, held: Mapping[str, int]) -> dict[str, int]:
    return {power.lower(): held.get(power, 0) for power in now.board.powers}


def _standings(held: Mapping[str, int]) -> str:
    ranked = sorted(held.items(), key=lambda each: (-each[1], each[0]))
    return ", ".join(f"{power} {centres}" for power, centres in ranked) or "none"
