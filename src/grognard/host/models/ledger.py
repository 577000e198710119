"""The club's accounts."""

from typing import Any, NoReturn

from django.conf import settings
from django.db import models

USER = settings.AUTH_USER_MODEL


def _refuse() -> NoReturn:
    raise TypeError("The ledger is only added to. A mistake is put right by another entry.")


class Entries(models.QuerySet["LedgerEntry"]):
    def update(self, **changes: Any) -> NoReturn:
        _refuse()

    def delete(self) -> NoReturn:
        _refuse()

    def bulk_create(self, *args: Any, **options: Any) -> list["LedgerEntry"]:
        if options.get("update_conflicts"):
            _refuse()
        return super().bulk_create(*args, **options)


class LedgerEntry(models.Model):
    class Kind(models.TextChoices):
        CREDIT = "credit"
        SET_UP = "set-up"
        TURN = "turn"

    user = models.ForeignKey(USER, models.PROTECT, related_name="ledger")
    kind = models.TextField(choices=Kind)
    amount = models.IntegerField(help_text="In whole units. A charge is below zero.")
    note = models.TextField()
    once = models.TextField(help_text="What the entry is for. Nothing is entered twice.")
    table_id = models.TextField(default="", help_text="Not a key: the entry outlives the table.")
    entered_by = models.ForeignKey(USER, models.PROTECT, null=True, related_name="+")
    entered = models.DateTimeField()

    objects = Entries.as_manager()

    class Meta:
        base_manager_name = "objects"
        constraints = (models.UniqueConstraint(fields=("user", "once"), name="entered_once"),)

    def __str__(self) -> str:
        return f"{self.amount:+} for {self.note}"

    def save(self, **options: Any) -> None:
        if self.pk is not None:
            _refuse()
        super().save(**options)

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        _refuse()
