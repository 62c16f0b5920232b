"""The ladder of help, which is the same for every kind: a hint, pictures, then worked steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from puzzle.engine.run import Help, Run
from puzzle.kinds import face_of
from puzzle.kinds.face import Exhibit, Step


@dataclass(frozen=True)
class Panel:
    stage: Help
    title: str
    steps: Sequence[Step]
    exhibits: Sequence[Exhibit] = ()

    @property
    def spoken(self) -> str:
        return " ".join([self.title, *(step.text for step in self.steps)])


def panel(run: Run) -> Panel | None:
    solved = face_of(run.card).solved()
    match stage := run.help:
        case None:
            return None
        case Help.WHY_RIGHT:
            return Panel(stage, solved.finding(), solved.steps(), solved.exhibits(stage))
        case Help.WORKED:
            steps = [*solved.steps(), Step(solved.conclusion())]
            return Panel(stage, _("Let’s work it out together."), steps, solved.exhibits(stage))

    missed = face_of(run.card, run.misses[-1])
    judgement = run.card.judge(missed.work)
    hint = Step(str(missed.hints[judgement.likely_error if judgement else None]))
    if stage is Help.HINT:
        return Panel(stage, missed.finding(), [hint])
    return Panel(stage, missed.finding(), [hint, Step(missed.look_again())], missed.exhibits(stage))
