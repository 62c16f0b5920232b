"""The one play view. Each mode describes itself as a `Game` and hands over to it."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods
from django_htmx.http import trigger_client_event
from django_htmx.middleware import HtmxDetails

from puzzle import session
from puzzle.display.board import board_context, help_context
from puzzle.engine.cursor import Direction
from puzzle.engine.decks import Deck
from puzzle.engine.moves import Action, Move, apply, start
from puzzle.engine.rules import Rules
from puzzle.engine.run import Run
from puzzle.engine.shapes import MAX_GRID_CELLS, MAX_WHOLES
from puzzle.session import Board

MOVES: dict[str, Move] = {
    str(move): move for move in (*Action, *Direction, *range(MAX_GRID_CELLS * MAX_WHOLES))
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
    seen = _load_or_start(request, game)
    if request.method != "POST":
        return render(request, game.page, _whole_board(game, seen) | page_context)

    move = MOVES.get(request.POST.get("move", ""))
    is_stale = move is not Action.RESTART and request.POST.get("revision") != seen.revision
    board = seen if is_stale else _act(request, game, seen, move)
    if not HtmxDetails(request):
        return HttpResponseRedirect(request.get_full_path(), status=303)

    is_new = is_stale or move is Action.RESTART or _turn(board.run) != _turn(seen.run)
    cause = {"move": move, "is_stale": is_stale}
    if is_new or move is Action.CHECK:
        partial = render_to_string("play/board.html", _whole_board(game, board) | cause)
    else:
        partial = render_to_string("play/move.html", board_context(board) | cause)
    response = HttpResponse(partial)
    return trigger_client_event(response, "new-board") if is_new else response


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


def _whole_board(game: Game, board: Board) -> dict[str, object]:
    teaching = help_context(board.run, for_a_star=game.for_a_star)
    return board_context(board) | teaching | {"game": game}


def _turn(run: Run) -> tuple[object, ...]:
    """Input that was queued during one turn must not land on the next."""
    return run.position, run.frozen, run.complete
