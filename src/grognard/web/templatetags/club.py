"""The unread marks in a club's navigation."""

from django import template

from grognard.host import mail, press

register = template.Library()
register.simple_tag(mail.unread, name="unread_mail")
register.simple_tag(press.unread_at, name="unread_press")
