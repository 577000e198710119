import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import grognard.host.models.mail
import grognard.host.models.tables


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Outage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began", models.DateTimeField()),
                ("ended", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Dispatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("sent", models.DateTimeField()),
                (
                    "once",
                    models.TextField(
                        help_text="A digest, by which a form that comes twice is known."
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=grognard.host.models.mail.new_dispatch_key,
                        max_length=16,
                        unique=True,
                    ),
                ),
                ("sender", models.TextField()),
                (
                    "circle",
                    models.TextField(
                        help_text="The conversation: everybody in it, the sender too."
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("note", models.TextField(default="")),
                ("expires", models.DateTimeField()),
                (
                    "made_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "used_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("sent", models.DateTimeField()),
                (
                    "once",
                    models.TextField(
                        help_text="A digest, by which a form that comes twice is known."
                    ),
                ),
                ("subject", models.TextField()),
                ("to_moderator", models.BooleanField(default=False)),
                ("to_all", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "to_members",
                    models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="LetterCopy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("outgoing", models.BooleanField(default=False)),
                ("read", models.BooleanField(default=False)),
                (
                    "letter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="copies",
                        to="host.letter",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "folded_name",
                    models.TextField(help_text="The same for every spelling of it.", unique=True),
                ),
                (
                    "link_mailed",
                    models.DateTimeField(help_text="The last password link by e-mail.", null=True),
                ),
                (
                    "link_made",
                    models.DateTimeField(
                        help_text="The last one that a moderator made.", null=True
                    ),
                ),
                (
                    "link_made_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="membership",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("due", models.DateTimeField()),
                ("leased_until", models.DateTimeField(null=True)),
                (
                    "attempts",
                    models.PositiveIntegerField(
                        default=0, help_text="Claims since it last went well."
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("turn", "Turn"),
                            ("deadline", "Deadline"),
                            ("results", "Results"),
                            ("mail", "Mail"),
                            ("account", "Account"),
                            ("test", "Test"),
                        ]
                    ),
                ),
                ("channel", models.TextField(choices=[("email", "E-mail"), ("chat", "Chat")])),
                (
                    "about",
                    models.TextField(
                        default="", help_text="By which it can be withdrawn before it goes."
                    ),
                ),
                ("subject", models.TextField()),
                ("text", models.TextField()),
                (
                    "key",
                    models.UUIDField(
                        default=uuid.uuid4, help_text="Its Message-ID, the same at every try."
                    ),
                ),
                ("posted", models.DateTimeField(db_index=True)),
                (
                    "state",
                    models.TextField(
                        choices=[("waiting", "Waiting"), ("sent", "Sent"), ("failed", "Failed")],
                        default="waiting",
                    ),
                ),
                (
                    "trouble",
                    models.TextField(
                        default="", help_text="What went wrong, in words for the member."
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="NoticeChoices",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "unwanted",
                    models.JSONField(default=list, help_text="The kinds that he has turned off."),
                ),
                ("by_email", models.BooleanField(default=True)),
                (
                    "chat_url",
                    models.TextField(
                        default="", help_text="A secret: never logged, or shown whole."
                    ),
                ),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notice_choices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                (
                    "bot",
                    models.TextField(
                        default="", help_text="The bot whose seat it is, and not a stand-in."
                    ),
                ),
                (
                    "moved",
                    models.PositiveIntegerField(
                        help_text="The last call that he answered.", null=True
                    ),
                ),
                (
                    "misses",
                    models.PositiveIntegerField(default=0, help_text="Deadlines missed in a row."),
                ),
                (
                    "seen",
                    models.PositiveIntegerField(
                        default=0, help_text="The version at his last look."
                    ),
                ),
                (
                    "invited",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="DispatchCopy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("read", models.BooleanField(default=False)),
                ("deleted", models.BooleanField(default=False)),
                (
                    "dispatch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="copies",
                        to="host.dispatch",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="host.seat",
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
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=grognard.host.models.tables.new_table_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "invitation_key",
                    models.TextField(default=grognard.host.models.tables.new_invitation_key),
                ),
                ("terms", models.TextField()),
                ("house", models.TextField(default="{}")),
                ("seed", models.TextField()),
                ("head", models.TextField()),
                ("step_count", models.PositiveIntegerField(default=0)),
                (
                    "stage",
                    models.TextField(
                        choices=[
                            ("gathering", "Gathering"),
                            ("playing", "Playing"),
                            ("over", "Over"),
                        ],
                        default="gathering",
                    ),
                ),
                (
                    "pause",
                    models.TextField(
                        choices=[
                            ("", "None"),
                            ("consent", "Consent"),
                            ("moderator", "Moderator"),
                            ("vacancy", "Vacancy"),
                        ],
                        default="",
                    ),
                ),
                (
                    "review",
                    models.BooleanField(
                        default=False, help_text="Each turn waits for the moderator."
                    ),
                ),
                (
                    "held",
                    models.BooleanField(
                        default=False, help_text="This turn is waiting for him now."
                    ),
                ),
                (
                    "votes",
                    models.JSONField(
                        default=dict, help_text="The seats for each motion, proposer first."
                    ),
                ),
                (
                    "former",
                    models.JSONField(
                        default=dict, help_text="By leaver's id: his seat, and may_return."
                    ),
                ),
                ("call", models.PositiveIntegerField(default=0)),
                (
                    "called",
                    models.TextField(default="", help_text="The turn and the seats of this call."),
                ),
                ("deadline", models.DateTimeField(null=True)),
                ("reminder", models.DateTimeField(null=True)),
                ("in_grace", models.BooleanField(default=False)),
                (
                    "time_left",
                    models.DurationField(help_text="While the clock is stopped.", null=True),
                ),
                (
                    "clock_set",
                    models.DateTimeField(help_text="Downtime since then is still owed.", null=True),
                ),
                ("game", models.TextField()),
                ("title", models.TextField()),
                ("status", models.TextField()),
                (
                    "waiting_for",
                    models.JSONField(default=list, help_text="The seats whose people must move."),
                ),
                (
                    "lobby",
                    models.TextField(
                        choices=[("", "Hidden"), ("open", "Open"), ("watch", "Watch")], default=""
                    ),
                ),
                ("opened", models.DateTimeField()),
                ("updated", models.DateTimeField()),
                (
                    "moderator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="host.table",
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
        migrations.AddField(
            model_name="seat",
            name="table",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="host.table",
            ),
        ),
        migrations.CreateModel(
            name="Listing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ended", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="listings",
                        to="host.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("due", models.DateTimeField()),
                ("leased_until", models.DateTimeField(null=True)),
                (
                    "attempts",
                    models.PositiveIntegerField(
                        default=0, help_text="Claims since it last went well."
                    ),
                ),
                ("kind", models.TextField(choices=[("clock", "Clock"), ("bots", "Bots")])),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="jobs",
                        to="host.table",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="dispatch",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="press", to="host.table"
            ),
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("made", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[("credit", "Credit"), ("set-up", "Set Up"), ("turn", "Turn")]
                    ),
                ),
                (
                    "amount",
                    models.IntegerField(help_text="In whole units. A charge is below zero."),
                ),
                ("note", models.TextField()),
                (
                    "once",
                    models.TextField(help_text="What the entry is for. Nothing is entered twice."),
                ),
                (
                    "table_id",
                    models.TextField(
                        default="", help_text="Not a key: the entry outlives the table."
                    ),
                ),
                ("entered", models.DateTimeField()),
                (
                    "entered_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="ledger",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "base_manager_name": "objects",
                "constraints": [
                    models.UniqueConstraint(fields=("user", "once"), name="entered_once")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="letter",
            index=models.Index(fields=["author", "sent"], name="host_letter_author__0340fb_idx"),
        ),
        migrations.AddConstraint(
            model_name="letter",
            constraint=models.UniqueConstraint(fields=("author", "once"), name="letter_once"),
        ),
        migrations.AddIndex(
            model_name="lettercopy",
            index=models.Index(
                condition=models.Q(("read", False)), fields=["user"], name="unread_letters"
            ),
        ),
        migrations.AddConstraint(
            model_name="lettercopy",
            constraint=models.UniqueConstraint(fields=("user", "letter"), name="one_copy_each"),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(fields=["state", "due"], name="host_notice_state_29265b_idx"),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(fields=["user", "about"], name="host_notice_user_id_55ca03_idx"),
        ),
        migrations.AddIndex(
            model_name="dispatchcopy",
            index=models.Index(
                condition=models.Q(("read", False)), fields=["seat"], name="unread_press"
            ),
        ),
        migrations.AddConstraint(
            model_name="storedshelf",
            constraint=models.UniqueConstraint(fields=("user", "game"), name="one_shelf_a_game"),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["lobby", "-opened"], name="host_table_lobby_479e0e_idx"),
        ),
        migrations.AddConstraint(
            model_name="storedstep",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="one_row_a_step"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("table", "name"), name="one_row_a_seat"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["user", "ended"], name="host_listin_user_id_6582cb_idx"),
        ),
        migrations.AddConstraint(
            model_name="listing",
            constraint=models.UniqueConstraint(fields=("table", "user"), name="listed_once"),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(fields=["kind", "due"], name="host_job_kind_f3bfe6_idx"),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(fields=("table", "kind"), name="one_job_a_kind"),
        ),
        migrations.AddIndex(
            model_name="dispatch",
            index=models.Index(fields=["author", "sent"], name="host_dispat_author__5eed6c_idx"),
        ),
        migrations.AddConstraint(
            model_name="dispatch",
            constraint=models.UniqueConstraint(fields=("author", "once"), name="dispatch_once"),
        ),
    ]
