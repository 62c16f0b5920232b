from django.urls import path

from puzzle.views import classic, connect, decks, errors, practice, worksheets

urlpatterns = [
    path("", classic.classic, name="classic"),
    path("practice/", practice.levels, name="levels"),
    path("practice/<int:number>/", practice.level, name="level"),
    path("practice/new-player/", practice.new_player, name="new_player"),
    path("decks/new/", decks.new, name="deck_new"),
    path("decks/new/preview/", decks.preview, name="deck_preview"),
    path("decks/<code>/", decks.deck, name="deck"),
    path("decks/<code>/share/", decks.share, name="deck_share"),
    path("decks/<code>/copy/", decks.copy, name="deck_copy"),
    path("worksheets/", worksheets.worksheets, name="worksheets"),
    path("worksheets/<code>/", worksheets.worksheet, name="worksheet"),
    path("connect/", connect.connect, name="connect"),
    path("cookies/", errors.cookies, name="cookies"),
    path("healthz", connect.health, name="health"),
]
