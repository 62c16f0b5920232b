from django.urls import path

from .views import accounts, classes, joining, lessons, pupil

urlpatterns = [
    path("join/", joining.join, name="join"),
    path("join/<slug:key>/", joining.pick_name, name="pick_name"),
    path("lesson/", pupil.lobby, name="lesson"),
    path("lesson/leave/", pupil.leave, name="leave_lesson"),
    path("lesson/<code>/", pupil.lesson, name="lesson_play"),
    path("lesson/<code>/bar/", pupil.bar, name="lesson_bar"),
    path("teach/", classes.classes, name="classes"),
    path("teach/setup/<token>/", accounts.setup, name="setup"),
    path("teach/sign-in/", accounts.sign_in, name="sign_in"),
    path("teach/sign-out/", accounts.sign_out, name="sign_out"),
    path("teach/classes/new/", classes.enrol, name="new_class"),
    path("teach/classes/<int:pk>/", classes.detail, name="class"),
    path("teach/classes/<int:pk>/add/", classes.enrol, name="add_pupils"),
    path("teach/classes/<int:pk>/delete/", classes.delete_class, name="delete_class"),
    path("teach/classes/<int:pk>/pupils.csv", classes.download, {"table": "pupils"}, "pupils_csv"),
    path(
        "teach/classes/<int:pk>/attempts.csv",
        classes.download,
        {"table": "attempts"},
        "attempts_csv",
    ),
    path("teach/pupils/<int:pk>/delete/", classes.delete_pupil, name="delete_pupil"),
    path("teach/lessons/<int:pk>/", lessons.board, name="board"),
    path("teach/lessons/<int:pk>/live/", lessons.live, name="live"),
    path("teach/lessons/<int:pk>/projector/", lessons.projector, name="projector"),
    path("teach/lessons/<int:pk>/end/", lessons.end, name="end_lesson"),
    path("teach/seats/<int:pk>/", lessons.attend, name="attend"),
]
