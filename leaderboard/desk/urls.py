from django.urls import path

from leaderboard.desk.api import ReportsView

urlpatterns = [path("api/v1/runs/<uuid:id>/reports/", ReportsView.as_view())]
