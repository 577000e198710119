"""The random player. The engine's own would shuffle its ships and orders for ever."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from grognard.engine.bot import Briefing, Decision, RandomBot
from grognard.games.warpwar import movement, offers, shipyard
from grognard.games.warpwar.actions import Action, Build, Buy, Drop, End, Load, Move, Repair
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import MISSILES_A_POINT, PARTS, Parts
from grognard.games.warpwar.state import ELDON, View

_WEIGHTS = (4, 2, 1, 1, 1, 0.5)
"""How often a point goes to each part, so that most ships can move and shoot."""


class Aimless(RandomBot):
    summary = "Builds any ships, moves them anywhere, and gives each any one legal order."

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view, chance = briefing.rules, briefing.position, briefing.dice.generator()
        assert isinstance(rules, WarpWarRules)
        match view.phase:
            case "build":
                return [Decision(_purchase(rules, view, chance))]
            case "move" | "transfer":
                return [*map(Decision, _moves(rules, view, chance)), Decision(End())]
            case "orders" | "damage":
                return [*map(Decision, _orders(rules, view, chance)), Decision("ready")]
        return [Decision(chance.choice(list(rules.actions(view))))]


def _purchase(rules: WarpWarRules, view: View, chance: Random) -> Action:
    setting, points = rules.setting, view.points[view.side]
    if not points:
        return End()
    budget = max(chance.randint(1, points), chance.randint(1, points))
    wishes: list[Action] = [_ship(setting, view, budget, warp, chance) for warp in (True, False)]
    chance.shuffle(wishes)
    if setting.on_map and shipyard.has_nothing(view):
        wishes = [_ship(setting, view, max(budget, points // 2), True, chance)]
    else:
        wishes.insert(chance.randint(0, 2), Repair())
    if view.side == ELDON:
        costs = setting.data.costs
        for buy in Buy(guns=budget // costs.gun), Buy(missiles=budget * costs.ground_missiles):
            wishes.insert(chance.randint(0, len(wishes)), buy)
    return next((wish for wish in wishes if rules.allows(view, wish)), End())


def _ship(setting: Setting, view: View, budget: int, is_warpship: bool, chance: Random) -> Build:
    kinds = len(PARTS) if is_warpship and setting.on_map else len(PARTS) - 1
    points = budget - setting.cost(Parts(pd=1), is_warpship)
    drawn = Counter(chance.choices(PARTS[:kinds], _WEIGHTS[:kinds], k=max(0, points)))
    drawn["pd"] += 1
    drawn["missiles"] *= MISSILES_A_POINT
    bases = shipyard.free_bases(setting, view) if setting.on_map else []
    return Build(is_warpship, Parts(*(drawn[part] for part in PARTS)), chance.choice(bases or [""]))


def _moves(rules: WarpWarRules, view: View, chance: Random) -> Iterator[Action]:
    """In the movement step ships only move. Systemships change places after it, one a turn."""
    if view.phase == "transfer":
        transfers = [each for each in rules.actions(view) if isinstance(each, Load | Drop)]
        yield from chance.sample(transfers, min(len(transfers), chance.randint(0, 1)))
        return
    for name in view.fleet(view.side):
        if view.ships[name].is_warpship:
            places = list(movement.destinations(rules.setting, view, (name,)))
            if to := chance.choice(["", *places]):
                yield Move((name,), to)


def _orders(rules: WarpWarRules, view: View, chance: Random) -> Iterator[Action]:
    """One for each subject that the draft has left open."""
    choices: dict[tuple[type, str], list[Action]] = {}
    for action in offers.candidates(rules.setting, view):
        choices.setdefault(_subject(action), []).append(action)
    written = set(map(_subject, view.draft))
    for subject, actions in choices.items():
        if subject not in written:
            chance.shuffle(actions)
            if chosen := next((each for each in actions if rules.allows(view, each)), None):
                view = rules.with_draft(view, (*view.draft, chosen))
                yield chosen


def _subject(action: Action) -> tuple[type, str]:
    return type(action), getattr(action, "ship", "")
