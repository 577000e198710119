"""A figure's action, a forced retreat, and a rider's fall. Every attack shows its working."""

from collections.abc import Iterator

from grognard.games.melee import missiles, mounts, previews, verbs, wording
from grognard.games.melee.actions import Deed
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import MANNERS, strike
from grognard.games.melee.table.move_choices import LABELS, Offer
from grognard.kit.scene import Choice
from grognard.kit.words import percent, sentence

_ATTACKS = {
    "attack": "Attack",
    "shoot": "Shoot at",
    "double": "Strike twice at",
    "throw": "Throw at",
    "rush": "Shield-rush",
    "grapple": "Grapple with",
}
_STEPS = {
    "disengage": ("Disengage", "Click the hex to step to. Slower enemies lose their blow."),
    "break": ("Break free", "Click the hex to get up in."),
    "disbelieve": ("Disbelieve", "Click the figure to doubt."),
}
_MINOR = "kneel", "lie", "ready"
"""Seldom wanted, and so put after the attacks."""
_KEYS = {"defend": "d", "dodge": "d", "disengage": "g", "reload": "o"}


def _usual(bout: Bout, figure: Figure) -> list[Deed]:
    """The attacks that one click makes. A weapon is never thrown away so lightly."""
    return list(verbs.open_to(bout, figure, ("attack", "shoot")))


def _chance(bout: Bout, deed: Deed) -> float:
    return strike(bout, bout[deed.figure], bout[deed.words[0]], MANNERS[deed.verb]).chance


def _risks_a_friend(bout: Bout, deed: Deed) -> bool:
    figure, target, manner = bout[deed.figure], bout[deed.words[0]], MANNERS[deed.verb]
    met = [] if figure.brawl else [*bout.brawlers(target)]
    if manner in ("shot", "throw"):
        met += missiles.in_the_way(bout, figure, target, manner)
    return any(each.side == figure.side for each in met)


def _odds(bout: Bout, deed: Deed) -> str:
    return percent(_chance(bout, deed)) + "!" * _risks_a_friend(bout, deed)


def odds(bout: Bout) -> dict[str, str]:
    """By target, the chance that a click on it hits."""
    return {deed.words[0]: _odds(bout, deed) for deed in _usual(bout, bout[bout.state.actor])}


def acting(bout: Bout) -> Offer:
    figure = bout[bout.state.actor]
    name, usual = figure.name, _usual(bout, figure)
    choices = [Choice(str(deed), path=(deed.words,), tone="strike") for deed in usual]
    intent = figure.turn.intent
    is_meant = intent and not figure.turn.has_acted and not verbs.bar(bout, intent)
    label = (
        sentence(f"{wording.meaning(intent)}, as declared") if intent and is_meant else "Do nothing"
    )
    choices.append(Choice(f"pass {name}", label, key="e"))
    choices += _attacks(bout, figure, bool(usual))
    choices += _others(bout, figure)
    return _prompt(bout, figure, usual), choices


def _prompt(bout: Bout, figure: Figure, usual: list[Deed]) -> str:
    name = figure.name
    if not usual:
        if any(verbs.open_to(bout, figure, ["throw"])):
            return f"{name} has nobody in reach, but could throw the {figure.weapon}."
        return f"{name} has nobody to aim at, but has other options."
    lead = f"{name} has a second arrow. " * figure.turn.has_second_arrow
    warning = " With a ! a friend may be hit." * any(_risks_a_friend(bout, d) for d in usual)
    return f"{lead}Click an enemy to {usual[0].verb}: its tag is the chance to hit.{warning}"


def _attacks(bout: Bout, figure: Figure, has_usual: bool) -> Iterator[Choice]:
    is_first = True
    for verb, label in _ATTACKS.items():
        deeds = list(verbs.open_to(bout, figure, [verb]))
        is_usual = verb in ("attack", "shoot")
        group = "Other attacks" if has_usual and not is_usual else "Attacks"
        if verb in MANNERS:
            deeds.sort(key=lambda deed: (_risks_a_friend(bout, deed), -_chance(bout, deed)))
        for deed in deeds[:1] if verb == "throw" else deeds:
            target = deed.words[0]
            button, note = f"{label} {target}", previews.preview(bout, figure.side, deed).text
            if verb in MANNERS:
                button += f" · {_odds(bout, deed)}"
                note = sentence(note.rpartition(f"% to hit {target}, ")[2])
            yield Choice(
                str(deed),
                button,
                group=group,
                note=note,
                key="a" * (is_first and is_usual),
                explained=True,
            )
            is_first = False
        if verb == "throw" and len(deeds) > 1:  # a whole side may be in range, and seldom worth it
            yield Choice(
                f"throw {figure.name} {{0}}",
                "Throw at another",
                (tuple(deed.words[0] for deed in deeds),),
                submit="Throw",
                prompt=f"Click an enemy to see the chances, and then throw the {figure.weapon}.",
                tone="strike",
                group=group,
            )


def _others(bout: Bout, figure: Figure) -> Iterator[Choice]:
    for verb in verbs.OPTIONS:
        if verb in _ATTACKS or not (deeds := list(verbs.open_to(bout, figure, [verb]))):
            continue
        key = _KEYS.get(verb, "")
        if verb in _STEPS:
            label, prompt = _STEPS[verb]
            if verb == "break":
                prompt += f" {previews.preview(bout, figure.side, deeds[0]).text}"
            path = (tuple(deed.words[0] for deed in deeds),)
            yield Choice(f"{verb} {figure.name} {{0}}", label, path, prompt=prompt, key=key)
        else:
            for deed in deeds:
                if deed != figure.turn.intent:
                    label = " ".join((LABELS[verb], *deed.words))
                    group = "Other options" * (verb in _MINOR)
                    yield Choice(str(deed), label, group=group, key=key)


def forcing(bout: Bout) -> Offer:
    figure = bout[bout.state.actor]
    name, choices = figure.name, []
    pushes = list(verbs.open_to(bout, figure, verbs.RETREATS))
    victims = list(dict.fromkeys(deed.words[0] for deed in pushes))
    for victim in victims:
        for verb in verbs.RETREATS:
            places = tuple(d.words[1] for d in pushes if (d.verb, d.words[0]) == (verb, victim))
            if verb == "press":
                label = f"Push {victim} and follow"
            else:
                label = f"Push {victim}" * (victim != victims[0])
            prompt = f"Click the hex that {_foremost(bout, victim)} is forced into."
            if places:
                action = f"{verb} {name} {victim} {{0}}"
                choices.append(
                    Choice(action, label, (places,), prompt=prompt, key="p" * (verb == "press"))
                )
    choices.append(Choice(f"pass {name}", "Force no retreat", key="e"))
    where = f"Click a lit hex for {_foremost(bout, victims[0])}"
    return f"{name} may force {victims[0]} back. {where}, and {name} stays put.", choices


def _foremost(bout: Bout, name: str) -> str:
    body = bout.body(bout[name])
    return f"{body.name}'s head" if bout.kind(body).size > 1 else name


def falling(bout: Bout) -> Offer:
    rider = mounts.falling(bout)
    assert rider
    places = tuple(deed.words[0] for deed in verbs.open_to(bout, rider, verbs.LANDING))
    choice = Choice(f"land {rider.name} {{0}}", path=(places,))
    return f"{rider.name} comes off {rider.mount}. Click the hex to come down in.", [choice]
