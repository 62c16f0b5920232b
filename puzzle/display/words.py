"""The run in words, for the status strip and for screen readers."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzle.engine.cards import Card
from puzzle.engine.levels import FIRST_TRIES_TO_MASTER, LEVELS
from puzzle.engine.run import Feedback, Phase, Run
from puzzle.engine.shapes import Shape

LEVEL_IDEAS = {
    1: gettext_lazy("One part"),
    2: gettext_lazy("Several parts"),
    3: gettext_lazy("Split one part"),
    4: gettext_lazy("Split several parts"),
    5: gettext_lazy("Join parts"),
    6: gettext_lazy("Number lines"),
    7: gettext_lazy("More splitting"),
    8: gettext_lazy("More joining"),
    9: gettext_lazy("Two steps"),
    10: gettext_lazy("More than a whole"),
    11: gettext_lazy("Tenths and hundredths"),
    12: gettext_lazy("Big grids"),
}


def level_title(number: int) -> str:
    return _("Level %(number)s: %(idea)s") % {"number": number, "idea": LEVEL_IDEAS[number]}


def built_in_activities() -> dict[str, str]:
    levels = {level.code: level_title(number) for number, level in LEVELS.items()}
    return {"classic": _("Classic"), **levels}


def activity_title(code: str, deck_title: str = "") -> str:
    return deck_title or built_in_activities().get(code) or _("Fraction cards")


def target(card: Card) -> str:
    whole, numerator, denominator = card.written
    fraction = f"{numerator}/{denominator}"
    if whole:
        return _("%(whole)s and %(fraction)s") % {"whole": whole, "fraction": fraction}
    return fraction


def task(card: Card) -> str:
    if card.shape is Shape.LINE:
        sentence = _("Find %(target)s on the line. Steps in one whole: %(parts)s.")
    else:
        sentence = _("Shade %(target)s. Equal parts in one whole: %(parts)s.")
    return sentence % {"target": target(card), "parts": card.parts}


def cell_name(card: Card, cell: int) -> str:
    whole, part = divmod(cell, card.parts)
    row, column = divmod(part, card.columns)
    if card.shape is Shape.LINE:
        return _("Point %(number)s of %(total)s") % {"number": cell + 1, "total": card.cells}
    if card.rows > 1:
        name = _("Row %(row)s, column %(column)s") % {"row": row + 1, "column": column + 1}
    else:
        name = _("Part %(number)s of %(total)s") % {"number": part + 1, "total": card.parts}
    if card.wholes > 1:
        return _("Whole %(number)s: %(part)s") % {"number": whole + 1, "part": name}
    return name


def picture(count: int, parts: int) -> str:
    sentence = _("Equal parts in one whole: %(parts)s. Shaded parts: %(count)s.")
    return sentence % {"parts": parts, "count": count}


def place(run: Run) -> str:
    return _("Card %(number)s of %(total)s") % {"number": run.position + 1, "total": len(run.cards)}


def mistakes(run: Run) -> str:
    if limit := run.rules.mistake_limit:
        return _("Mistakes: %(count)s of %(limit)s") % {"count": run.mistakes, "limit": limit}
    return _("Mistakes: %(count)s") % {"count": run.mistakes}


def message(run: Run) -> str:
    if run.phase is Phase.COMPLETE:
        return _("You finished every card. Well done!")
    if run.phase is Phase.DEADLOCKED:
        return _("That was mistake two, so this game is over. Press Restart to try again.")
    if run.waiting and not run.solved:
        return _("This one was tricky. Read the steps, then press Next card.")
    match run.verdict and run.verdict.feedback:
        case Feedback.CORRECT:
            return _("Yes! The fractions match.")
        case Feedback.WRONG:
            return _("Not a match yet. Change your shading and check again.")
        case Feedback.REPEATED:
            return _("You tried this one already, so it is not a new mistake.")
        case Feedback.INCOMPLETE:
            return _("Nothing is shaded yet. Shade some parts, then check.")
    if run.card.shape is Shape.LINE:
        return _("Tap a point on the line, then press Check shape.")
    return _("Tap parts to shade them, then press Check shape.")


def summary(run: Run, *, for_a_star: bool) -> list[str]:
    """What went well in a finished round, the headline first."""
    firsts, mended = run.first_tries, len(run.stumbled)
    is_mastered = for_a_star and firsts >= FIRST_TRIES_TO_MASTER
    sentences = [_("Level mastered!") if is_mastered else _("Good work!")]
    if firsts:
        sentence = ngettext(
            "You got %(count)s card right at the first try.",
            "You got %(count)s cards right at the first try.",
            firsts,
        )
        sentences.append(sentence % {"count": firsts})
    if mended:
        sentence = ngettext(
            "You kept going and solved %(count)s tricky card.",
            "You kept going and solved %(count)s tricky cards.",
            mended,
        )
        sentences.append(sentence % {"count": mended})
    if for_a_star and not is_mastered:
        sentences.append(_("Press Restart for new cards and another go at the star."))
    return sentences


def products_caption(run: Run) -> str:
    if run.verdict and run.verdict.position != run.position:
        return _("Cross products for card %(number)s") % {"number": run.verdict.position + 1}
    return _("Cross products")


def announcement(run: Run) -> str:
    """What the live region says: all that a sighted player takes in at a glance."""
    if run.shaded and not run.verdict:
        return _("Shaded: %(fraction)s.") % {"fraction": f"{len(run.shaded)}/{run.card.parts}"}
    sentences = [message(run)] if run.verdict else []
    if products := run.products:
        if products.equal:
            sentence = _("%(caption)s: %(left)s equals %(right)s.")
        else:
            sentence = _("%(caption)s: %(left)s does not equal %(right)s.")
        numbers = {"left": products.shaded, "right": products.target}
        sentences.append(sentence % {"caption": products_caption(run), **numbers})
        totals = {"score": run.score, "mistakes": run.mistakes}
        sentences.append(_("Score: %(score)s. Mistakes: %(mistakes)s.") % totals)
    if not run.shaded:
        sentences += [f"{place(run)}.", task(run.card)]
    return " ".join(sentences)
