"""Pages for when something has gone wrong."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def error_page(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    return render(request, "grognard/error.html", {"title": title, "text": text}, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = "There is no such page. If it was a game, it may have been deleted."
    return error_page(request, 404, "Not found", text)


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "That form did not come from this page, or cookies are off. Go back, reload and retry."
    return error_page(request, 403, "Refused", text)


def crashed(request: HttpRequest) -> HttpResponse:
    text = "This is a fault in Grognard. Your games are safe; the terminal has the details."
    return error_page(request, 500, "Something broke", text)
