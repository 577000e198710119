"""Signing in and out, registering, and choosing a password."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login, views
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.http import HttpResponse, HttpResponseRedirect
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from grognard.host import invitations, members
from grognard.web.accounts import forms
from grognard.web.accounts.settings import PASSWORD_BACKEND, PASSWORD_LINK_DAYS


class SignIn(views.LoginView):
    template_name = "grognard/accounts/sign_in.html"
    form_class = forms.SignInForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs, has_moderator=members.has_moderator())


@method_decorator(login_not_required, name="dispatch")
class SignOut(views.LogoutView):
    """Also for somebody whose session has run out already."""


@method_decorator([login_not_required, sensitive_post_parameters(), never_cache], name="dispatch")
class Register(views.RedirectURLMixin, FormView):  # type: ignore[type-arg]
    template_name = "grognard/accounts/register.html"
    form_class = forms.RegisterForm
    next_page = "home"

    def get_initial(self) -> dict[str, Any]:
        key = self.request.GET.get("invitation", "")
        return {"invitation": key} if invitations.is_good(key) else {}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        is_spent = "invitation" in self.request.GET and not self.get_initial()
        return super().get_context_data(**kwargs, next=self.get_redirect_url(), is_spent=is_spent)

    def form_valid(self, form: forms.RegisterForm) -> HttpResponse:
        given = form.cleaned_data
        with forms.refusals(form):
            user = invitations.register(
                given["username"], given["email"], given["password1"], given["invitation"]
            )
            login(self.request, user, PASSWORD_BACKEND)
            messages.success(self.request, f"Welcome, {user.username}.")
            return HttpResponseRedirect(self.get_success_url())
        return self.form_invalid(form)


class Forgotten(views.PasswordResetView):
    template_name = "grognard/accounts/forgotten.html"
    form_class = forms.ForgottenForm
    success_url = reverse_lazy("password-mailed")


class Mailed(views.PasswordResetDoneView):
    template_name = "grognard/accounts/mailed.html"
    extra_context = {"days": PASSWORD_LINK_DAYS}  # noqa: RUF012


class ChoosePassword(views.PasswordResetConfirmView):
    template_name = "grognard/accounts/choose_password.html"
    form_class = forms.ChoosePasswordForm
    post_reset_login = True
    post_reset_login_backend = PASSWORD_BACKEND
    success_url = reverse_lazy("account")

    def get_user(self, uidb64: str) -> User | None:
        user = super().get_user(uidb64)
        return user if isinstance(user, User) and user.is_active else None

    def form_valid(self, form: forms.ChoosePasswordForm) -> HttpResponse:
        response = super().form_valid(form)
        messages.success(self.request, "Your password is set, and you are signed in.")
        return response


class ChangePassword(views.PasswordChangeView):
    template_name = "grognard/accounts/change_password.html"
    form_class = forms.ChangePasswordForm
    success_url = reverse_lazy("account")

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}

    def form_valid(self, form: forms.ChangePasswordForm) -> HttpResponse:
        messages.success(self.request, "Your password is changed. Other browsers are signed out.")
        return super().form_valid(form)
