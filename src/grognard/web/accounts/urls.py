from django.urls import path

from grognard.web.accounts import account, office, signing_in, statements

urlpatterns = [
    path("account/", account.account, name="account"),
    path("account/sign-in/", signing_in.SignIn.as_view(), name="sign-in"),
    path("account/sign-out/", signing_in.SignOut.as_view(), name="sign-out"),
    path("account/register/", signing_in.Register.as_view(), name="register"),
    path("account/password/", signing_in.ChangePassword.as_view(), name="password-change"),
    path("account/password/forgotten/", signing_in.Forgotten.as_view(), name="password-forgotten"),
    path("account/password/mailed/", signing_in.Mailed.as_view(), name="password-mailed"),
    path(
        "account/password/<slug:uidb64>/<slug:token>/",
        signing_in.ChoosePassword.as_view(),
        name="password-choose",
    ),
    path("account/statement/", statements.own_page, name="statement"),
    path("account/statement/csv/", statements.own_csv, name="statement-csv"),
    path("office/", office.roll, name="office"),
    path("office/invitations/", office.invitations_page, name="office-invitations"),
    path("office/members/<int:member_id>/", office.member_page, name="office-member"),
    path("office/members/<int:member_id>/csv/", office.member_csv, name="office-member-csv"),
]
