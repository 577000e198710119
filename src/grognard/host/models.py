"""What is stored. Terms, heads and steps are JSON as text, which every database keeps as it is."""

import secrets

from django.conf import settings
from django.db import models


def new_table_id() -> str:
    return secrets.token_hex(6)


class Table(models.Model):
    """A match in storage. A move reads and writes this one row, and adds rows for its steps."""

    id = models.CharField(primary_key=True, max_length=12, default=new_table_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    terms = models.TextField()
    seed = models.TextField()
    head = models.TextField()
    step_count = models.PositiveIntegerField(default=0)
    people = models.JSONField(default=list, help_text="The seats that people began in.")
    shelved = models.BooleanField(default=False, help_text="Its result has reached the shelf.")

    # Copies of what the match knows, so that a list of tables need open none of them.
    game = models.TextField()
    title = models.TextField()
    players = models.TextField()
    status = models.TextField()
    finished = models.BooleanField(default=False)
    updated = models.DateTimeField()

    class Meta:
        indexes = (models.Index(fields=("owner", "finished", "-updated")),)

    def __str__(self) -> str:
        return f"{self.title} ({self.id})"


class StoredStep(models.Model):
    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    body = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("table", "number"), name="one_row_a_step"),)

    def __str__(self) -> str:
        return f"Step {self.number} of {self.table_id}"


class StoredShelf(models.Model):
    """What one user keeps between matches of one game."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    game = models.TextField()
    contents = models.JSONField(default=dict)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("user", "game"), name="one_shelf_a_game"),)

    def __str__(self) -> str:
        return f"Shelf for {self.game}"
