"""The club moderator's pages: members, invitations and credits."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from grognard.engine.errors import GrognardError
from grognard.host import invitations, ledger, members
from grognard.host.config import the_club
from grognard.host.models import Invitation
from grognard.web.access import user_of
from grognard.web.accounts import statements
from grognard.web.accounts.forms import CreditForm, InvitationForm, refusals, row_id
from grognard.web.accounts.settings import PASSWORD_LINK_DAYS
from grognard.web.errors import error_page

View = Callable[..., HttpResponse]

_TO_A_PAGE = 50
_ACTS: dict[str, tuple[Callable[[User], None], str]] = {
    "suspend": (lambda member: members.set_suspended(member, True), "is suspended"),
    "reinstate": (lambda member: members.set_suspended(member, False), "is reinstated"),
    "promote": (lambda member: members.set_moderator(member, True), "is now a moderator"),
    "demote": (lambda member: members.set_moderator(member, False), "is no longer a moderator"),
    "unlock": (members.unlock, "may try to sign in again"),
}


def _moderators_only(view: View) -> View:
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
        if not user_of(request).is_staff:
            return error_page(request, 403, "Refused", "The office is for the club's moderators.")
        return view(request, **parts)

    return guarded


@_moderators_only
def roll(request: HttpRequest) -> HttpResponse:
    wanted = "".join(filter(str.isprintable, request.GET.get("q", "")[: members.LONGEST_EMAIL]))
    page = Paginator(members.search(wanted.strip()), _TO_A_PAGE).get_page(request.GET.get("page"))
    shown = list(page)
    balances = ledger.balances(shown, user_of(request)) if the_club().accounting else {}
    rows = [(each, balances.get(each.pk)) for each in shown]
    context = {"wanted": wanted, "longest": members.LONGEST_EMAIL, "page": page, "rows": rows}
    return render(request, "grognard/accounts/office.html", context)


@_moderators_only
def member_page(request: HttpRequest, member_id: int) -> HttpResponse:
    member, act = get_object_or_404(User, pk=member_id), request.POST.get("act")
    context: dict[str, Any] = {"member": member, "days": PASSWORD_LINK_DAYS}
    try:
        if act == "link":
            context["link"] = members.lend_password_link(member, user_of(request))
        elif act in _ACTS:
            return _act(request, member, act)
    except GrognardError as error:
        messages.error(request, str(error))
        return redirect(request.path)
    if the_club().accounting:
        form = CreditForm(
            request.POST if act == "credit" else None, initial={"slip": ledger.new_slip()}
        )
        if form.is_valid():
            with refusals(form):
                return _credit(request, member, **form.cleaned_data)
        context |= {"form": form, **statements.context(request, member)}
    return render(request, "grognard/accounts/member.html", context)


@_moderators_only
def member_csv(request: HttpRequest, member_id: int) -> HttpResponse:
    return statements.as_csv(request, get_object_or_404(User, pk=member_id))


@_moderators_only
def invitations_page(request: HttpRequest) -> HttpResponse:
    if "withdraw" in request.POST:
        try:
            invitations.withdraw(row_id(request, "withdraw"))
            messages.success(request, "The invitation is withdrawn.")
        except GrognardError as error:
            messages.error(request, str(error))
        return redirect(request.path)
    form, link = InvitationForm(request.POST if request.method == "POST" else None), ""
    if form.is_valid():
        with refusals(form, "note"):
            link = invitations.invite(user_of(request), form.cleaned_data["note"])
            form = InvitationForm()
    made = Invitation.objects.select_related("made_by", "used_by").order_by("-pk")
    context = {
        "form": form,
        "link": link,
        "days": invitations.LIFETIME.days,
        "now": timezone.now(),
        "page": Paginator(made, _TO_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "grognard/accounts/invitations.html", context)


def _act(request: HttpRequest, member: User, act: str) -> HttpResponse:
    is_himself = member == request.user
    if is_himself and act == "suspend":
        raise GrognardError("You cannot suspend yourself.")
    do, result = _ACTS[act]
    do(member)
    messages.success(request, f"{member.username} {result}.")
    return redirect("account" if is_himself and act == "demote" else request.path)


def _credit(request: HttpRequest, member: User, amount: int, note: str, slip: str) -> HttpResponse:
    if ledger.credit(member, amount, note, user_of(request), slip=slip):
        messages.success(request, f"{amount:+,} is entered for {member.username}.")
    else:
        messages.success(request, f"That form was sent twice. {amount:+,} is entered once.")
    return redirect(request.path)
