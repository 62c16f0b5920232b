import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def qr_code(address: str) -> SafeString:
    drawing = segno.make_qr(address).svg_inline(omitsize=True, light="#fff", svgclass=None)
    label = _("QR code for this address")
    return format_html(
        '<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(drawing)
    )
