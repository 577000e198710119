"""Initiative and movement. A click on a figure lights its hexes and shows its other options."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from grognard.games.melee import movement, verbs
from grognard.games.melee.arena import FACINGS, Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.reach import Gait, Way, allowance
from grognard.games.melee.state import Figure
from grognard.kit.scene import Choice, Tone

Offer = tuple[str, list[Choice]]
"""A prompt, and the choices under it."""

LABELS = {
    "stand": "Stand up",
    "leave": "Leave the bout",
    "dodge": "Dodge",
    "defend": "Defend",
    "kneel": "Kneel",
    "lie": "Lie down",
    "ready": "Ready the",
    "mount": "Mount",
    "take": "Pick up the",
    "reload": "Reload",
    "draw": "Draw the dagger",
    "gather": "Pick up",
}
"""For the deeds that need no click on the floor. Their words follow."""
_DECLARED = "stand", "defend", "dodge", "ready", "kneel", "lie", "mount", "leave"


def initiative(bout: Bout) -> Offer:
    prompt = "You have the initiative. Whoever moves second sees where the enemy has gone."
    return prompt, [
        Choice("first", "Move first", key="1"),
        Choice("second", "Move second", tone="primary", key="2"),
    ]


def waiting(bout: Bout) -> list[str]:
    """Those who have yet to move, or to stand up."""
    return [
        each.name
        for each in bout.friends(bout.state.active)
        if not (movement.bar_moving(bout, each) and movement.bar_stand(bout, each))
    ]


def moving(bout: Bout) -> Offer:
    choices = [Choice("end", "End movement", tone="primary", key="e", formality=True)]
    for figure in sorted(bout.friends(bout.state.active), key=lambda each: bool(each.mount)):
        for gait in verbs.GAITS:
            choices += _going(bout, figure, gait)
        parts = _turning(bout, figure), _declaring(bout, figure)
        for part in parts if figure.is_upright else reversed(parts):
            choices += part
    if waiting(bout):
        return "Click a figure with a yellow dot, and then a hex. You attack after moving.", choices
    return "All have moved. Click one to turn it or to declare an option, or end movement.", choices


def _going(bout: Bout, figure: Figure, gait: Gait) -> Iterator[Choice]:
    if not (ways := movement.destinations(bout, figure, gait)):
        return
    name, is_flying = figure.name, figure.posture == "flying"
    mode = {"move": "Land" if is_flying else "Move", "charge": "Charge", "fly": "Fly"}[gait]
    prompt, tones = _prompt(bout, figure, gait), _tones(bout, figure, gait, ways)
    for tone, places in tones.items():
        path = _grips(bout, figure), tuple(places)
        yield Choice(f"{gait} {name} {{1}}", path=path, mode=mode, prompt=prompt, tone=tone)
    if is_flying and gait == "move" and figure.pose in ways:
        yield _at_once(f"move {name} {figure.place}", figure, "Land here")
    if len(bout.hexes(figure)) > 1 and gait != "fly":
        prompt, then = "Click the hex for its head.", "Click a hex for it to face."
        for place in sorted({pose.place for pose in ways}):
            ahead = (bout.arena.ahead(place, f) for f in FACINGS if Pose(place, f) in ways)
            if faced := tuple(filter(None, ahead)):
                yield Choice(
                    f"{gait} {name} {place} {{2}}",
                    path=(_grips(bout, figure), (place,), faced),
                    mode=f"{mode} and face",
                    prompt=prompt,
                    last_prompt=then,
                )


def _grips(bout: Bout, figure: Figure) -> tuple[str, ...]:
    """A mount is picked up by its rider too, who sits where it is likeliest to be clicked."""
    return tuple(each.name for each in (figure, bout.rider(figure)) if each)


def _shoots(bout: Bout, figure: Figure) -> bool:
    return bool((weapon := bout.weapon(figure)) and weapon.is_missile)


def _prompt(bout: Bout, figure: Figure, gait: Gait) -> str:
    most = f"{figure.name} has MA {allowance(bout, figure, gait)}."
    if gait == "charge":
        return f"{most} A charge does double damage, but leaves it disrupted next turn."
    if gait == "fly":
        return f"{most} It stays in the air, and must land to attack."
    if bout.engagers(figure):
        return f"{figure.name} is engaged. Shift to a lit hex, or click the figure again to stay."
    does = "shoot" if _shoots(bout, figure) else "attack" if bout.fights(figure) else "act"
    return f"{most} A green hex leaves time to {does}, and a dashed one does not."


def _tones(
    bout: Bout, figure: Figure, gait: Gait, ways: Mapping[Pose, Way]
) -> dict[Tone, list[str]]:
    """Its hexes by what is left to it there: a blow, some action, or nothing."""
    arena, size, shoots = bout.arena, bout.kind(figure).size, _shoots(bout, figure)
    most = allowance(bout, figure, gait)
    limit = most if gait == "charge" else 1 if shoots or bout.engagers(figure) else most // 2
    enemies = {place for each in bout.enemies(figure.side) for place in bout.hexes(each)}
    strikes = gait != "fly" and bout.fights(figure) and not shoots
    found = defaultdict[Tone, list[str]](list)
    for place in sorted({pose.place for pose in ways} - {figure.place}):
        if size == 1:
            pose, reached = Pose(place, figure.facing), frozenset(arena.neighbours[place])
        else:
            pose = Pose(place, movement.best_facing(bout, figure, ways, place))
            reached = arena.footprint(size, pose).front
        if ways[pose].cost > limit:
            found["plain"].append(place)
        else:
            found["strike" if strikes and reached & enemies else "primary"].append(place)
    return found


def _turning(bout: Bout, figure: Figure) -> Iterator[Choice]:
    name, place = figure.name, figure.place
    if len(bout.hexes(figure)) > 1:
        ways = movement.destinations(bout, figure)
        facings = {way for way in FACINGS if Pose(place, way) in ways} - {figure.facing}
        action, cost = f"move {name} {place} {{1}}", "That is its move."
    else:
        open_ways = _ways_to(bout, figure, "face")
        facings = {way for way in FACINGS if (way,) in open_ways}
        action, cost = f"face {name} {{1}}", "Turning is free."
    # A click on a friend must pick him, so the light is put on the first hex beyond.
    friends = {at for each in bout.friends(figure.side) for at in bout.hexes(each)}
    lit = []
    for facing in sorted(facings):
        ahead = bout.arena.ahead(place, facing)
        while ahead and ahead in friends:
            ahead = bout.arena.ahead(ahead, facing)
        lit += [ahead] if ahead else []
    if lit:
        prompt = f"Click a hex for {name} to face. {cost}"
        yield Choice(action, path=((name,), tuple(lit)), mode="Face", prompt=prompt)


def _ways_to(bout: Bout, figure: Figure, verb: str) -> list[tuple[str, ...]]:
    return [deed.words for deed in verbs.open_to(bout, figure, [verb])]


def _declaring(bout: Bout, figure: Figure) -> Iterator[Choice]:
    name = figure.name
    for verb, mode, prompt in (
        ("dismount", "Dismount", f"Click the hex where {name} gets down."),
        ("disbelieve", "Disbelieve", f"Click the figure that {name} doubts."),
    ):
        if spots := tuple(words[0] for words in _ways_to(bout, figure, verb)):
            yield Choice(f"{verb} {name} {{1}}", path=((name,), spots), mode=mode, prompt=prompt)
    for deed in verbs.open_to(bout, figure, _DECLARED):
        if deed != figure.turn.intent:
            question = f"{name} will not come back. Leave?" * (deed.verb == "leave")
            label = " ".join((LABELS[deed.verb], *deed.words))
            yield _at_once(str(deed), figure, label, question)
    if not figure.brawl and not figure.mount and _ways_to(bout, figure, "welcome"):
        label = "Refuse a brawl" if figure.is_willing else "Invite a brawl"
        yield _at_once(f"welcome {name}", figure, label)


def _at_once(action: str, figure: Figure, label: str, question: str = "") -> Choice:
    prompt = f"Choose what {figure.name} does."
    path = ((figure.name,),)
    return Choice(
        action, path=path, mode=label, submit=label, prompt=prompt, confirm=question, at_once=True
    )
