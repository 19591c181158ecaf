from allauth.account.decorators import secure_admin_login
from django.urls import include, path
from django.views.generic import RedirectView

from accounts import views
from accounts.api import CountriesView, DataView, MeView
from accounts.sign_up_limit import LimitedSignUpView

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/delete/", views.delete, name="account_delete"),
    path("accounts/signup/", LimitedSignUpView.as_view()),
    path("accounts/", include("allauth.urls")),
    # In place of the admin's own form, which has no rate limit and asks for no second factor.
    path("admin/login/", secure_admin_login(RedirectView.as_view(pattern_name="admin:index"))),
    path("api/v1/me/", MeView.as_view()),
    path("api/v1/me/data/", DataView.as_view()),
    path("api/v1/countries/", CountriesView.as_view()),
]
