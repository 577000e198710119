"""What an account has besides Django's user. A club's moderator is a user with `is_staff`."""

from django.conf import settings
from django.db import models

USER = settings.AUTH_USER_MODEL


class Membership(models.Model):
    user = models.OneToOneField(USER, models.CASCADE, related_name="membership")
    folded_name = models.TextField(unique=True, help_text="The same for every spelling of it.")
    link_mailed = models.DateTimeField(null=True, help_text="The last password link by e-mail.")
    link_made = models.DateTimeField(null=True, help_text="The last one that a moderator made.")
    link_made_by = models.ForeignKey(USER, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return self.folded_name


class Token(models.Model):
    """A key to the API. Only its hash is kept."""

    user = models.ForeignKey(USER, models.CASCADE, related_name="tokens")
    name = models.TextField()
    digest = models.CharField(max_length=64, unique=True)
    made = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Invitation(models.Model):
    """Leave for one person to register. Only the hash of its key is kept."""

    digest = models.CharField(max_length=64, unique=True)
    note = models.TextField(default="")
    made_by = models.ForeignKey(USER, models.PROTECT, null=True, related_name="+")
    expires = models.DateTimeField()
    used_by = models.ForeignKey(USER, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return self.note or "An invitation"
