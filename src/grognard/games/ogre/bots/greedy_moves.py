"""How the greedy player moves."""

from collections.abc import Callable

from grognard.engine.bot import Decision
from grognard.engine.dice import Dice
from grognard.games.ogre import belief, movement, ramming, sequence
from grognard.games.ogre.actions import Leave, Move, Ram
from grognard.games.ogre.bots.automaton import LOW_TREADS
from grognard.games.ogre.bots.greedy_fire import unit_worth
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, OGRE, POST_ID, View, code_of, enemy_of

# How an Ogre values a hex, in points of enemy attack strength.
_STEP_NEARER, _TARGET_IN_RANGE, _UNDER_FIRE, _TREAD = 3.0, 0.25, 0.08, 0.6


def move_units(setting: Setting, view: View) -> list[Decision]:
    """Fire from as far off as possible; until then wait just out of reach, in the Ogre's way."""
    ogre = view.ogre_on_map(ATTACKER)
    if ogre is None or ogre.hex is None:
        return []
    board, speed = setting.board, setting.allowance(ogre)
    ranges, far = board.ranges(ogre.hex), len(board.hexes)
    weapons = [setting.weapons[name] for name in ogre.weapons]
    safe = 1 + speed + max((w.range for w in weapons if not w.one_shot), default=0)
    post = view.units.get(POST_ID)
    to_goal = board.walks((post.hex,) if post else board.south_edge)
    stacks, plan = movement.friendly_stacks(view), []
    names = [name for name in movement.movers(setting, view) if name != OGRE]
    marching = movement.groups(setting, view, names)
    for group in sorted(marching, key=lambda group: ranges[view.units[group[0]].hex]):
        start, kind = view.units[group[0]].hex, setting.kinds[code_of(group[0])]
        ends = [start, *movement.destinations(setting, view, group, stacks)]
        firing = [end for end in ends if ranges[end] <= kind.range]
        if firing and view.phase == "movement":
            end = min(firing, key=lambda end: (-ranges[end], to_goal[end]))
            reason = "Closes to firing range"
        else:
            # No further off than lets it strike next turn, if the Ogre comes straight on.
            hold = min(safe, speed + kind.move + kind.range) if speed else 0
            hold = safe if view.phase == "second move" and speed else hold
            walks = board.walks((ogre.hex,), movement.crosses_ridges(group[0]))
            end = min(
                ends,
                key=lambda end: (
                    4 * max(0, hold - ranges[end])
                    + 2 * max(0, walks.get(end, far) - hold)
                    + (to_goal[end] if speed else 0)
                ),
            )
            reason = "Pulls back" if ranges[end] > ranges[start] else "Takes up position"
        if end != start:
            movement.shift(stacks, group, start, end)
            plan.append(Decision(Move(group, end), reason))
    return plan


def next_ogre_move(setting: Setting, view: View, dice: Dice) -> Decision | None:
    if not movement.points_left(setting, view, OGRE):
        return None
    if POST_ID not in view.units and movement.can_leave(setting, view):
        return Decision(Leave(), "The job is done")
    here = movement.hex_of(view, OGRE)
    hunting = setting.is_duel or view.active != ATTACKER
    worth = _hunting_ground(setting, view) if hunting else _raiding_ground(setting, view)
    options: dict[Move | Ram, float] = {
        Move((OGRE,), end): worth(end) for end in movement.destinations(setting, view, [OGRE])
    }
    points = movement.points_left(setting, view, OGRE)
    for ram in ramming.offered(setting, view):
        if ram.unit != OGRE:
            continue
        kind, path = ramming.check_ram(setting, view, ram)
        if kind is ramming.Kind.OGRE_ON_OGRE:
            options[ram] = worth(here) + _ogre_ram_gain(setting, view)
        else:
            onward = _STEP_NEARER * (points - len(path))
            options[ram] = worth(ram.hex) + onward + _ram_gain(setting, view, ram.hex)
    best = max(options.values(), default=None)
    if best is None or (not sequence.must_enter(view) and best <= worth(here)):
        return None
    action = dice.choice([option for option, value in options.items() if value >= best - 1e-9])
    if isinstance(action, Ram):
        return Decision(action, "Worth running down")
    goal = "the enemy" if hunting else "the command post" if POST_ID in view.units else "home"
    return Decision(action, f"Makes for {goal}")


def _ram_gain(setting: Setting, view: View, place: str) -> float:
    ogre, unit = view.ogres[ATTACKER], view.units[view.units_at(place)[0]]
    worth = unit_worth(setting, unit.kind)
    if unit.kind == INFANTRY:
        return worth * ramming.has_antipersonnel(setting, ogre)
    cost = 0 if unit.kind == POST else setting.kinds[unit.kind].ram_damage
    left = max(0, ogre.treads - cost)
    slowed = setting.data.marks[ogre.mark].allowance(left) < setting.allowance(ogre)
    price = cost * _TREAD * (5 if slowed or left <= LOW_TREADS else 1)
    return worth * (1 if ramming.is_sure_kill(setting, unit) else 0.75) - price


def _ogre_ram_gain(setting: Setting, view: View) -> float:
    own, treads = (
        view.ogres[view.active],
        belief.expected_treads(setting, view, enemy_of(view.active)),
    )
    dealt = min(treads, 3.5 * setting.data.marks[own.mark].ram_dice)
    if view.active != ATTACKER and not setting.is_duel:
        return dealt  # the defence needs the attacker's treads gone more than it needs its own
    return dealt - ramming.rammers_loss(setting, view) if setting.is_duel else -dealt


def _raiding_ground(setting: Setting, view: View) -> Callable[[str], float]:
    """Nearer to the goal, with something to shoot, and under as little fire as may be."""
    board, post = setting.board, view.units.get(POST_ID)
    to_goal = board.walks((post.hex,) if post else board.south_edge)
    weapons = [setting.weapons[name] for name in view.ogres[ATTACKER].weapons]
    longest = max((weapon.range for weapon in weapons), default=0)
    batteries = [w.range for w in weapons if not (w.one_shot or w.antipersonnel)]
    gun_range = max(batteries, default=0)
    enemies = [(unit, setting.kinds[unit.kind]) for unit in view.units.values()]

    def worth(place: str) -> float:
        ranges = board.ranges(place)
        value = -_STEP_NEARER * to_goal[place]
        if post and ranges[post.hex] <= longest:
            value += unit_worth(setting, POST)
        shots = sorted(kind.attack for unit, kind in enemies if ranges[unit.hex] <= gun_range)
        threat = sum(
            kind.attack
            for unit, kind in enemies
            if not unit.disabled and ranges[unit.hex] <= kind.move + kind.range
        )
        return value + _TARGET_IN_RANGE * sum(shots[-len(batteries) :]) - _UNDER_FIRE * threat

    return worth


def _hunting_ground(setting: Setting, view: View) -> Callable[[str], float]:
    """Where its own guns bear on the enemy Ogre, and close enough to ram it next."""
    board, enemy = setting.board, view.ogre_hex(enemy_of(view.active))
    edge = board.south_edge if view.active != ATTACKER else board.north_edge
    quarry = enemy or edge[len(edge) // 2]
    walks, ranges = board.walks((quarry,)), board.ranges(quarry)
    weapons = [setting.weapons[name] for name in view.ogres[view.active].weapons]

    def worth(place: str) -> float:
        bearing = sum(w.attack for w in weapons if w.range >= ranges[place] and not w.antipersonnel)
        return bearing - _STEP_NEARER * walks[place]

    return worth
