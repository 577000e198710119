"""A user's named files on a Workshop page: the very texts that the commands read and write."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import PurePath
from typing import Any
from urllib.parse import urlencode

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import slugify

from grognard.engine.errors import GrognardError, quoted
from grognard.host.models import StoredShelf
from grognard.host.shelves import LONGEST_NAME, shelf_of
from grognard.web.access import user_of
from grognard.workshop import spreadsheet
from grognard.workshop.time_chart.clock import tidy_label

MOST_FILES = 30


@dataclass(frozen=True)
class Keeping:
    """One kind of file. Its page is the URL named `route`, with `?name=` for an open one.

    A view calls `obey` first on a POST, and gives `listing` to workshop/kept.html as `kept`.
    """

    shelf: str
    route: str
    noun: str
    suffix: str
    largest: int
    """In bytes."""
    vet: Callable[[str, str], str]
    """Takes a text and its file's name. Returns the text to keep, or raises a GrognardError."""

    def address(self, name: str = "") -> str:
        return reverse(self.route) + (f"?{urlencode({'name': name})}" if name else "")

    def listing(self, request: HttpRequest) -> dict[str, Any]:
        names = sorted(shelf_of(user_of(request), self.shelf), key=str.casefold)
        files = [{"name": name, "address": self.address(name)} for name in names]
        return {"files": files, "noun": self.noun, "address": self.address()}

    def text(self, request: HttpRequest, name: str) -> str:
        return self._among(shelf_of(user_of(request), self.shelf), name)

    def add(self, request: HttpRequest, name: str, text: str) -> str:
        """Returns the name that it got. One that is taken gains a number, so nothing is lost."""
        name = wanted = tidy_label(name, LONGEST_NAME)
        with self._files(request) as files:
            if len(files) >= MOST_FILES:
                raise GrognardError(f"You can keep {MOST_FILES} {self.noun}s. Delete one first.")
            endings = (f" ({number})" for number in count(2))
            while name in files:
                ending = next(endings)
                name = wanted[: LONGEST_NAME - len(ending)].rstrip() + ending
            files[name] = self._fitting(text)
        return name

    def change(self, request: HttpRequest, name: str, change: Callable[[str], str]) -> None:
        """The shelf is locked meanwhile, and stays as it was if `change` raises."""
        with self._files(request) as files:
            files[name] = self._fitting(change(self._among(files, name)))

    def delete(self, request: HttpRequest, name: str) -> None:
        with self._files(request) as files:
            files.pop(name, None)

    def upload(self, request: HttpRequest) -> str:
        """Keeps the request's `file`, and returns the name that it got."""
        if (file := request.FILES.get("file")) is None:
            raise GrognardError(f"Choose the file of a {self.noun} first.")
        source = "".join(filter(str.isprintable, file.name or ""))[:100] or "The file"
        content = file.read(self.largest + 1)
        if len(content) > self.largest:
            raise GrognardError(f"{source}: the file may be at most {self.largest // 1024} kB.")
        text = self.vet(spreadsheet.text_of(content, source), source)
        return self.add(request, PurePath(source).stem[:LONGEST_NAME].strip() or self.noun, text)

    def download(self, request: HttpRequest, name: str) -> HttpResponse:
        return attachment(self.text(request, name), name, self.suffix)

    def obey(self, request: HttpRequest) -> HttpResponse | None:
        """The answer to a button of workshop/kept.html, or None if it was another."""
        name = request.POST.get("name", "")
        match request.POST.get("do"):
            case "upload":
                return redirect(self.address(self.upload(request)))
            case "download":
                return self.download(request, name)
            case "delete":
                self.delete(request, name)
                return redirect(self.address())
        return None

    def _among(self, files: dict[str, str], name: str) -> str:
        if name not in files:
            raise GrognardError(f"You keep no {self.noun} called {quoted(name)}.")
        return files[name]

    def _fitting(self, text: str) -> str:
        if len(text.encode()) > self.largest:
            raise GrognardError(f"A {self.noun} may be at most {self.largest // 1024} kB.")
        return text

    @contextmanager
    def _files(self, request: HttpRequest) -> Iterator[dict[str, str]]:
        with transaction.atomic():
            shelves = StoredShelf.objects.select_for_update()
            stored, _ = shelves.get_or_create(user=user_of(request), game=self.shelf)
            yield stored.contents
            stored.save()


def attachment(text: str, name: str, suffix: str, kind: str = "text/plain") -> HttpResponse:
    file = (slugify(name) or "untitled") + suffix
    headers = {"Content-Disposition": f'attachment; filename="{file}"'}
    return HttpResponse(text, content_type=f"{kind}; charset=utf-8", headers=headers)
