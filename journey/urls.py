from django.urls import path

from journey.api import JourneyView

urlpatterns = [path("api/v1/journey/", JourneyView.as_view())]
