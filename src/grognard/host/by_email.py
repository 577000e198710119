"""Sending a notice by e-mail."""

import logging
import smtplib
from contextlib import suppress
from email.utils import format_datetime
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage, get_connection
from django.core.validators import validate_email
from django.utils.encoding import punycode

from grognard.host import notices
from grognard.host.config import the_club
from grognard.host.models import Notice
from grognard.host.undelivered import Refused, Undelivered, Unreachable

PATIENCE_SECONDS = 15

_log = logging.getLogger(__name__)


def send(notice: Notice) -> None:
    try:
        validate_email(notice.user.email)
    except ValidationError:
        raise Refused("Your e-mail address is not a valid one.") from None
    connection = get_connection(timeout=PATIENCE_SECONDS)
    try:
        connection.open()
        connection.send_messages([_message(notice)])
    except smtplib.SMTPRecipientsRefused as refusal:
        [(code, _)] = refusal.recipients.values()
        raise _answered(code, "your address") from None
    except smtplib.SMTPDataError as refusal:
        raise _answered(refusal.smtp_code, "the message") from None
    except OSError as fault:  # a wrong password or sender too: the operator may yet mend those
        _log.error("The mail server took no mail: %s", fault)
        raise Unreachable("The club's mail server took no mail.") from None
    finally:
        with suppress(OSError):  # a bad goodbye does not unsend the message
            connection.close()


def _answered(code: int, what: str) -> Undelivered:
    if code >= 500:
        return Refused(f"The mail server refused {what} (error {code}).")
    return Undelivered(f"The mail server put off {what} (error {code}).")


def _message(notice: Notice) -> EmailMessage:
    club = the_club()
    stop = f"{club.url}{notices.PAGE}stop/{notices.stop_key(notice.user)}/"
    footer = (
        f"Choose your notices: {club.url}{notices.PAGE}\n"
        f"Turn off all e-mail but that about your account: {stop}"
    )
    # No line break may end the header, and nothing in it may pass for an encoded word.
    subject = " ".join(f"[{club.name}] {notice.subject}".split()).replace("=?", "= ?")
    return EmailMessage(
        subject,
        f"{notice.text}\n\n-- \n{footer}\n",
        to=[notice.user.email],
        headers={
            "Message-ID": f"<{notice.key.hex}@{punycode(urlsplit(club.url).hostname or '')}>",
            "Date": format_datetime(notice.posted),
            "Auto-Submitted": "auto-generated",
            "List-Unsubscribe": f"<{stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
