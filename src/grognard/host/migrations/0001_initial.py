import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import grognard.host.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=grognard.host.models.new_table_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("terms", models.TextField()),
                ("seed", models.TextField()),
                ("head", models.TextField()),
                ("step_count", models.PositiveIntegerField(default=0)),
                (
                    "people",
                    models.JSONField(default=list, help_text="The seats that people began in."),
                ),
                (
                    "shelved",
                    models.BooleanField(
                        default=False, help_text="Its result has reached the shelf."
                    ),
                ),
                ("game", models.TextField()),
                ("title", models.TextField()),
                ("players", models.TextField()),
                ("status", models.TextField()),
                ("finished", models.BooleanField(default=False)),
                ("updated", models.DateTimeField()),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("body", models.TextField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="host.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredShelf",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.TextField()),
                ("contents", models.JSONField(default=dict)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("user", "game"), name="one_shelf_a_game")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                fields=["owner", "finished", "-updated"], name="host_table_owner_i_b080c6_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="storedstep",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="one_row_a_step"),
        ),
    ]
