"""The home page, a game's page and the list of games. None of them stores anything or takes a seat."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from crownhead.http.dependencies import DueDep, GamesDep, GuestIdDep, LanguageDep, LastPlayedDep, RefereeDep
from crownhead.language import Message, Reader, Value, sentences
from crownhead.play.round import Round, Status
from crownhead.rating.scale import LOWEST, scale_of
from crownhead.rules import DEFAULT_VARIANT, Position, UnknownVariantError, Variant
from crownhead.rules.ballots import BALLOT_VARIANT
from crownhead.views.geometry import every_geometry
from crownhead.views.moves import legal_views
from crownhead.views.snapshots import snapshot
from crownhead.web.game_list import usual_game
from crownhead.web.rendering import render

router = APIRouter()


class Preview(NamedTuple):
    """What a search engine or a chat app shows for a link."""

    title: Message
    description: Value


HOME = Preview(
    Message("Play checkers"),
    Message("Play checkers against the computer, a friend or a stranger. Free, with no sign-up and no adverts."),
)
_OFFER = Message("Play the computer, a friend or a stranger. Free, with no sign-up and no adverts.")


@router.get("/")
async def home(
    request: Request, due: DueDep, last_played: LastPlayedDep, language: LanguageDep, variant: str = ""
) -> Response:
    """Unless a link names a game of ours, it opens on the visitor's last one, or the usual one of their language."""
    preset = None
    with suppress(UnknownVariantError):
        preset = Variant(variant)
    game = preset or last_played or usual_game(Reader(language))
    start, is_usual = Position.start(game), preset in (None, DEFAULT_VARIANT)
    return render(
        request,
        "play.html",
        variant=game,
        geometries=every_geometry(game),
        preview=HOME if is_usual else Preview(game.rules.title, sentences(game.rules.summary, _OFFER)),
        pictured=None if is_usual else start.fen(),
        first_view={
            "preset": preset,
            "suggested": usual_game(Reader(language)),
            "openings": _openings(),
            "scales": _scales(),
        },
        pieces=start.pieces(),
        due=due,
    )


@router.get("/play/{game_id}")
async def game(game_id: str, request: Request, visitor: GuestIdDep, referee: RefereeDep, games: GamesDep) -> Response:
    """Two people keep one link for all their rounds, so it leads them to the live one, unless it says ``?replay``."""
    round_ = await referee.load(game_id)
    if round_.terms.opponent.is_online and round_.seats_of(visitor) and "replay" not in request.query_params:
        latest = await games.latest_round(round_)
        if latest is not round_ and (latest.is_playing or latest.offer):
            return RedirectResponse(f"/play/{latest.id}")
    view = snapshot(round_, visitor, referee.clock.now())
    page = render(
        request,
        "play.html",
        variant=view["variant"],
        preview=_naming_the_game(_preview(round_), view["variant"]),
        pictured=view["fen"],
        first_view={"snapshot": view},
    )
    page.headers["cache-control"] = "private, no-store"
    return page


@router.get("/games")
async def games(request: Request) -> Response:
    return render(request, "games.html", geometries=every_geometry())


@cache
def _openings() -> dict[Variant, dict[str, object]]:
    return {
        variant: {"moves": legal_views(Position.start(variant)), "hasBallots": variant is BALLOT_VARIANT}
        for variant in Variant
    }


@cache
def _scales() -> dict[Variant, dict[str, object]]:
    return {variant: {"lowest": LOWEST, "levels": scale_of(variant).levels} for variant in Variant}


def _naming_the_game(preview: Preview, variant: Variant) -> Preview:
    if variant is DEFAULT_VARIANT:
        return preview
    title = Message.in_context(
        "a page's title, and its game", "{title} · {game}", title=preview.title, game=variant.rules.title
    )
    return Preview(title, sentences(variant.rules.summary, preview.description))


def _preview(round_: Round) -> Preview:
    if round_.status is not Status.WAITING:
        return Preview(Message("A game of checkers"), Message("Follow the game, or step through its moves."))
    host = round_.seats[0].guest
    if host and host.name:
        title = Message("{name} invites you to play checkers", name=host.name)
    else:
        title = Message("A friend invites you to play checkers")
    return Preview(title, Message("Open the link and press Join. There is no sign-up."))
