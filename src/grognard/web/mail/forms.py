"""The forms for letters, press and notices. The host judges what is written in them."""

from typing import Any

from django import forms

from grognard.engine.errors import GrognardError
from grognard.host import by_chat, mail, writing
from grognard.host.config import the_club
from grognard.host.models import Notice


class WritingForm(forms.Form):
    """The text has no `max_length`, at which a browser would cut a long paste without a word."""

    key = forms.CharField(
        max_length=writing.LONGEST_KEY,
        required=False,
        initial=writing.new_key,
        widget=forms.HiddenInput,
    )


class LetterForm(WritingForm):
    to = forms.CharField(
        max_length=1000,
        help_text=f"Up to {mail.MOST_RECIPIENTS} members' names with commas between, "
        "or \u201cmoderator\u201d for the club's moderator, or \u201call\u201d.",
        widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"}),
    )
    subject = forms.CharField(max_length=mail.LONGEST_SUBJECT)
    text = forms.CharField(
        label="Letter",
        help_text=f"Plain text, up to {writing.LONGEST_TEXT:,} characters.",
        widget=forms.Textarea({"rows": 10}),
    )


class PressForm(WritingForm):
    text = forms.CharField(widget=forms.Textarea({"rows": 3}))


class NoticesForm(forms.Form):
    wanted = forms.MultipleChoiceField(
        label="Tell me when",
        required=False,
        choices=(
            (Notice.Kind.TURN.value, "it is my turn"),
            (Notice.Kind.DEADLINE.value, "a deadline is near or missed"),
            (Notice.Kind.RESULTS.value, "there are results"),
            (Notice.Kind.MAIL.value, "I have mail or press"),
        ),
        widget=forms.CheckboxSelectMultiple,
    )
    by_email = forms.BooleanField(label="Send them by e-mail", required=False)
    chat_url = forms.CharField(
        label="Chat URL",
        required=False,
        max_length=by_chat.LONGEST_URL,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )
    forget_chat_url = forms.BooleanField(label="Forget my chat URL", required=False)

    def __init__(self, *args: Any, email: str, saved_url: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        club = the_club()
        self.fields["by_email"].help_text = (
            f"To {email}." if email else "Your account has no e-mail address yet."
        )
        schemes = ", ".join(f"{each}://" for each in club.chat_services)
        self.fields["chat_url"].help_text = (
            f"Yours is saved ({by_chat.masked(saved_url)}). Leave this empty to keep it."
            if saved_url
            else f"To have them sent to a chat too, give its apprise URL: {schemes}"
        )
        if not club.sends_email:
            del self.fields["by_email"]
        if not club.chat_services:
            del self.fields["chat_url"]
        if not saved_url:
            del self.fields["forget_chat_url"]

    def clean_chat_url(self) -> str:
        url: str = self.cleaned_data["chat_url"]
        if url:
            try:
                by_chat.check(url)
            except GrognardError as error:
                raise forms.ValidationError(str(error)) from None
        return url
