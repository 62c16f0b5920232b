from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from puzzle.display import words
from puzzle.engine.cards import Card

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
