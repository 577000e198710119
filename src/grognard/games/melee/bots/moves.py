"""The movement phase, a figure at a time: its move, and then the option that it declares."""

from collections.abc import Iterator
from zlib import crc32

from grognard.engine.bot import Decision
from grognard.games.melee import movement, phantoms, verbs
from grognard.games.melee.actions import END, Deed
from grognard.games.melee.bots import arms, foraging, stances, worth
from grognard.games.melee.bots.field import Temper, order, walks_home, walks_to
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure


def orders(bout: Bout, side: str, temper: Temper) -> Iterator[Decision]:
    """Each must be carried out on the bout before the next is asked for."""
    leaving, walks = foraging.withdrawal(bout, side, temper), walks_to(bout, bout.enemies(side))

    def precedence(figure: Figure) -> tuple[bool, bool, bool, int]:
        is_follower = not bout.fights(figure) or foraging.is_staff(bout, figure)
        gap = walks[bout.body(figure).place]
        if temper.shuffle:
            gap = crc32(f"{temper.shuffle} {figure.name}".encode()) % 97
        return (
            is_follower != bool(leaving),
            worth.is_archer(bout, figure),
            not bout.kind(figure).charge,
            gap,
        )

    names = [each.name for each in sorted(bout.friends(side), key=precedence)]
    for name in names:
        if doubt := _free_doubt(bout, bout[name]):
            yield doubt
    # A large figure that was boxed in by its friends tries again when they have moved.
    for name in (*names, *(each for each in names if bout.kind(bout[each]).size > 1)):
        if bout[name].is_active and (move := _move(bout, bout[name], temper, leaving)):
            yield move
    for name in names:
        figure = bout[name]
        if figure.is_active and not figure.turn.intent and not figure.turn.has_acted:
            options = filter(None, _options(bout, figure, temper, leaving))
            if option := next((each for each in options if not verbs.bar(bout, each.action)), None):
                yield option
    yield Decision(END, "Everybody is in place.")


def _move(bout: Bout, figure: Figure, temper: Temper, leaving: str) -> Decision | None:
    if not figure.mount and not movement.bar_stand(bout, figure):
        return order("stand", figure, "One who is down is easy to hit, and can do little.")
    if movement.bar_moving(bout, figure):
        return None
    rider = bout.rider(figure)
    is_ridden_to_war = rider and bout.fights(rider)
    if bout.kind(figure).laden and not is_ridden_to_war:
        return foraging.work(bout, figure, leaving)
    if leaving:
        return _withdraw(bout, figure, temper, f"The hive withdraws: {leaving}.")
    if foraging.is_staff(bout, figure) and foraging.warriors(bout, figure.side):
        return foraging.shelter(bout, figure)
    if not bout.fights(figure) and not is_ridden_to_war:
        return foraging.attend(bout, figure)
    if worth.is_archer(bout, figure) and bout.setting.bout != "practice":
        return arms.aim(bout, figure)
    if errand := arms.fetch(bout, figure):
        return errand
    if (change := arms.change(bout, figure)) and not verbs.bar(bout, change.action):
        return None
    return stances.fight(bout, figure, temper)


def _withdraw(bout: Bout, figure: Figure, temper: Temper, reason: str) -> Decision | None:
    bearers = foraging.bearers(bout, figure.side)
    if not bearers or not bout.fights(figure) or foraging.is_staff(bout, figure):
        is_held = bout.engagers(figure) and not _can_outrun(bout, figure) and bout.fights(figure)
        return (
            stances.fight(bout, figure, temper)
            if is_held
            else foraging.go_home(bout, figure, reason)
        )
    walks = walks_to(bout, bout.enemies(figure.side))
    if bout.engagers(figure) or any(walks[each.place] <= 3 for each in bearers):
        move = stances.fight(bout, figure, temper)
        return move and move._replace(reason=f"{reason} This one covers the Workers.")
    return foraging.escort(bout, figure, f"{reason} This one stays by the Workers.")


def _can_outrun(bout: Bout, figure: Figure) -> bool:
    return all(bout.ma(figure) > bout.ma(each) for each in bout.engagers(figure))


def _options(bout: Bout, figure: Figure, temper: Temper, leaving: str) -> Iterator[Decision | None]:
    """What it might declare, best first. Attacks need no declaring."""
    if figure.brawl:
        return
    yield arms.change(bout, figure)
    if figure.mount:
        return
    is_engaged = bout.was_engaged(figure)
    if is_engaged:
        yield _disengagement(bout, figure, leaving)
    if not bout.fights(figure) or worth.is_archer(bout, figure):
        return
    trial = Bout(bout.setting, bout.state.copy())
    gain, target = stances.offence(trial, movement.settle(trial, figure))
    if is_engaged and _should_defend(trial, trial[figure.name], gain, temper):
        yield order("defend", figure, "A parry will save more than a blow would gain.")
    if target:
        return
    if stances.under_fire(bout, figure):
        yield order("dodge", figure, "Dodges the enemy's fire, with nobody yet to strike.")
    if not phantoms.doubts_freely(bout, figure) and bout.gap(figure, _suspect(bout, figure)) > 2:
        yield _doubt(bout, figure)


def _disengagement(bout: Bout, figure: Figure, leaving: str) -> Decision | None:
    if foraging.is_staff(bout, figure) and (leaving or foraging.warriors(bout, figure.side)):
        reason = "Breaks away, to keep the Basic out of the fighting."
    elif bout.kind(figure).laden and (leaving or len(figure.load) > 1):
        reason = "Breaks away, to get home."
    elif leaving and not foraging.bearers(bout, figure.side) and _can_outrun(bout, figure):
        reason = f"The hive withdraws: {leaving}."
    else:
        return None
    home, enemy = walks_home(bout, figure.side), walks_to(bout, bout.enemies(figure.side))
    steps = sorted(movement.steps(bout, figure), key=lambda to: home[to[0]] - 2 * enemy[to[0]])
    return order("disengage", figure, reason, *steps[0]) if steps else None


def _should_defend(trial: Bout, figure: Figure, gain: float, temper: Temper) -> bool:
    """Only against a charge, or while a friend does the striking: to parry alone wins nothing."""
    engagers, friends = trial.engagers(figure), foraging.warriors(trial, figure.side)
    is_charged = any(each.turn.gait in ("charge", "dive") for each in engagers) or any(
        worth.has_a_pole(trial, each) and each.turn.has_travelled and not each.turn.was_engaged
        for each in engagers
    )
    is_helped = any(
        trial.gap(friend, enemy) == 1 and not friend.option and worth.can_strike(trial, friend)
        for friend in friends
        for enemy in engagers
        if friend.name != figure.name
    )
    if temper.is_hive or not (is_charged or is_helped):
        return False
    guarded = Deed("defend", figure.name)
    saved = stances.danger(trial, figure) - stances.danger(
        trial, trial.note(figure, intent=guarded)
    )
    return temper.guard * saved > gain


def _free_doubt(bout: Bout, figure: Figure) -> Decision | None:
    if not bout.setting.conjurers or not phantoms.doubts_freely(bout, figure):
        return None
    doubt = _doubt(bout, figure)
    return doubt if doubt and not verbs.bar(bout, doubt.action) else None


def _suspect(bout: Bout, figure: Figure) -> Figure:
    """Each enemy in turn, since a failed roll and a real figure look alike."""
    enemies = bout.enemies(figure.side)
    return enemies[(bout.state.turn + figure.number) % len(enemies)]


def _doubt(bout: Bout, figure: Figure) -> Decision | None:
    if bout.state.turn > phantoms.LIFE or len(bout.enemies(figure.side)) == 1:
        return None
    name = _suspect(bout, figure).name
    return order(
        "disbelieve", figure, f"{name} may be an illusion, and it costs nothing to try.", name
    )
