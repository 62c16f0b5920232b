"""`{% cached name … %}` renders its block once for each language and each value of the names.

The block sees those names and nothing else, so it cannot go stale. The values must be hashable.
Django's own `{% cache %}` hashes and pickles, which costs more than a cell takes to render.
"""

from collections.abc import Hashable

from django import template
from django.template.base import NodeList, Parser, Token
from django.utils.translation import get_language

MOST_RENDERINGS = 2000  # for each block; past it, the block starts afresh

register = template.Library()


class CachedNode(template.Node):
    def __init__(self, names: list[str], nodelist: NodeList) -> None:
        self.names = names
        self.nodelist = nodelist
        self.renderings: dict[Hashable, str] = {}

    def render(self, context: template.Context) -> str:
        values = {name: context[name] for name in self.names}
        key = get_language(), *values.values()
        if (html := self.renderings.get(key)) is None:
            if len(self.renderings) >= MOST_RENDERINGS:
                self.renderings.clear()
            lines = self.nodelist.render(context.new(values)).splitlines()
            html = self.renderings[key] = " ".join(filter(None, map(str.strip, lines)))
        return html


@register.tag
def cached(parser: Parser, token: Token) -> CachedNode:
    nodelist = parser.parse(["endcached"])
    parser.delete_first_token()
    return CachedNode(token.split_contents()[1:], nodelist)
