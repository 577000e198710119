"""Hand-to-hand combat: getting into it, drawing a dagger, and breaking free."""

from collections.abc import Iterator

from grognard.games.melee import blows, hands, injury
from grognard.games.melee.arena import Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import adjusted_dx, aspect_of, line_between, strike
from grognard.games.melee.wording import a


def bar_grapple(bout: Bout, figure: Figure, name: str) -> str:
    target = bout[name]
    if refusal := blows.bar_target(bout, figure, name):
        return refusal
    if figure.mount or target.mount or bout.rider(figure):
        return "A rider takes no part in hand-to-hand combat, and his mount starts none."
    if bout.arena.gap([figure.place], bout.hexes(target)) > 1:
        return f"{name} is not next to {figure.name}."
    if target.posture == "flying":
        return f"{name} is in the air."
    has_flown = figure.turn.gait in ("flight", "dive")
    is_open = (
        target.is_willing
        or aspect_of(bout, figure, target) == "rear"
        or not bout.footprint(target).rear
        or bout.ma(target) < (bout.flying_ma(figure) if has_flown else bout.ma(figure))
    )
    if is_open:
        return ""
    return f"{name} must be down, slower, backed against a wall, taken from behind, or willing."


def grapple(bout: Bout, figure: Figure, name: str) -> None:
    target = bout[name]
    is_behind, entered = (
        aspect_of(bout, figure, target) == "rear",
        line_between(bout, figure, target)[1],
    )
    bout.say("grapple", figure, f"{figure.name} leaps at {name}.")
    if injury.touch(bout, figure, target):
        return
    figure = _disarm(bout, figure)
    if not target.brawl:
        rolled = bout.referee.roll()
        while rolled == 6 and is_behind:
            rolled = bout.referee.roll()
        if rolled >= 5:
            _repel(bout, target, figure, rolled)
            return
        bout.say("grapple", target, f"{name} rolls {rolled}, and both go down.")
        target = _disarm(bout, target)
        if rolled >= 3 and not bar_draw(bout, target):
            _ready_knife(bout, target)
    is_large = bout.kind(figure).size > 1
    place = target.brawl or (figure.place if is_large else entered)
    for each in (figure, target):
        if bout.kind(each).size == 1 and each.place != place:
            bout.put(each, Pose(place, each.facing), f"{each.name} is in the brawl at {place}.")
        injury.lay_low(bout, bout.change(each, brawl=place, posture="prone"))
    bout.note(target, has_second_arrow=False)
    if not blows.bar_attack(bout, bout[figure.name], name):
        blows.attack(bout, bout[figure.name], name)


def _disarm(bout: Bout, figure: Figure) -> Figure:
    """All that it keeps is a ready dagger."""
    if not hands.knife(bout, figure.weapon):
        figure = hands.drop(bout, figure, "weapon")
        if hands.knife(bout, figure.shield):
            return bout.change(figure, weapon=figure.shield, shield="")
    return hands.drop(bout, figure, "shield")


def _repel(bout: Bout, defender: Figure, attacker: Figure, rolled: int) -> None:
    blow = strike(bout, defender, attacker)
    hits_back = rolled == 6 and bout.fights(defender) and blow.damage.dice
    weapon = bout.weapon(defender)
    if weapon and weapon.is_missile:
        blow = blow._replace(damage=blow.damage._replace(dice=1, adds=-3))  # only a fist
    text = f"{defender.name} rolls {rolled}, and throws {attacker.name} off"
    bout.say("grapple", defender, f"{text} with a blow." if hits_back else f"{text}.")
    if hits_back:
        blows.deal(bout, defender, attacker, blow._replace(doublings=()), 1)


def bar_draw(bout: Bout, figure: Figure) -> str:
    if figure.weapon:
        return f"{figure.name} has {a(figure.weapon)} ready already."
    return "" if hands.knife(bout, *figure.slung) else f"{figure.name} has no dagger."


def draw(bout: Bout, figure: Figure) -> None:
    rolled = bout.referee.roll()
    bout.say("ready", figure, f"{figure.name} gropes for a dagger, needs 3, and rolls {rolled}.")
    if rolled <= 3:
        _ready_knife(bout, figure)


def _ready_knife(bout: Bout, figure: Figure) -> None:
    knife = hands.knife(bout, *figure.slung)
    bout.change(figure, weapon=knife, slung=hands.without(figure.slung, knife))
    bout.say("ready", figure, f"{figure.name} draws the {knife}.")


def ways_out(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    """A figure of several hexes gets up where it is."""
    is_large = bout.kind(figure).size > 1
    return ((place,) for place in ([figure.place] if is_large else bout.empty_around(figure)))


def bar_break(bout: Bout, figure: Figure, place: str) -> str:
    if (place,) not in ways_out(bout, figure):
        return "A brawler breaks free into an empty hex next to the brawl. A large one stays put."
    is_trodden = not bout.blocked(figure).isdisjoint(bout.hexes(figure))
    return f"Somebody is standing over {figure.name}." * (place == figure.place and is_trodden)


def needed_to_break(bout: Bout, figure: Figure) -> int:
    enemies = [each for each in bout.brawlers(figure) if each.side != figure.side]
    is_nimbler = len(enemies) == 1 and adjusted_dx(bout, figure) > adjusted_dx(bout, enemies[0])
    return 3 if is_nimbler else 1


def break_free(bout: Bout, figure: Figure, place: str) -> None:
    needed, rolled = needed_to_break(bout, figure), bout.referee.roll()
    text = f"{figure.name} tries to break free, needs {needed}, rolls {rolled}"
    if rolled > needed:
        bout.say("grapple", figure, f"{text}, and is held.")
        return
    facing = figure.facing if place == figure.place else bout.arena.towards(place, figure.place)
    bout.put(figure, Pose(place, facing), f"{text}, and so stands up in {place}.")
    bout.change(figure, brawl="", posture="standing")
    injury.part_brawlers(bout)


def welcome(bout: Bout, figure: Figure) -> None:
    figure = bout.change(figure, is_willing=not figure.is_willing)
    will = "will" if figure.is_willing else "will no longer"
    bout.say("grapple", figure, f"{figure.name} {will} let any enemy come to grips.")
