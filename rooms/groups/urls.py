from django.urls import include, path

from rooms.groups import api

in_group = [
    path("", api.GroupView.as_view()),
    path("members/", api.MembersView.as_view()),
    path("members/<int:member>/", api.MemberView.as_view()),
    path("members/<int:member>/removal/", api.RemovalView.as_view()),
    path("link/", api.LinkView.as_view()),
    path("rooms/", api.GroupRoomsView.as_view()),
    path("results/", api.ExportView.as_view()),
    path("reports/", api.GroupReportsView.as_view()),
]

urlpatterns = [
    path("api/v1/groups/", api.GroupsView.as_view()),
    path("api/v1/groups/<str:code>/", include(in_group)),
]
