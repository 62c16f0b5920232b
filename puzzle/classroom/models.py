"""Records are ordered by id, never by time: a Raspberry Pi's clock can be years out."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from puzzle.display import words

MAX_PUPILS = 200
MAX_NAME_LENGTH = 60
CODE_LETTERS = "ACDEFHJKMNPRTWXY3479"  # none that looks like another, in either case
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token() -> str:
    return secrets.token_hex(10)


class SchoolClass(models.Model):
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    name = models.CharField(max_length=MAX_NAME_LENGTH)

    class Meta:
        ordering = ("name", "id")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.pk])

    def names(self) -> list[str]:
        return [pupil.name for pupil in self.pupils.all()] if self.pk else []


class Pupil(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    name = models.CharField(max_length=MAX_NAME_LENGTH)

    class Meta:
        ordering = ("id",)  # the order of the teacher's own list

    def __str__(self) -> str:
        return self.name


class Lesson(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="lessons")
    code = models.CharField(max_length=CODE_LENGTH, default=new_code)  # typed, so throttled
    key = models.CharField(max_length=20, default=new_token, unique=True)  # in the QR code
    activity = models.TextField()
    deck_title = models.TextField(blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    assigned_at = models.DateTimeField(default=timezone.now)
    assigned_after = models.BigIntegerField(default=0)  # the last attempt made before that
    is_open = models.BooleanField(default=True)

    class Meta:
        ordering = ("-id",)
        constraints = (
            models.UniqueConstraint(
                fields=["code"], condition=models.Q(is_open=True), name="open_code"
            ),
            models.UniqueConstraint(
                fields=["school_class"], condition=models.Q(is_open=True), name="one_open_lesson"
            ),
        )

    def __str__(self) -> str:
        return words.activity_title(self.activity, self.deck_title)

    def get_absolute_url(self) -> str:
        return reverse("board", args=[self.pk])

    def assign(self, activity: str, deck_title: str) -> None:
        if activity != self.activity:
            last = Attempt.objects.filter(seat__lesson=self).last()
            self.assigned_at, self.assigned_after = timezone.now(), last.pk if last else 0
        self.activity, self.deck_title = activity, deck_title
        self.save(update_fields=["activity", "deck_title", "assigned_at", "assigned_after"])


class Seat(models.Model):
    """A pupil's place in a lesson. Whichever device holds its token plays as that pupil."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="seats")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="seats")
    token = models.CharField(max_length=20, blank=True)
    claim = models.CharField(max_length=20, blank=True)  # a second device, waiting to be let in
    joined_at = models.DateTimeField(default=timezone.now)
    needs_help = models.BooleanField(default=False)
    help_requests = models.PositiveIntegerField(default=0)
    unrecorded = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["lesson", "pupil"], name="one_seat_each"),)

    def __str__(self) -> str:
        return str(self.pupil)


class Attempt(models.Model):
    """One press of Check."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="attempts")
    revision = models.CharField(max_length=20)  # of the run checked, so a retry is no new row
    made_at = models.DateTimeField(default=timezone.now)
    activity = models.TextField()
    deck_title = models.TextField(blank=True)
    position = models.PositiveSmallIntegerField()
    card = models.TextField()
    shaded = models.JSONField()  # the work, on any kind of card
    feedback = models.CharField(max_length=10)
    is_first_try = models.BooleanField()
    phase = models.CharField(max_length=10)  # of the run, after the check

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["seat", "revision"], name="checked_once"),)

    def __str__(self) -> str:
        return f"{self.card}: {self.feedback}"


class WrongCode(models.Model):
    """A mistyped lesson code. It counts for a minute, against keyed hashes that name nobody."""

    device = models.CharField(max_length=64)
    address = models.CharField(max_length=64)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.made_at)
