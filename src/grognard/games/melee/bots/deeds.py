"""What a figure does when its action comes, and whom it forces back afterwards."""

from grognard.engine.bot import Decision
from grognard.games.melee import hands, hive, missiles, verbs
from grognard.games.melee.actions import Deed
from grognard.games.melee.bots import foraging, worth
from grognard.games.melee.bots.field import Temper, order, walks_to
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import MANNERS, damage_of, strike

_CHOICES = "attack", "double", "shoot", "throw", "grapple", "draw", "break", "reload"


def act(bout: Bout, figure: Figure, temper: Temper) -> Decision:
    intent = figure.turn.intent
    if intent and intent.verb not in MANNERS and not verbs.bar(bout, intent):
        return Decision(intent, "As declared.")
    if bout.kind(figure).laden and not figure.brawl:
        return _gather(bout, figure, temper)
    if deed := best(bout, figure)[1]:
        return Decision(deed, _reason(bout, figure, deed))
    return order("pass", figure, f"Nothing that {figure.name} can do is worth the risk.")


def best(bout: Bout, figure: Figure) -> tuple[float, Deed | None]:
    rated = [(_rating(bout, figure, deed), deed) for deed in verbs.open_to(bout, figure, _CHOICES)]
    return max([(0, None), *rated], key=lambda each: each[0])


def _gather(bout: Bout, worker: Figure, temper: Temper) -> Decision:
    is_leaving = bool(foraging.withdrawal(bout, worker.side, temper))
    food = foraging.wanted(bout, worker, is_leaving or len(worker.load) >= hive.FULL)
    for body in sorted(food, key=lambda each: each.side == worker.side):
        if not verbs.bar(bout, Deed("gather", worker.name, (body.name,))):
            is_third = len(worker.load) >= hive.FULL
            reason = "A third body, since it is on the way." if is_third else "Food for the hive."
            return order("gather", worker, reason, body.name)
    if is_leaving and any(each.side == worker.side for each in hive.food(bout)):
        return order("pass", worker, "In a withdrawal the hive leaves its own dead.")
    return order("pass", worker, "A Worker only gathers.")


def _rating(bout: Bout, figure: Figure, deed: Deed) -> float:
    match deed.verb:
        case "reload":
            return 0.01
        case "draw":
            return 0.5 if damage_of(bout, figure).mean < 2 else 0
        case "break":
            is_wanted_elsewhere = foraging.is_staff(bout, figure) or bout.kind(figure).laden
            return 0.04 if is_wanted_elsewhere else 0.005
    target = bout[deed.words[0]]
    match deed.verb:
        case "attack":
            return worth.blow(bout, figure, target)
        case "double":
            return sum(worth.blow(bout, figure, target, hand) for hand in ("paired", "off hand"))
        case "grapple":
            return 0 if foraging.is_staff(bout, figure) else worth.grapple(bout, figure, target)
        case "shoot":
            # Of two in one line of fire, it names the nearer.
            return worth.shot(bout, figure, target) - 0.001 * bout.gap(figure, target)
    has_another = any(
        item in bout.data.weapons and not hands.knife(bout, item) for item in figure.slung
    )
    return worth.shot(bout, figure, target, "throw") - (0.2 if has_another else 0.6)


def _reason(bout: Bout, figure: Figure, deed: Deed) -> str:
    if deed.verb in MANNERS:
        name = deed.words[0]
        if deed.verb == "shoot":
            line = missiles.in_the_way(bout, figure, bout[name], "shot")
            if (first := next(e for e in line if e.side != figure.side)).name != name:
                return f"The arrow meets {first.name} first, and if it misses may hit {name}."
        chance = strike(bout, figure, bout[name], MANNERS[deed.verb]).chance
        return f"{figure.name} can do most harm to {name}, with a {chance:.0%} chance to hit."
    return {
        "reload": "There is nothing to do but reload.",
        "draw": "In a brawl a dagger is worth far more than fists.",
        "break": f"{figure.name} can do no good on the ground.",
        "grapple": f"{figure.name} has the better of a fight on the ground.",
    }[deed.verb]


def force_back(bout: Bout, figure: Figure, temper: Temper) -> Decision:
    deeds = verbs.open_to(bout, figure, verbs.RETREATS)
    rated = [(*_push_rating(bout, figure, deed), deed) for deed in deeds]
    merit, reason, deed = max(rated, key=lambda each: each[0])
    if merit > 0:
        return Decision(deed, reason)
    hold = "The food is best where it is." if temper.is_hive else "The enemy is best where he is."
    return order("pass", figure, hold)


def _push_rating(bout: Bout, figure: Figure, deed: Deed) -> tuple[float, str]:
    (name, place), follows = deed.words, deed.verb == "press"
    victim, fallen = bout.body(bout[name]), bout.fallen()
    friends = [each for each in bout.friends(figure.side) if each.name != figure.name]
    is_parted = not follows and bout.arena.gap(bout.hexes(figure), [place]) > 1
    gains = [(0.0, "")]
    if place in fallen and victim.is_upright:
        gains.append((3, f"Forces {name} on to a body, for a chance of a fall."))
    if (food := hive.food(bout)) and any(bout.kind(each).laden for each in friends):
        walks = walks_to(bout, food)
        if walks[victim.place] <= 2:
            cleared = 4 * (walks[place] - walks[victim.place])
            gains.append((cleared, f"Forces {name} back from the fallen, to let a Worker in."))
    fronts = [bout.front(each) for each in friends if worth.can_strike(bout, each)]
    hemmed = sum((place in front) - (victim.place in front) for front in fronts)
    gains.append((hemmed, f"Forces {name} on to a friend's weapon."))
    can_charge = (
        worth.has_a_pole(bout, figure) or bout.kind(figure).charge or bout.flying_ma(figure)
    )
    if is_parted and can_charge and victim.is_upright:
        gains.append((2, f"Pushes {name} off, to make room for another charge."))
    frees = is_parted and (worth.has_a_pole(bout, victim) or worth.is_archer(bout, victim))
    treads = follows and victim.place in fallen
    merit = sum(gain for gain, _ in gains) - 3 * frees - 5 * treads - 0.1 * follows
    return merit - 0.5 * (is_parted and not can_charge), max(gains)[1]
