"""A club's outermost middleware: who is calling, by what name, and who may keep the answer."""

from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.signals import request_started
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import patch_cache_control

Handler = Callable[[HttpRequest], HttpResponse]


def is_for_program(request: HttpRequest) -> bool:
    return request.path_info.startswith(("/api/", "/client/"))


def refusal(request: HttpRequest, status: int, text: str) -> HttpResponse:
    """Needs no template and no database, so refusing is always cheaper than answering."""
    if is_for_program(request):
        return JsonResponse({"detail": text}, status=status)
    return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")


@lru_cache(maxsize=1024)
def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@receiver(request_started)
def read_as_utf8(environ: dict[str, str], **_: object) -> None:
    """Django obeys any charset that is named, before any middleware, and some are not text."""
    kind, *parameters = environ.get("CONTENT_TYPE", "").split(";")
    if parameters:
        kept = (each for each in parameters if each.strip().lower().startswith("boundary="))
        environ["CONTENT_TYPE"] = ";".join([kind, *kept])


def check_addresses(respond: Handler) -> Handler:
    proxies = getattr(settings, "TRUSTED_PROXIES", ())

    def is_proxy(text: str) -> bool:
        address = parse_address(text)
        return address is not None and any(address in network for network in proxies)

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        hops = meta.pop("HTTP_X_FORWARDED_FOR", "")
        scheme = meta.pop("HTTP_X_FORWARDED_PROTO", "")
        if proxies and is_proxy(meta.get("REMOTE_ADDR", "")):
            # Each proxy adds its caller on the right. What is left of that, the caller wrote.
            for hop in reversed(hops.split(",")):
                if (address := parse_address(hop.strip()[:64].partition("%")[0])) is None:
                    break
                meta["REMOTE_ADDR"] = str(address)
                if not is_proxy(str(address)):
                    break
            if (scheme := scheme.rpartition(",")[2].strip().lower()) in ("http", "https"):
                meta["wsgi.url_scheme"] = scheme
        try:
            request.get_host()
        except DisallowedHost:
            text = "This club does not answer to that name. Its operator sets it in GROGNARD_URL."
            return refusal(request, 400, text)
        return respond(request)

    return middleware


def keep_private(respond: Handler) -> Handler:
    """Only static files may be kept by a cache that several people share."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if "Cache-Control" not in response:
            response["Cache-Control"] = "private, no-cache"
        elif "private" not in response["Cache-Control"]:
            patch_cache_control(response, private=True)
        return response

    return middleware
