"""A member's own page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from grognard.host import ledger, members, tokens
from grognard.host.config import the_club
from grognard.host.models import Membership
from grognard.web.access import user_of
from grognard.web.accounts.forms import EmailForm, TokenForm, refusals, row_id


@never_cache
@sensitive_post_parameters()
def account(request: HttpRequest) -> HttpResponse:
    user, sent = user_of(request), request.POST
    email_form = EmailForm(request, sent if "email" in sent else None)
    token_form = TokenForm(sent if "name" in sent else None)
    key = ""
    if "revoke" in sent:
        tokens.revoke(user, row_id(request, "revoke"))
        messages.success(request, "The token is revoked.")
        return redirect("account")
    if email_form.is_valid():
        with refusals(email_form, "email"):
            members.set_email(user, email_form.cleaned_data["email"])
            messages.success(
                request, f"Your e-mail address is {'saved' if user.email else 'removed'}."
            )
            return redirect("account")
    if token_form.is_valid():
        # No redirect, for the key would have to wait in a cookie or the database.
        with refusals(token_form, "name"):
            key, token_form = tokens.issue(user, token_form.cleaned_data["name"]), TokenForm()
    context = {
        "email_form": email_form,
        "token_form": token_form,
        "key": key,
        "tokens": user.tokens.order_by("pk"),
        "membership": Membership.objects.filter(user=user).first(),
        "balance": ledger.balance(user) if the_club().accounting else None,
    }
    return render(request, "grognard/accounts/account.html", context)
