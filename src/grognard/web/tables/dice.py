"""The dice audit: the commitment, the phrases, every public roll, and at the end the seed."""

from collections import Counter, defaultdict
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from grognard.engine.dice import PUBLIC
from grognard.engine.errors import GrognardError, RecordError
from grognard.engine.match import Match
from grognard.host import moves
from grognard.host.hosted import open_table
from grognard.web.access import user_of, visible_table
from grognard.web.errors import explaining, status_of

_ROLLS_TO_A_PAGE = 100
_MOST_FACES = 20


@require_http_methods(["GET", "POST"])
@explaining
def dice(request: HttpRequest, table_id: str) -> HttpResponse:
    hosted, user = open_table(visible_table(request, table_id)), user_of(request)
    seat, match = next(iter(hosted.seats_of(user)), None), hosted.match
    context: dict[str, Any] = {"table": hosted.table, "match": match}
    status, phrase = 200, request.POST.get("phrase", "").strip()
    if request.method == "POST":
        try:
            moves.add_phrase(table_id, user, seat, phrase)
            return redirect("dice", table_id)
        except GrognardError as refusal:
            context |= {"error": str(refusal), "typed": phrase}
            status = status_of(refusal)
    steps = match.journal.steps()
    rolls = [
        (step.turn, roll, [event.text for event in step.events if event.audience is None][:1])
        for step in steps
        for roll in step.rolls
        if match.outcome or (roll.stream == PUBLIC and step.audience is None)
        if not roll.is_a_bots
    ]
    faces: dict[int, Counter[int]] = defaultdict(Counter)
    for _, roll, _ in rolls:
        faces[roll.sides][roll.value] += 1
    context |= {
        "phrases": [(step.seat, step.text) for step in steps if step.kind == "phrase"],
        "takes_phrase": seat and not (match.journal.tally.rolls or match.outcome),
        "rolls": Paginator(rolls[::-1], _ROLLS_TO_A_PAGE).get_page(request.GET.get("page")),
        "counts": [
            (sides, seen.total() / sides, {face: seen[face] for face in range(1, sides + 1)})
            for sides, seen in sorted(faces.items())
            if sides <= _MOST_FACES
        ],
        "fault": _fault(match) if match.outcome else "",
    }
    return render(request, "grognard/tables/dice.html", context, status=status)


def _fault(match: Match) -> str:
    try:
        match.record().check_dice()
    except RecordError as error:
        return str(error)
    return ""
