"""Shapes drawn as SVG, for everything that is looked at and not played on."""

from collections.abc import Collection, Iterable
from math import cos, gcd, sin, tau

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from puzzle.engine.cards import Card
from puzzle.engine.shapes import Shape

RADIUS = 50
WIDTH = 240
STRIP_HEIGHT = 40
MOST_PIECES_DRAWN = 100  # finer cuts than this would print as solid ink

Box = tuple[float, float, float, float]  # x, y, width, height


def shading(card: Card, shaded: Collection[int], label: str = "") -> SafeString:
    """The card as the player sees it, with these cells shaded."""
    return _draw(card, card.parts, shaded, groups=1, label=label)


def amount(
    card: Card, count: int, pieces: int, groups: int, *, outlined: bool, label: str
) -> SafeString:
    """count/pieces on the card's whole, filled group by group so that equal amounts look alike."""
    return _draw(card, pieces, range(count), groups, label, outlined)


def slice_outline(start: float, end: float) -> str:
    """The path of a circle's slice, between two fractions of a turn."""
    arc = f"A{RADIUS} {RADIUS} 0 0 1"
    return f"M{RADIUS} {RADIUS}L{_rim(start)}{arc} {_rim((start + end) / 2)}{arc} {_rim(end)}z"


def _draw(
    card: Card,
    pieces: int,
    shaded: Collection[int],
    groups: int,
    label: str,
    outlined: bool = False,
) -> SafeString:
    if card.shape is Shape.LINE:
        drawings = [_line(card.wholes, pieces, len(shaded), groups if outlined else 1)]
    else:
        outlines = _outlines(card, pieces, groups)
        cuts = "".join(outlines) if pieces <= MOST_PIECES_DRAWN else ""
        heavy = "".join(_outlines(card, groups, groups) if outlined else _outlines(card, 1, 1))
        drawings = [
            _svg(
                *_size(card),
                shade="".join(path for at, path in enumerate(outlines, first) if at in shaded),
                cut=cuts,
                rim=heavy,
            )
            for first in range(0, card.wholes * pieces, pieces)
        ]
    meaning = format_html('role="img" aria-label="{}"', label) if label else ""
    return format_html(
        '<span class="picture {}" dir="ltr" style="--across:{};--down:{}" {}>{}</span>',
        card.shape,
        card.columns,
        card.rows,
        meaning,
        format_html_join("", "{}", zip(drawings)),
    )


def _size(card: Card) -> tuple[float, float]:
    if card.shape is Shape.CIRCLE:
        return 2 * RADIUS, 2 * RADIUS
    if card.shape is Shape.STRIP:
        return WIDTH, STRIP_HEIGHT
    return 24 * card.columns, 24 * card.rows


def _outlines(card: Card, pieces: int, groups: int) -> list[str]:
    """One whole cut into equal pieces, listed group by group."""
    if card.shape is Shape.CIRCLE:
        if pieces == 1:
            return [slice_outline(0, 1).replace(f"{RADIUS} {RADIUS}L", "")]
        return [slice_outline(at / pieces, (at + 1) / pieces) for at in range(pieces)]
    across = gcd(groups, card.columns)  # so that a group's edges are edges of the card's cells
    each = pieces // groups
    inside = card.columns // across if pieces == card.parts else each
    return [
        f"M{x:.4g} {y:.4g}h{width:.4g}v{height:.4g}h-{width:.4g}z"
        for group in _cut((0, 0, *_size(card)), across, groups // across)
        for x, y, width, height in _cut(group, inside, each // inside)
    ]


def _cut(box: Box, columns: int, rows: int) -> Iterable[Box]:
    x, y, width, height = box[0], box[1], box[2] / columns, box[3] / rows
    for row in range(rows):
        for column in range(columns):
            yield x + column * width, y + row * height, width, height


def _rim(turn: float) -> str:
    return f"{RADIUS * (1 + sin(turn * tau)):.2f} {RADIUS * (1 - cos(turn * tau)):.2f}"


def _line(wholes: int, pieces: int, count: int, groups: int) -> SafeString:
    def ticks(per_whole: int, reach: int) -> str:
        steps = wholes * per_whole
        return "".join(
            f"M{WIDTH * at / steps:.4g} {12 - reach}v{2 * reach}" for at in range(steps + 1)
        )

    numbers = [(WIDTH * whole // wholes, whole) for whole in range(wholes + 1)]
    return _svg(
        WIDTH,
        STRIP_HEIGHT,
        shade=f"M0 7h{WIDTH * count / (wholes * pieces):.4g}v10H0z",
        cut=ticks(pieces, 7) if pieces <= MOST_PIECES_DRAWN else "",
        rim=f"M0 12H{WIDTH}{ticks(groups, 11)}",
        text=format_html_join("", '<text x="{}" y="39">{}</text>', numbers),
    )


def _svg(
    width: float, height: float, *, shade: str, cut: str, rim: str, text: str = ""
) -> SafeString:
    margin = 6 if text else 2
    return format_html(
        '<svg viewBox="{}" aria-hidden="true"><path class="shade" d="{}"/>'
        '<path class="cut" d="{}"/><path class="rim" d="{}"/>{}</svg>',
        f"-{margin} -2 {width + 2 * margin} {height + 4}",
        shade,
        cut,
        rim,
        text,
    )
