from django.urls import path

from grognard.web.accounts import account, door, office, statements

urlpatterns = [
    path("account/", account.account, name="account"),
    path("account/sign-in/", door.SignIn.as_view(), name="sign-in"),
    path("account/sign-out/", door.SignOut.as_view(), name="sign-out"),
    path("account/register/", door.Register.as_view(), name="register"),
    path("account/password/", door.ChangePassword.as_view(), name="password-change"),
    path("account/password/forgotten/", door.Forgotten.as_view(), name="password-forgotten"),
    path("account/password/mailed/", door.Mailed.as_view(), name="password-mailed"),
    path(
        "account/password/<slug:uidb64>/<slug:token>/",
        door.ChoosePassword.as_view(),
        name="password-choose",
    ),
    path("account/statement/", statements.own_page, name="statement"),
    path("account/statement/csv/", statements.own_csv, name="statement-csv"),
    path("office/", office.roll, name="office"),
    path("office/invitations/", office.invitations_page, name="office-invitations"),
    path("office/members/<int:member_id>/", office.member_page, name="office-member"),
    path("office/members/<int:member_id>/csv/", office.member_csv, name="office-member-csv"),
]
