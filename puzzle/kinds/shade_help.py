"""Help on a shade card: its hints, its worked steps, and what each draws on the shape."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzle.drawing.figures import Figure
from puzzle.drawing.overlays import Overlay, fullest_groups
from puzzle.engine.amounts import Amount, Form
from puzzle.engine.kinds.shade import Error, Shade
from puzzle.engine.question import Work
from puzzle.engine.run import Help
from puzzle.engine.shapes import Shape
from puzzle.wording import in_words

from .face import Step, picture_label, scaling_step

MOST_PIECES_COUNTED = 48  # more would be a tangle of broken lines


class Scene(NamedTuple):
    """A worked step, and the target as it is cut at that step."""

    step: Step
    pieces: int
    faint_pieces: int = 0
    style: str = "still"
    is_shaded: bool = True


def hint(card: Shade, work: Work, figure: Figure) -> str:
    """For the first of her errors that has something true to say on this card."""
    errors = judgement.errors if (judgement := card.judge(work)) else ()
    fitting = (_hint_for(Error(error), card) for error in errors)
    return next(filter(None, fitting), "") or _general_hint(card, figure)


def _hint_for(error: Error, card: Shade) -> str:
    top, bottom, parts = card.problem
    is_line, splits = card.shape is Shape.LINE, card.groups == bottom < parts
    match error:
        case Error.FORGOT_THE_WHOLE if top > 2 * bottom:
            return _("Start with the wholes, then add the rest.")
        case Error.FORGOT_THE_WHOLE if is_line:
            return _("Go a whole first, then add the rest.")
        case Error.FORGOT_THE_WHOLE:
            return _("Shade a whole first, then add the rest.")
        case _ if top == bottom:
            return ""
        case Error.COPIED_TOP if is_line:
            if parts > bottom:
                return _("These steps are smaller, so you need more of them.")
            return _("These steps are bigger, so you need fewer of them.")
        case Error.COPIED_TOP:
            if parts > bottom:
                return _("These parts are smaller, so you need more of them.")
            return _("These parts are bigger, so you need fewer of them.")
        case Error.WHOLE if top < bottom:
            return _("That is a whole, and you need less than a whole.")
        case Error.WHOLE:
            return _("That is a whole, and you need more than a whole.")
        case Error.COMPLEMENT if is_line:
            return _("Count from the start of the line, not from its end.")
        case Error.COMPLEMENT:
            return _("The top number is about the shaded parts, not the empty ones.")
        case Error.ONE_GROUP if splits and not is_line:
            return _("That fills a single group, and the top number asks for more.")
        case Error.COPIED_BOTTOM if splits and not is_line:
            return _("The bottom number counts the groups, not what to shade.")
        case Error.DOUBLED if splits and not is_line:
            return _("Count the parts in each group, instead of doubling.")
        case Error.SLIP:
            return _("Nearly, so count again slowly.")
    return ""


def _general_hint(card: Shade, figure: Figure) -> str:
    top, bottom, parts = card.problem
    is_line = card.shape is Shape.LINE
    if top == bottom:
        return _("When the top and bottom are the same, how much is that?")
    if card.target.form is Form.MIXED:
        return _("Start with the whole number, then add the fraction.")
    if parts == bottom and is_line:
        return _("The top number says how many steps to take.")
    if parts == bottom:
        return _("The top number says how many parts to shade.")
    if card.groups == bottom and is_line:
        return _("The top number says how many jumps to make.")
    if card.groups == bottom:
        return _("The top number says how many groups to shade.")
    if _shows_pieces(card, figure):
        return _("The top number counts the small pieces between the broken lines.")
    return _("First write the fraction with smaller numbers.")


def _shows_pieces(card: Shade, figure: Figure) -> bool:
    """Whether the target's own smaller pieces are drawn inside her parts."""
    is_countable = card.groups == card.parts < card.denominator <= MOST_PIECES_COUNTED
    return is_countable and bool(figure.cuts(card.denominator, card.groups))


def scenes(card: Shade) -> list[Scene]:
    top, bottom, parts = card.problem
    target, answer = in_words(card.target), in_words(Amount(card.answer, parts))
    if card.target.form is Form.MIXED:
        sentence = _("%(mixed)s makes %(fraction)s.")
        opening = sentence % {"mixed": target, "fraction": in_words(Amount(top, bottom))}
    elif card.scalings:
        opening = _("This is %(target)s.") % {"target": target}
    else:
        return [
            Scene(
                Step(_("The bottom number counts the parts in a whole.")), parts, is_shaded=False
            ),
            Scene(Step(_("The top number counts the parts that you take.")), parts),
            Scene(Step(_("So this is %(target)s.") % {"target": target}), parts),
        ]
    middle = [
        Scene(scaling_step(each), each.before[1], each.after[1], "cut")
        if each.splits
        else Scene(scaling_step(each), each.after[1], each.before[1], "join")
        for each in card.scalings
    ]
    ending = _("So %(target)s is the same as %(answer)s.") % {"target": target, "answer": answer}
    return [Scene(Step(opening), bottom), *middle, Scene(Step(ending), parts)]


def overlay(card: Shade, work: Work, figure: Figure, help: Help, step: int) -> Overlay | None:
    top, bottom, parts = card.problem
    groups, needed = card.groups, top * card.groups // bottom
    marked = fullest_groups(figure, groups, needed, work)
    finer = bottom if _shows_pieces(card, figure) else 0
    if help is Help.HINT:
        if groups == parts and not finer:  # each group would be one part
            return None
        return Overlay(figure, "groups", _grouping(card), groups, faint_pieces=finer)
    if help is Help.COMPARISON:
        label = _("Parts inside the outline: %(count)s.") % {"count": card.answer}
        return Overlay(figure, "outline", label, groups, marked, faint_pieces=finer)
    if help is Help.WHY_RIGHT:
        return Overlay(figure, "still", _grouping(card), groups, marked, parts, finer)
    worked = scenes(card)
    scene = worked[min(step, len(worked) - 1)]
    shown = scene.faint_pieces if scene.style == "cut" else scene.pieces
    label = picture_label(top * shown // bottom if scene.is_shaded else 0, shown)
    marked = marked if scene.is_shaded else set()
    pieces = scene.pieces, scene.faint_pieces
    return Overlay(figure, scene.style, label, groups, marked, *pieces, jumps=shown)


def _grouping(card: Shade) -> str:
    if card.groups == card.parts < card.denominator:
        return _("Small pieces in each part: %(count)s.") % {
            "count": card.denominator // card.parts
        }
    sentence = _("Groups in one whole: %(groups)s. Parts in each group: %(size)s.")
    return sentence % {"groups": card.groups, "size": card.parts // card.groups}
