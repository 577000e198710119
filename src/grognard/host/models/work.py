"""What the worker has to do, and whether the club has been open."""

from django.db import models

from grognard.host.models.tables import Table


class Leased(models.Model):
    """A piece of work. A worker that dies with it only lets its lease run out."""

    due = models.DateTimeField()
    leased_until = models.DateTimeField(null=True)
    attempts = models.PositiveIntegerField(default=0, help_text="Claims since it last went well.")

    class Meta:
        abstract = True


class Job(Leased):
    class Kind(models.TextChoices):
        CLOCK = "clock"
        BOTS = "bots"

    table = models.ForeignKey(Table, models.CASCADE, related_name="jobs", db_index=False)
    kind = models.TextField(choices=Kind)

    class Meta:
        indexes = (models.Index(fields=("kind", "due")),)
        constraints = (models.UniqueConstraint(fields=("table", "kind"), name="one_job_a_kind"),)

    def __str__(self) -> str:
        return f"The {self.kind} of {self.table_id}"


class Pulse(models.Model):
    """One row: when a server last said that it was taking moves."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Pulse at {self.at}"


class Outage(models.Model):
    began = models.DateTimeField()
    ended = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Down from {self.began} to {self.ended}"
