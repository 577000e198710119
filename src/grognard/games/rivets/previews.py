"""What an action would cost or risk."""

from grognard.engine.rules import Preview
from grognard.games.rivets.actions import Action
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import View


def preview(setting: Setting, view: View, action: Action) -> Preview:
    return Preview(str(action))
