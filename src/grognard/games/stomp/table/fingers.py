"""Showing fingers, in secret, for all of a turn's contests at once."""

from grognard.games.stomp.actions import Show
from grognard.games.stomp.contests import Contest, contests
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, View
from grognard.kit.scene import Choice, Item, OneOf
from grognard.kit.words import count

# In words, since the terminal's menu puts a number before each.
_HANDS = ("One finger", "Two", "Three", "Four", "Five", "Six")


def title(contest: Contest) -> str:
    """As short as the letters on the sandals allow, and with the half kept on one line."""
    if not contest.half:
        return "Lasso"
    foot, part = contest.half.split()
    return f"{contest.elf}: {foot[0].upper()}\N{NO-BREAK SPACE}{part}"


def showing(setting: Setting, view: View) -> tuple[str, list[Choice]]:
    due = contests(setting, view)
    group = "Show" if len(due) == 1 else "Show in every contest"
    choices = [
        Choice(
            str(Show(tuple(min(number, contest.fingers) for contest in due))),
            _HANDS[number - 1],
            group=group,
        )
        for number in range(1, max(contest.fingers for contest in due) + 1)
    ]
    if len(due) > 1:
        choices.append(_one_by_one(due, view.shown or (1,) * len(due), group))
    if view.shown is not None:
        return "Your fingers are chosen, and still secret. Press Ready to show them.", choices
    aim = "Match the giant's fingers" if view.seat == ELVES else "Do not match the elves' fingers"
    how = "Choose yours, or just press Ready to leave them to chance."
    return f"{count(len(due), 'contest')}. {aim}. {how}", choices


def _one_by_one(due: list[Contest], shown: tuple[int, ...], group: str) -> Choice:
    fields = tuple(
        OneOf(
            f"contest{number}",
            title(contest),
            tuple(Item(str(n), str(n)) for n in range(1, contest.fingers + 1)),
            str(shown[number]),
        )
        for number, contest in enumerate(due)
    )
    return Choice(
        "show " + " ".join(f"{{{field.name}}}" for field in fields),
        "Vary them",
        fields=fields,
        submit="Choose these",
        prompt="Choose your fingers for each contest.",
        tone="primary",
        group=group,
    )
