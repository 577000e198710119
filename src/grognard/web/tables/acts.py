"""A form for each thing that a table's moderator can do."""

from datetime import timedelta
from typing import Any, ClassVar

from django import forms

from grognard.host import members, moderating
from grognard.host.hosted import Hosted
from grognard.host.models import Table
from grognard.host.moderating import Chair

_LONGEST_ORDERS = 20_000


class Act(forms.Form):
    name: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str] = ""
    is_grave: ClassVar[bool] = False

    reason = forms.CharField(label="Reason, for the players", max_length=moderating.LONGEST_REASON)

    def __init__(self, hosted: Hosted, data: Any = None) -> None:
        super().__init__(data, prefix=self.name)
        self.hosted, self.table = hosted, hosted.table
        self.order_fields([*(name for name in self.fields if name != "reason"), "reason"])
        for name in self.fields.keys() & {"seat", "winners"}:
            self.offer(name, {seat: seat.title() for seat in hosted.seats})

    def offer(self, name: str, choices: dict[Any, str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def applies(self) -> bool:
        return self.table.stage == Table.Stage.PLAYING

    def perform(self, chair: Chair) -> None:
        """An act with nothing to choose is the chair's method of the same name."""
        getattr(chair, self.name)()


class Release(Act):
    name, title = "release", "Release the turn"
    about = "The players see the results, and the next turn begins."

    def __init__(self, hosted: Hosted, data: Any = None) -> None:
        super().__init__(hosted, data)
        self.fields["reason"].initial = "Reviewed, and in order"

    def applies(self) -> bool:
        return self.table.held


class Reopen(Act):
    name, title = "reopen", "Give the orders back to the players"
    about = "They get a new deadline, and can change what they wrote."

    def applies(self) -> bool:
        return self.table.held and not self.hosted.match.to_move


class Process(Act):
    name, title = "process", "Process the turn now"
    about = "Orders count as they stand, with default orders for the rest. No miss is counted."

    def applies(self) -> bool:
        return bool(self.table.waiting_for)


class EnterOrders(Act):
    name, title = "orders", "Enter or correct orders"
    about = "For orders that came by mail. They are taken all or none."

    seat = forms.ChoiceField()
    text = forms.CharField(
        label="Orders, one to a line",
        required=False,
        max_length=_LONGEST_ORDERS,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
    )
    afresh = forms.BooleanField(label="Erase the orders already written", required=False)
    ready = forms.BooleanField(label="Hand them in as ready", required=False, initial=True)

    def __init__(self, hosted: Hosted, data: Any = None) -> None:
        super().__init__(hosted, data)
        self.fields["seat"].initial = next(iter(hosted.waiting_for), None)
        if not hosted.is_simultaneous:
            del self.fields["afresh"], self.fields["ready"]

    def perform(self, chair: Chair) -> None:
        given = self.cleaned_data
        afresh, ready = given.get("afresh", False), given.get("ready", False)
        chair.enter_orders(given["seat"], given["text"], afresh=afresh, ready=ready)


class Extend(Act):
    name, title = "extend", "Extend the deadline"
    about = "Where there is none, this sets one."

    hours = forms.IntegerField(
        label="By how many hours", min_value=1, max_value=24 * 60, initial=24
    )

    def applies(self) -> bool:
        return self.hosted.is_running or self.table.time_left is not None

    def perform(self, chair: Chair) -> None:
        chair.extend(timedelta(hours=self.cleaned_data["hours"]))


class Pause(Act):
    name, title = "pause", "Pause the game"
    about = "The clock stops. Secret orders can still be written."

    def applies(self) -> bool:
        return super().applies() and self.table.pause != Table.Pause.MODERATOR


class Resume(Act):
    name, title = "resume", "End the pause"
    about = "The players have the time that was left, or more if that was very little."

    def applies(self) -> bool:
        return self.table.pause in (Table.Pause.MODERATOR, Table.Pause.CONSENT)


class Note(Act):
    name, title = "note", "Add a note"
    about = "Everybody at the table reads it, and it stays in the record."

    reason = forms.CharField(label="Note", max_length=moderating.LONGEST_REASON)

    def applies(self) -> bool:
        return True


class Review(Act):
    name, title = "start_review", "Hold each turn for review"
    about = "Secret orders wait for you to release them. In other games, the next turn does."

    def applies(self) -> bool:
        return not self.table.review


class NoReview(Act):
    name, title = "stop_review", "Stop holding turns for review"

    def applies(self) -> bool:
        return self.table.review


class Deal(Act):
    name, title = "deal", "Deal the seats at random"
    about = "Among the people, before any of them has moved."

    def applies(self) -> bool:
        return not moderating.has_begun(self.hosted)


class Replace(Act):
    name, title = "replace", "Replace a player"
    about = "The leaver loses the seat at once. His successor inherits its reports and press."

    seat = forms.ChoiceField()
    successor = forms.ChoiceField(label="With")
    member = forms.CharField(
        label="The member's name, if it is kept", required=False, max_length=150
    )

    def __init__(self, hosted: Hosted, data: Any = None) -> None:
        super().__init__(hosted, data)
        bots = {
            f"bot:{n}": f"The bot {bot.title or n}" for n, bot in hosted.match.game.bots.items()
        }
        self.offer("successor", {"open": "Whoever takes the seat", "kept": "A member", **bots})

    def applies(self) -> bool:
        return True

    def perform(self, chair: Chair) -> None:
        given = self.cleaned_data
        bot = given["successor"].partition(":")[2]
        is_kept = given["successor"] == "kept" or (given["member"] and not bot)
        chair.replace(given["seat"], members.find(given["member"]) if is_kept else bot or None)


class RollBack(Act):
    name, title, is_grave = "roll_back", "Roll back a turn", True
    about = (
        "The table is then held, so that you can correct an order and release the turn again. "
        "Dice that were rolled are not rolled again."
    )

    step = forms.TypedChoiceField(label="Turn", coerce=int)

    def __init__(self, hosted: Hosted, data: Any = None) -> None:
        super().__init__(hosted, data)
        self.points = moderating.roll_back_points(hosted.match)
        self.offer("step", {step: turn.name for step, turn in self.points.items()})

    def applies(self) -> bool:
        return super().applies() and bool(self.points)

    def perform(self, chair: Chair) -> None:
        chair.roll_back(self.cleaned_data["step"])


class End(Act):
    name, title, is_grave = "end", "End the game", True
    about = "This is final: every secret and the seed come out."

    winners = forms.MultipleChoiceField(
        label="Winners, if any", required=False, widget=forms.CheckboxSelectMultiple
    )

    def applies(self) -> bool:
        return True

    def perform(self, chair: Chair) -> None:
        chair.end(self.cleaned_data["winners"])


ACTS = (
    Release,
    Reopen,
    Resume,
    Process,
    EnterOrders,
    Extend,
    Pause,
    Note,
    Review,
    NoReview,
    Deal,
    Replace,
    RollBack,
    End,
)
