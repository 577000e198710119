"""Phrases that events, previews and refusals share."""

from grognard.games.melee.actions import Action, Build, Deed

_MEANINGS = {
    "double": "strike {} with both weapons",
    "throw": "throw at {}",
    "shoot": "shoot at {}",
    "lie": "lie down",
    "ready": "ready the {}",
    "take": "pick up the {}",
    "disengage": "disengage to {}",
    "draw": "draw a dagger",
    "break": "break free to {}",
    "gather": "pick up {}",
    "face": "face {}",
    "land": "come down in {}",
}


def a(noun: str) -> str:
    return f"an {noun}" if noun[:1] in "aeiou" else f"a {noun}"


def mustered(action: Action) -> str:
    """What a side has done, as in: enlists Eskil."""
    if isinstance(action, Build):
        it = action.design
        gear = ", ".join(filter(None, (it.armour, it.weapon, it.shield, *it.slung))) or "unarmed"
        return f"fits out {it.name}, {a(it.kind)} of ST {it.st} and DX {it.dx}: {gear}"
    if action.verb == "train":
        return f"buys {action.figure} a point of {action.words[0].upper()}"
    if action.verb == "rename":
        return f"renames {action.figure} as {action.words[0]}"
    return f"{'enlists' if action.verb == 'enlist' else 'dismisses'} {action.figure}"


def meaning(deed: Deed) -> str:
    """What the figure would do, as in: pick up the spear."""
    if deed.verb in _MEANINGS:
        return _MEANINGS[deed.verb].format(*deed.words)
    return " ".join((deed.verb, *deed.words))
