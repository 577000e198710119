"""What the navigation needs to know: unread marks, and whether there are dice to audit."""

from django import template

from grognard.engine.registry import find_game, game_names
from grognard.host import mail, press
from grognard.host.models import Table

register = template.Library()
register.simple_tag(mail.unread, name="unread_mail")
register.simple_tag(press.unread_at, name="unread_press")


@register.filter
def has_dice(table: Table) -> bool:
    return table.game not in game_names() or find_game(table.game).has_dice
