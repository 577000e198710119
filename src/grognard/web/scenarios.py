"""The scenario that a page is about. A form may hold a file's text, but never names a path."""

import re
from dataclasses import dataclass

from django.http import Http404, HttpRequest

from grognard.engine.errors import SetupError
from grognard.engine.game import Game, Scenario
from grognard.engine.scenario_file import LARGEST_SCENARIO, read_text, text_of

_UNNAMED = "Your scenario"


@dataclass(frozen=True)
class Chosen:
    scenario: Scenario
    text: str = ""
    """A file's text. Each form carries it to the next page, so nothing is stored."""
    source: str = ""
    """The file's name, for messages."""
    error: str = ""
    """Why the file was refused. The scenario is then the built-in one."""

    @property
    def is_own(self) -> bool:
        return bool(self.text) and not self.error

    @property
    def line(self) -> int | None:
        """Where the fault is."""
        found = re.match(r", line (\d+):", self.error.removeprefix(self.source))
        return int(found[1]) if found else None


def is_opening(request: HttpRequest) -> bool:
    """Whether the request only brings a scenario, and has not filled in the page's form."""
    return request.method != "POST" or "open" in request.POST or "scenario-file" in request.FILES


def chosen_scenario(request: HttpRequest, game: Game) -> Chosen:
    built_in = game.scenarios.get(request.GET.get("scenario") or next(iter(game.scenarios)))
    if built_in is None:
        raise Http404
    if upload := request.FILES.get("scenario-file"):
        source, content = upload.name or _UNNAMED, upload.read(LARGEST_SCENARIO + 1)
    elif "scenario-text" in request.POST:
        source = request.POST.get("scenario-source", "")[:255] or _UNNAMED
        content = request.POST.get("scenario-text", "").replace("\r\n", "\n").encode()
    else:
        return Chosen(built_in)
    text = ""
    try:
        text = text_of(content, source)
        return Chosen(read_text(game, text, source), text, source)
    except SetupError as error:
        return Chosen(built_in, text, source, str(error))
