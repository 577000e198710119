"""Every route of the site as it is now set up, so that a test of them all forgets none."""

import re
from typing import NamedTuple

from django.urls import URLResolver, get_resolver

from grognard.web.api import api
from grognard.web.client import client

_PART = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>|\{(\w+)\}")
_APIS = {"api/v1": api, "client": client}


class Route(NamedTuple):
    method: str
    pattern: str

    @property
    def takes_json(self):
        return self.pattern.startswith(tuple(f"/{prefix}/" for prefix in _APIS))

    @property
    def is_a_tables(self):
        return bool(re.search(r"[<{:](table_)?id[>}]", self.pattern))

    def path(self, **parts):
        return _PART.sub(lambda found: str(parts[found[found.lastindex]]), self.pattern)


def routes():
    found = []
    for prefix, mounted in _APIS.items():
        for path, methods in mounted.get_openapi_schema(path_prefix="/")["paths"].items():
            found += [Route(method.upper(), f"/{prefix}{path}") for method in methods]
    for pattern in _patterns(get_resolver(), "/"):
        page = Route("GET", pattern)
        if not page.takes_json:
            found += [page, Route("POST", pattern)]
    return [*found, Route("GET", "/api/v1/openapi.json")]


def _patterns(resolver, prefix):
    for each in resolver.url_patterns:
        pattern = prefix + str(each.pattern).removeprefix("^").removesuffix("$")
        if isinstance(each, URLResolver):
            yield from _patterns(each, pattern)
        else:
            yield pattern
