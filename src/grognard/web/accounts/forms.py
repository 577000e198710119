"""Django's forms for accounts in the club's words, and the few that it lacks."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth
from django.contrib.auth.models import User
from django.http import HttpRequest, QueryDict

from grognard.engine.errors import GrognardError
from grognard.host import invitations, ledger, members, names, tokens
from grognard.host.config import the_club
from grognard.web.access import user_of
from grognard.web.accounts.settings import SHORTEST_PASSWORD

_PASSWORD_HELP = (
    f"At least {SHORTEST_PASSWORD} characters. Not common, not all digits, not like your name."
)


@contextmanager
def refusals(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    """Show the host's refusal on the form."""
    try:
        yield
    except GrognardError as error:
        form.add_error(field, str(error))


def _password(label: str, autocomplete: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        strip=False,
        max_length=members.LONGEST_PASSWORD,
        widget=forms.PasswordInput({"autocomplete": autocomplete}),
    )


def _email(help_text: str = "", *, required: bool = False) -> forms.EmailField:
    return forms.EmailField(
        label="E-mail address",
        help_text=help_text,
        required=required,
        max_length=members.LONGEST_EMAIL,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


def _check_own_password(request: HttpRequest, password: str) -> None:
    """As at sign-in, so that whoever finds a browser left open gets no more guesses."""
    if not authenticate(request, username=user_of(request).username, password=password):
        raise forms.ValidationError("That is not your password.")


class SignInForm(auth.AuthenticationForm):
    username = auth.UsernameField(label="Name", widget=forms.TextInput({"autofocus": True}))
    password = _password("Password", "current-password")

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        member = members.named(typed)
        return member.username if member else typed

    def get_invalid_login_error(self) -> forms.ValidationError:
        member = members.named(self.cleaned_data["username"])
        if member and not member.is_active and member.check_password(self.cleaned_data["password"]):
            return forms.ValidationError("This account is suspended. Ask the club's moderator.")
        return forms.ValidationError("That name and password do not go together.")


class RegisterForm(auth.SetPasswordMixin, forms.Form):  # type: ignore[type-arg]
    invitation = forms.CharField(
        max_length=1000, help_text="Paste the link that the club's moderator sent you."
    )
    username = auth.UsernameField(
        label="Name",
        max_length=names.LONGEST_NAME,
        help_text="What other members will see. Letters, digits, dots, hyphens and underscores.",
    )
    email = _email("Optional. For notices and a forgotten password. Only moderators see it.")
    password1 = _password("Password", "new-password", _PASSWORD_HELP)
    password2 = _password("Password again", "new-password")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        is_open = the_club().registration == "open"
        self.fields["invitation"].required = not is_open
        if is_open or invitations.is_good(self["invitation"].value() or ""):
            self.fields["invitation"].widget = forms.HiddenInput()

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.fields["invitation"].required and "invitation" in given:
            with refusals(self, "invitation"):
                invitations.check(given["invitation"])
        # Without an invitation, nobody may find out which names are taken.
        if "invitation" in given and "username" in given:
            with refusals(self, "username"):
                members.free_name(given["username"])
        if "email" in given:
            with refusals(self, "email"):
                members.checked_email(given["email"])
        self.validate_passwords()
        if "password1" in given:
            user = User(username=given.get("username", ""), email=given.get("email", ""))
            with refusals(self, "password1"):
                members.check_password(user, given["password1"])
        return given


class ForgottenForm(auth.PasswordResetForm):
    email = _email(required=True)

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Django would send it at once, with a link to whatever host the request named."""
        if the_club().sends_email:
            members.mail_password_links(self.cleaned_data["email"])


class ChoosePasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    user: User
    new_password1 = _password("New password", "new-password", _PASSWORD_HELP)
    new_password2 = _password("New password again", "new-password")

    def validate_password_for_user(self, user: User, password_field_name: str = "") -> None:
        if "new_password1" in self.cleaned_data:
            with refusals(self, "new_password1"):
                members.check_password(user, self.cleaned_data["new_password1"])

    def save(self, commit: bool = True) -> User:
        members.set_password(self.user, self.cleaned_data["new_password1"])
        members.unlock(self.user)
        return self.user


class ChangePasswordForm(ChoosePasswordForm):
    old_password = _password("Present password", "current-password")
    field_order = ("old_password",)

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_old_password(self) -> None:
        _check_own_password(self.request, self.cleaned_data["old_password"])


class EmailForm(forms.Form):
    email = _email("For notices and a forgotten password. Only moderators see it.")
    password = _password("Your password", "current-password")

    def __init__(self, request: HttpRequest, data: QueryDict | None) -> None:
        super().__init__(data, initial={"email": user_of(request).email})
        self.request = request

    def clean_password(self) -> None:
        _check_own_password(self.request, self.cleaned_data["password"])


class TokenForm(forms.Form):
    name = forms.CharField(label="Name for a new token", max_length=tokens.LONGEST_NAME)


class InvitationForm(forms.Form):
    note = forms.CharField(
        label="Who it is for",
        help_text="Optional. Only moderators see this.",
        required=False,
        max_length=invitations.LONGEST_NOTE,
    )


class CreditForm(forms.Form):
    slip = forms.SlugField(max_length=32, widget=forms.HiddenInput)
    amount = forms.IntegerField(
        help_text="In whole units. Below zero takes credit away.",
        min_value=-ledger.LARGEST_AMOUNT,
        max_value=ledger.LARGEST_AMOUNT,
    )
    note = forms.CharField(
        help_text="Optional. The member sees this.", required=False, max_length=ledger.LONGEST_NOTE
    )


def row_id(request: HttpRequest, button: str) -> int:
    """The row that a button in a listing stands for, or one that does not exist."""
    text = request.POST[button]
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else 0
