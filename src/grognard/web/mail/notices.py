"""The page where a member chooses his notices, and the link in each e-mail that stops them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from grognard.engine.errors import GrognardError
from grognard.host import notices
from grognard.host.models import Notice
from grognard.web.access import user_of
from grognard.web.mail.forms import NoticesForm

MOST_LISTED = 10


@sensitive_post_parameters("chat_url")
@require_http_methods(["GET", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    chosen = notices.choices_of(user)
    form = NoticesForm(
        request.POST if request.method == "POST" else None,
        initial={
            "wanted": [kind.value for kind in notices.OPTIONAL if kind not in chosen.unwanted],
            "by_email": chosen.by_email,
        },
        email=user.email,
        saved_url=chosen.chat_url,
    )
    if form.is_valid():
        typed = form.cleaned_data
        kept_url = "" if typed.get("forget_chat_url") else chosen.chat_url
        notices.choose(
            user,
            unwanted=[kind for kind in notices.OPTIONAL if kind not in typed["wanted"]],
            by_email=typed.get("by_email", chosen.by_email),
            chat_url=typed.get("chat_url") or kept_url,
        )
        messages.success(request, "Your choices are saved.")
        if "test" in request.POST:
            _send_test(request)
        return redirect("notices")
    his = Notice.objects.filter(user=user).order_by("-pk")
    context = {
        "form": form,
        "can_send": notices.can_send(),
        "troubles": his.exclude(trouble="")[:MOST_LISTED],
        "recent": his.filter(trouble="")[:MOST_LISTED],
    }
    return render(request, "grognard/mail/notices.html", context)


def _send_test(request: HttpRequest) -> None:
    try:
        notices.post_test(user_of(request))
    except GrognardError as error:
        messages.error(request, str(error))
    else:
        messages.success(request, "A test is on its way. Reload this page to see how it went.")


@login_not_required
@csrf_exempt  # a mail program posts here with no cookie; the signed key is the proof
@require_http_methods(["GET", "HEAD", "POST"])
def stop(request: HttpRequest, key: str) -> HttpResponse:
    """A GET only asks, because mail filters follow every link."""
    member = notices.owner_of_stop_key(key)
    if member is None:
        raise Http404
    if request.method == "POST":
        notices.choose(member, by_email=False)
    stopped = not notices.choices_of(member).by_email
    return render(request, "grognard/mail/stop.html", {"stopped": stopped})
