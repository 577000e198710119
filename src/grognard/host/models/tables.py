"""Tables, and who sits at them. Terms, heads and steps are JSON as text, kept just as written."""

import json
import secrets
from functools import lru_cache

from django.conf import settings
from django.db import models

from grognard.engine.codec import decode
from grognard.host.house_rules import HouseRules

USER = settings.AUTH_USER_MODEL


def new_table_id() -> str:
    return secrets.token_hex(6)


def new_invitation_key() -> str:
    return secrets.token_hex(12)


class Table(models.Model):
    """A match in storage. A move reads and writes this one row, and adds rows for its steps."""

    class Stage(models.TextChoices):
        GATHERING = "gathering"
        PLAYING = "playing"
        OVER = "over"

    class Pause(models.TextChoices):
        NONE = ""
        CONSENT = "consent"
        MODERATOR = "moderator"
        VACANCY = "vacancy"

    class Lobby(models.TextChoices):
        HIDDEN = ""
        OPEN = "open"
        WATCH = "watch"

    id = models.CharField(primary_key=True, max_length=12, default=new_table_id, editable=False)
    owner = models.ForeignKey(USER, models.PROTECT, related_name="+")
    moderator = models.ForeignKey(USER, models.PROTECT, null=True, related_name="+")
    invitation_key = models.TextField(default=new_invitation_key)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    terms = models.TextField()
    house = models.TextField(default="{}")
    seed = models.TextField()
    head = models.TextField()
    step_count = models.PositiveIntegerField(default=0)

    stage = models.TextField(choices=Stage, default=Stage.GATHERING)
    pause = models.TextField(choices=Pause, default=Pause.NONE)
    review = models.BooleanField(default=False, help_text="Each turn waits for the moderator.")
    held = models.BooleanField(default=False, help_text="This turn is waiting for him now.")
    votes = models.JSONField(default=dict, help_text="The seats for each motion, proposer first.")
    former = models.JSONField(default=dict, help_text="By leaver's id: his seat, and may_return.")

    # A call is the host asking for orders: once a turn, and again if the move passes within it.
    call = models.PositiveIntegerField(default=0)
    called = models.TextField(default="", help_text="The turn and the seats of this call.")
    deadline = models.DateTimeField(null=True)
    reminder = models.DateTimeField(null=True)
    in_grace = models.BooleanField(default=False)
    time_left = models.DurationField(null=True, help_text="While the clock is stopped.")
    clock_set = models.DateTimeField(null=True, help_text="Downtime since then is still owed.")

    # Copies of what the match knows, so that a list of tables need open none of them.
    game = models.TextField()
    title = models.TextField()
    status = models.TextField()
    waiting_for = models.JSONField(default=list, help_text="The seats whose people must move.")
    lobby = models.TextField(choices=Lobby, default=Lobby.HIDDEN)
    opened = models.DateTimeField()
    updated = models.DateTimeField()

    class Meta:
        indexes = (models.Index(fields=("lobby", "-opened")),)

    def __str__(self) -> str:
        return f"{self.title} ({self.id})"

    def get_absolute_url(self) -> str:
        return f"/tables/{self.id}/"

    @property
    def house_rules(self) -> HouseRules:
        return _house_rules(self.house)

    @property
    def is_over(self) -> bool:
        return self.stage == Table.Stage.OVER

    def former_seat(self, user_id: int) -> str | None:
        """The seat whose secrets a leaver knows. A former moderator knows them all, and has ""."""
        seat: str | None = self.former.get(str(user_id), {}).get("seat")
        return seat

    def may_return(self, user_id: int, seat: str) -> bool:
        return self.former.get(str(user_id)) in (None, {"seat": seat, "may_return": True})

    def note_leaver(self, user_id: int, seat: str, *, may_return: bool) -> None:
        self.former = {**self.former, str(user_id): {"seat": seat, "may_return": may_return}}

    @property
    def hides_names(self) -> bool:
        """From everybody but the table's moderator."""
        return self.house_rules.anonymous and not self.is_over


@lru_cache(maxsize=256)
def _house_rules(text: str) -> HouseRules:
    return decode(HouseRules, json.loads(text))


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    name = models.TextField()
    user = models.ForeignKey(USER, models.PROTECT, null=True, related_name="seats")
    invited = models.ForeignKey(USER, models.PROTECT, null=True, related_name="+")
    bot = models.TextField(default="", help_text="The bot whose seat it is, and not a stand-in.")
    moved = models.PositiveIntegerField(null=True, help_text="The last call that he answered.")
    misses = models.PositiveIntegerField(default=0, help_text="Deadlines missed in a row.")
    seen = models.PositiveIntegerField(default=0, help_text="The version at his last look.")

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=("table", "name"), name="one_row_a_seat"),)

    def __str__(self) -> str:
        return f"The {self.name} at {self.table_id}"

    @property
    def is_open(self) -> bool:
        return self.user_id is None and not self.bot


class Listing(models.Model):
    """A table among a user's games: he plays at it, moderates it, opened it or is invited to it."""

    user = models.ForeignKey(USER, models.CASCADE, related_name="+", db_index=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="listings", db_index=False)
    ended = models.DateTimeField(null=True)

    class Meta:
        indexes = (models.Index(fields=("user", "ended")),)
        constraints = (models.UniqueConstraint(fields=("table", "user"), name="listed_once"),)

    def __str__(self) -> str:
        return f"Listing of {self.table_id}"


class StoredStep(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    body = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("table", "number"), name="one_row_a_step"),)

    def __str__(self) -> str:
        return f"Step {self.number} of {self.table_id}"


class StoredShelf(models.Model):
    """What one user keeps between matches of one game."""

    user = models.ForeignKey(USER, models.CASCADE)
    game = models.TextField()
    contents = models.JSONField(default=dict)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("user", "game"), name="one_shelf_a_game"),)

    def __str__(self) -> str:
        return f"Shelf for {self.game}"
