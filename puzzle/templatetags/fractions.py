from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from puzzle.display import pictures, words
from puzzle.engine import teaching
from puzzle.engine.cards import Card
from puzzle.engine.teaching import Scaling

register = template.Library()
register.filter("task", words.task)


@register.filter
def over(top: object, bottom: object) -> SafeString:
    """Stack a fraction. The hidden slash is for screen readers and for copied text."""
    return format_html('<span class="frac"><b>{}</b><i>/</i><b>{}</b></span>', top, bottom)


@register.filter
def target(card: Card) -> SafeString:
    whole, numerator, denominator = card.written
    fraction = over(numerator, denominator)
    return format_html('<span class="mixed">{} {}</span>', whole, fraction) if whole else fraction


@register.filter
def worked(scaling: Scaling) -> SafeString:
    by = f"{'×' if scaling.splits else '÷'} {scaling.factor}"
    top, bottom = (format_html("{} <em>{}</em>", number, by) for number in scaling.before)
    return format_html(
        '<span class="mixed">{} = {}</span>', over(top, bottom), over(*scaling.after)
    )


@register.filter
def blank(card: Card) -> SafeString:
    return pictures.shading(card, (), words.task(card))


@register.filter
def answered(card: Card) -> SafeString:
    label = words.picture(card.answer, card.parts)
    groups = teaching.groups(card)
    return pictures.amount(card, card.answer, card.parts, groups, outlined=False, label=label)
