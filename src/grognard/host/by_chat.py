"""Sending a notice to a chat service, through apprise, at a URL that the member gave."""

import logging
import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from grognard.engine.errors import GrognardError
from grognard.host.config import the_club
from grognard.host.models import Notice
from grognard.host.undelivered import Refused, Undelivered, Unreachable

if TYPE_CHECKING:
    from apprise import NotifyBase

LONGEST_URL = 500
PATIENCE_SECONDS = 15

# Look-alikes for whatever a service could take for a mention, a disguised link or formatting.
_DEFUSED = str.maketrans("@<>[]*`~|", "\uff20\u2039\u203a()\u2217'\u223c\u00a6")
_STATUS = re.compile(r"error=(\d{3})\b")
_BUSY = (408, 425, 429)


def check(url: str) -> None:
    """Raises unless notices may go there. Nothing is sent, and no message repeats the URL."""
    _service(url)


def masked(url: str) -> str:
    """Any part but the scheme may be the secret."""
    return f"{url.partition('://')[0]}://\u2026"


def send(notice: Notice) -> None:
    try:
        service = _service(notice.user.notice_choices.chat_url)
    except GrognardError as error:
        raise Refused(str(error)) from None
    from apprise import Apprise, NotifyFormat

    text, _, link = notice.text.rpartition("\n")
    with Apprise(service).notify(
        title=" ".join(f"{the_club().name}: {notice.subject}".split()).translate(_DEFUSED),
        body=f"{text.translate(_DEFUSED)}\n{link}",
        body_format=NotifyFormat.TEXT,
        timeout=PATIENCE_SECONDS,
    ) as result:
        if result:
            return
        # Apprise tells the service's answer only in the words that it logs.
        answer = _STATUS.search(" ".join(entry.message for entry in result.logs()))
    if not answer:
        raise Unreachable("The chat service could not be reached.")
    status = int(answer[1])
    if status < 500 and status not in _BUSY:
        raise Refused(f"The chat service refused it (error {status}). Check your chat URL.")
    raise Undelivered(f"The chat service was out of order (error {status}).")


def _service(url: str) -> "NotifyBase":
    allowed = the_club().chat_services
    scheme, _, rest = url.partition("://")
    if scheme not in allowed:
        schemes = " or ".join(f"{each}://" for each in allowed)
        raise GrognardError(f"At this club, a chat URL begins with {schemes}")
    if len(url) > LONGEST_URL:
        raise GrognardError(f"A chat URL has at most {LONGEST_URL} characters.")
    if not re.fullmatch(r"[!-~]+", rest) or re.search(r"://|[,;\\]", unquote(rest)):
        raise GrognardError("Give one chat URL, with no spaces, commas or accented letters.")
    # Options can name local files, other hosts and headers, and differ with every service.
    if "?" in unquote(rest):
        raise GrognardError("A chat URL may have no options: leave out the ? and all after it.")
    try:
        import apprise
    except ImportError:
        raise GrognardError(
            "Chat notices need apprise. The club's operator can run: pip install '.[chat]'"
        ) from None

    for name in ("apprise", "urllib3"):  # their complaints quote the URL
        log = logging.getLogger(name)
        log.propagate = False
        log.setLevel(logging.WARNING)
    asset = apprise.AppriseAsset(http_redirects=False, allow_templates=False)
    try:
        service = apprise.Apprise.instantiate(url, asset)
    except Exception:  # each service parses its own URLs, and some trip over bad ones
        service = None
    # Under a scheme that it does not know, such as https, apprise would guess at a service.
    if service is None or scheme not in service.schemas():  # type: ignore[no-untyped-call]
        raise GrognardError(f"That is not a complete {scheme}:// URL, as apprise writes them.")
    return service
