"""/healthz, for a monitor or a load balancer, which may call by any name and without TLS."""

import logging
from datetime import timedelta

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone

from grognard.host.models import Job
from grognard.web.door import Handler

LONG_OVERDUE = timedelta(minutes=5)

_log = logging.getLogger(__name__)


def answer_health_checks(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info not in ("/healthz", "/healthz/"):
            return respond(request)
        response = _health()
        response["Cache-Control"] = "no-store"
        response["Content-Length"] = len(response.content)
        return response

    return middleware


def _health() -> HttpResponse:
    late = Job.objects.filter(kind__in=Job.Kind.values, due__lt=timezone.now() - LONG_OVERDUE)
    try:
        overdue = late.count()
    except Error as error:
        _log.error("The database does not answer: %s", error)
        return JsonResponse({"status": "down", "database": False}, status=503)
    # Late jobs are the worker's trouble. This server still takes moves, and should be sent them.
    status = "late" if overdue else "ok"
    return JsonResponse({"status": status, "database": True, "overdue_jobs": overdue})
