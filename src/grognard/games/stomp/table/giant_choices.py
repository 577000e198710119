"""The giant's clicks: his feet, his club and cannon, and the spear that he pulls out."""

from collections.abc import Iterator

from grognard.games.stomp import giant
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import FEET, HALVES, Foot, View
from grognard.games.stomp.table.pieces import foot_spot
from grognard.kit.scene import Choice, Tone
from grognard.kit.words import count

_MARKED = "Yellow marks a step that crushes."


def stomping(setting: Setting, view: View) -> tuple[str, list[Choice]]:
    steps = list(_steps(setting, view))
    hexes = (tuple(giant.club_hexes(setting, view)),)
    warning = f"This breaks the cannon, with {count(view.shots, 'shot')} left in it."
    swing = Choice(
        "club {0}",
        "Swing the club",
        hexes,
        prompt="Click where the club comes down. An elf there must dodge, or be crushed.",
        confirm=warning * bool(view.shots),
        key="c",
    )
    choices = [*steps, swing]
    if view.shots:
        aim = "Click any hex. The cannon burns it clear, with whoever is in it."
        targets = (tuple(giant.blast_hexes(setting, view)),)
        choices.append(Choice("blast {0}", "Fire the cannon", targets, prompt=aim, key="x"))
    unmoved = "A foot has yet to move. End the turn?" * bool(steps and not view.stepped)
    end = Choice("end", "End the turn", tone="primary", confirm=unmoved, key="e")
    choices.insert(0, end)
    if steps:
        foot = "the other foot" if view.stepped else "a foot"
        return f"Click {foot} to move it. A swing of the club ends your turn.", choices
    if view.shots:
        return "Fire the cannon, swing the club, or end your turn.", choices
    return "Click a lit hex to swing the club there, or end your turn.", [
        Choice("club {0}", path=hexes),
        end,
    ]


def _steps(setting: Setting, view: View) -> Iterator[Choice]:
    """Of two choices that light one hex the later has its way, so the harmless come last."""
    ends: dict[tuple[Tone, Foot, str], list[str]] = {}
    for step in giant.steps(setting, view):
        tone: Tone = "strike" if giant.victims(view, giant.trodden(view, step)) else "plain"
        ends.setdefault((tone, step.foot, step.heel), []).append(step.toe)
    for (tone, foot, heel), toes in sorted(ends.items(), reverse=True):
        spot, (heel_half, toe_half) = (foot_spot(foot),), FEET[foot]
        last = f"Click where the toe comes down. {_MARKED}"
        first = f"Click where the heel comes down, and then the toe. {_MARKED}"
        if heel_half in view.pinned:
            action, path = f"step {foot} {heel} {{1}}", [spot, tuple(toes)]
            last = f"The foot pivots on its pinned heel. {last}"
        elif toe_half in view.pinned:
            action, path = f"step {foot} {{1}} {toes[0]}", [spot, (heel,)]
            last = f"The foot pivots on its pinned toe. Click where the heel comes down. {_MARKED}"
        else:
            action, path = f"step {foot} {{1}} {{2}}", [spot, (heel,), tuple(toes)]
        yield Choice(action, path=tuple(path), prompt=first, last_prompt=last, tone=tone)


def pulling(setting: Setting, view: View) -> tuple[str, list[Choice]]:
    pinned = [half for half in HALVES if half in view.pinned]
    return "Click the spear to pull out. You can pull only one in a turn.", [
        *(Choice(f"pull {half}", path=((view.feet[half],),), tone="danger") for half in pinned),
        *(Choice(f"pull {half}", half.capitalize()) for half in pinned),
    ]
