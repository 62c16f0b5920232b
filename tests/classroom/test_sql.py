"""The statements that skip the ORM store and read what it would."""

from django.forms import model_to_dict

from puzzle.classroom import sql
from puzzle.classroom.models import Round, Seat
from tests.support.lessons import start_lesson

AWKWARD = "100% 'Zoë' \"%s\"; --"


def test_a_row_comes_back_as_it_went_in(teacher):
    start_lesson(teacher)
    state = {"cards": [AWKWARD, None], "complete": True}
    round = Round(seat=Seat.objects.first(), deck_title=AWKWARD, is_closed=True, state=state)
    sql.insert(round)
    assert model_to_dict(Round.objects.get()) == model_to_dict(round)

    query = "SELECT state, is_closed, id FROM classroom_round WHERE deck_title = %s"
    found = sql.first(Round, query, AWKWARD)
    assert (found, found.state) == (round, state)
    assert found.is_closed is True
    assert found.deck_title == AWKWARD  # deferred, and not the field's default
    assert sql.first(Round, query, "another") is None


def test_an_update_needs_every_condition(teacher):
    start_lesson(teacher)
    seat, other = Seat.objects.all()[:2]
    round, beside = (Round.objects.create(seat=seat) for _ in range(2))
    changes = {"right": 3, "state": {"won": 3}}
    assert sql.update(Round, changes, id=round.pk, seat=other.pk) == 0
    assert sql.update(Round, changes, id=round.pk, seat=seat.pk) == 1
    stored = Round.objects.order_by("pk").values_list("pk", "right", "state")
    assert list(stored) == [(round.pk, 3, {"won": 3}), (beside.pk, 0, {})]
