"""The one play view. Each mode describes itself as a `Game` and hands over to it."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from puzzle import session
from puzzle.display.board import board_context, help_context
from puzzle.engine.cursor import Direction
from puzzle.engine.decks import Deck
from puzzle.engine.moves import Action, Move, apply, start
from puzzle.engine.rules import Rules
from puzzle.engine.run import Run
from puzzle.engine.shapes import MAX_GRID_CELLS, MAX_WHOLES
from puzzle.session import Board, Note

MOVES: dict[str, Move] = {
    str(move): move for move in (*Action, *Direction, *range(MAX_GRID_CELLS * MAX_WHOLES))
}
NOTES = {
    Note.OUTDATED.value: gettext_lazy("That page was out of date. Here is your game as it is now."),
    Note.CLEARED.value: gettext_lazy("This browser forgot your game, so here is a new one."),
}


@dataclass(frozen=True)
class Game:
    slot: session.Slot
    name: str  # tells apart the games that take turns in one slot
    title: str
    deck: Deck
    rules: Rules
    page: str = "play/page.html"
    for_a_star: bool = False
    onward: tuple[str, str] | None = None  # the label and address of what to play next
    after_check: Callable[[Board, Run], None] = lambda checked, result: None
    notice: Callable[[], str] = str  # a warning to show with the board


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(no_store=True)
def play(request: HttpRequest, game: Game, **page_context: object) -> HttpResponse:
    if request.method == "POST":
        return _play_move(request, game)
    if HtmxDetails(request) and session.holds_another(request, game.slot, game.name):
        # Merely looking at an old tab must not end the game that has taken its slot.
        return HttpResponse(status=204, headers={"Game-Board": "same"})
    context = _whole_board(game, _load_or_start(request, game), session.take_note(request))
    response = render(request, game.page, context | page_context)
    response["Game-Board"] = "same"
    return response


def _play_move(request: HttpRequest, game: Game) -> HttpResponse:
    seen = _load_or_start(request, game)
    move = MOVES.get(request.POST.get("move", ""))
    revision = request.POST.get("revision")
    is_outdated = revision != seen.revision and bool(revision or move is not Action.RESTART)
    board = seen if is_outdated else _act(request, game, seen, move)

    if not HtmxDetails(request):
        if is_outdated:
            session.leave_note(request, Note.OUTDATED)
        return HttpResponseRedirect(request.get_full_path(), status=303)
    if is_outdated:
        return _partial("board", _whole_board(game, board, Note.OUTDATED), "outdated")
    is_new = move is Action.RESTART or _turn(board.run) != _turn(seen.run)
    if is_new or move is Action.CHECK:
        context = _whole_board(game, board) | {"check_key": board.revision}
        return _partial("board", context, "new" if is_new else "same")
    return _partial("move", board_context(board) | {"notice": game.notice()}, "same")


def _partial(name: str, context: dict[str, object], board: str) -> HttpResponse:
    """`board` tells the page's queue whether the input that is waiting there still applies."""
    html = render_to_string(f"play/{name}.html", context)
    return HttpResponse(html, headers={"Game-Board": board})


def _load_or_start(request: HttpRequest, game: Game) -> Board:
    board = session.load(request, game.slot, game.name, game.deck, game.rules)
    return board or session.save(request, game.slot, game.name, start(game.deck, game.rules))


def _act(request: HttpRequest, game: Game, board: Board, move: Move | None) -> Board:
    run = apply(board.run, move)
    if run is board.run:
        return board
    if move is Action.CHECK:
        game.after_check(board, run)
    return session.save(request, game.slot, game.name, run)


def _whole_board(game: Game, board: Board, note: str = "") -> dict[str, object]:
    teaching = help_context(board.run, for_a_star=game.for_a_star)
    notice = NOTES.get(note) or game.notice()
    return board_context(board) | teaching | {"game": game, "notice": notice}


def _turn(run: Run) -> tuple[object, ...]:
    """Input that was queued during one turn must not land on the next."""
    return run.position, run.frozen, run.complete
