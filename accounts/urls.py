from django.urls import path

from accounts.api import CountriesView, MeView

urlpatterns = [
    path("api/v1/me/", MeView.as_view()),
    path("api/v1/countries/", CountriesView.as_view()),
]
