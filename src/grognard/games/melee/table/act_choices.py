"""A figure's action, a forced retreat, and a rider's fall. Every attack shows its working."""

from collections.abc import Iterator

from grognard.games.melee import mounts, previews, verbs, wording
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
_KEYS = {"defend": "d", "dodge": "d", "disengage": "g", "reload": "o"}


def _usual(bout: Bout, figure: Figure) -> list[Deed]:
    """The attacks that one click makes. A weapon is never thrown away so lightly."""
    return list(verbs.open_to(bout, figure, ("attack", "shoot")))


def _chance(bout: Bout, deed: Deed) -> float:
    return strike(bout, bout[deed.figure], bout[deed.words[0]], MANNERS[deed.verb]).chance


def odds(bout: Bout) -> dict[str, str]:
    """By target, the chance that a click on it hits."""
    usual = _usual(bout, bout[bout.state.actor])
    return {deed.words[0]: percent(_chance(bout, deed)) for deed in usual}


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
    choices += _attacks(bout, figure)
    choices += _others(bout, figure)
    if figure.turn.has_second_arrow:
        return f"{name} has a second arrow. Click a marked enemy to shoot.", choices
    if not usual:
        return f"Choose what {name} does.", choices
    return f"Click an enemy to {usual[0].verb}: the yellow tag is the chance to hit.", choices


def _attacks(bout: Bout, figure: Figure) -> Iterator[Choice]:
    is_first = True
    for verb, label in _ATTACKS.items():
        deeds = list(verbs.open_to(bout, figure, [verb]))
        if verb in MANNERS:
            deeds.sort(key=lambda deed: -_chance(bout, deed))
        for deed in deeds:
            is_usual = verb in ("attack", "shoot")
            yield Choice(
                str(deed),
                f"{label} {deed.words[0]}",
                group="Attacks" if is_usual else "Other attacks",
                note=previews.preview(bout, figure.side, deed).text,
                key="a" * (is_first and is_usual),
                explained=True,
            )
            is_first = False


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
                    yield Choice(str(deed), " ".join((LABELS[verb], *deed.words)), key=key)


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
            prompt = f"Click the hex that {victim} is forced into."
            if places:
                action = f"{verb} {name} {victim} {{0}}"
                choices.append(
                    Choice(action, label, (places,), prompt=prompt, key="p" * (verb == "press"))
                )
    choices.append(Choice(f"pass {name}", "Force no retreat", key="e"))
    return f"{name} may force {victims[0]} back. Click a lit hex to push, and stay put.", choices


def falling(bout: Bout) -> Offer:
    rider = mounts.falling(bout)
    assert rider
    places = tuple(deed.words[0] for deed in verbs.open_to(bout, rider, verbs.LANDING))
    choice = Choice(f"land {rider.name} {{0}}", path=(places,))
    return f"{rider.name} comes off {rider.mount}. Click the hex to come down in.", [choice]
