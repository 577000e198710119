"""What an action would do, before it is taken."""

from grognard.engine.rules import Preview
from grognard.games.stomp.actions import Action
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import View


def preview(setting: Setting, view: View, action: Action) -> Preview:
    return Preview(str(action))
