from django.urls import path

from frontend.previews import views

urlpatterns = [
    path("previews/site.jpg", views.site_picture),
    path("previews/runs/<slug:id>.jpg", views.run_picture),
    path("previews/challenges/<slug:code>.jpg", views.challenge_picture),
    path("previews/rooms/<slug:code>.jpg", views.room_picture),
]
