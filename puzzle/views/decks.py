"""Teachers' own decks. Nothing is stored: a deck is its address."""

from functools import wraps
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzle import network
from puzzle.display import words
from puzzle.engine.codes import read_deck
from puzzle.engine.refusals import Reason, Refusal
from puzzle.forms import MAX_TITLE_LENGTH, DeckForm
from puzzle.http import View
from puzzle.reading.cards import read, typed
from puzzle.reading.characters import one_line
from puzzle.session import Slot

from .play import Game, play


def spelled_out(view: View) -> View:
    """For a view that reads a deck from its address: a damaged one gets a clear page."""

    @wraps(view)
    def guarded(request: HttpRequest, code: str) -> HttpResponse:
        try:
            return view(request, code=code)
        except Refusal as refusal:
            context = {"is_too_new": refusal.reason is Reason.UNKNOWN_VERSION}
            return render(request, "decks/damaged.html", context, status=404)

    return guarded


def title_of(request: HttpRequest) -> str:
    return one_line(request.GET.get("title", ""))[:MAX_TITLE_LENGTH]


def title_query(title: str) -> str:
    return f"?{urlencode({'title': title})}" if title else ""


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    form = DeckForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        query = title_query(one_line(form.cleaned_data["title"]))
        return redirect(reverse("deck_share", args=[form.code()]) + query)
    return render(request, "decks/new.html", {"form": form, "lines": form.lines})


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    form = DeckForm(request.POST)
    form.is_valid()
    is_too_long = form.has_error("cards", "max_length")
    context = {"lines": form.lines, "errors": form["cards"].errors if is_too_long else ""}
    return render(request, "decks/preview.html", context)


@require_safe
@spelled_out
def copy(request: HttpRequest, code: str) -> HttpResponse:
    deck, rules = read_deck(code)
    text = "\n".join(map(typed, deck.fixed_cards))
    initial = {
        "cards": text,
        "title": title_of(request),
        "rules": "practice" if rules.teaches else "classic",
    }
    return render(
        request, "decks/new.html", {"form": DeckForm(initial=initial), "lines": read(text)}
    )


@require_safe
@spelled_out
def share(request: HttpRequest, code: str) -> HttpResponse:
    deck, _rules = read_deck(code)
    title = title_of(request)
    path = reverse("deck", args=[code]) + title_query(title)
    context = {
        "code": code,
        "title": words.activity_title(code, title),
        "query": title_query(title),
        "cards": deck.fixed_cards,
        "link": network.link_for_others(request, path),
        "is_reachable": bool(network.origins(request)),
    }
    return render(request, "decks/share.html", context)


@spelled_out
def deck(request: HttpRequest, code: str) -> HttpResponse:
    title = words.activity_title(code, title_of(request))
    return play(request, Game(Slot.DECK, code.lower(), title, *read_deck(code)))
