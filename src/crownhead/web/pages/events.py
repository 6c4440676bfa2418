"""The pages of events: the way in, an event's own page, its projector page and its cross-table."""

from functools import partial
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from crownhead.http.dependencies import ArbiterDep, CallerDep, EventsDep, GuestIdDep, LanguageDep
from crownhead.http.links import is_local
from crownhead.http.site import language_of, site_of
from crownhead.language import Reader, Value
from crownhead.refusal import NotFound
from crownhead.rules.ballots import BALLOT_VARIANT
from crownhead.service.workers.slices import in_thread
from crownhead.tournament.event import Format
from crownhead.views.cross_table import cross_table
from crownhead.views.events import EventView, event_view
from crownhead.web.game_list import usual_game
from crownhead.web.rendering import render

router = APIRouter()

_LIMITS = {"most_rounds": Format.SWISS.most_rounds, "ballot_variant": BALLOT_VARIANT}


@router.get("/events")
async def events_page(request: Request) -> Response:
    return _home_page(request)


@router.get("/e")
async def way_in() -> Response:
    return RedirectResponse("/events")


@router.get("/e/{code}")
async def by_code(code: str, request: Request, caller: CallerDep, events: EventsDep) -> Response:
    try:
        return RedirectResponse(f"/events/{await events.find(code, caller)}")
    except NotFound as wrong:
        return _home_page(request, 404, code, wrong.message)


@router.get("/events/{id}")
async def event_page(
    id: str, request: Request, visitor: GuestIdDep, arbiter: ArbiterDep, language: LanguageDep
) -> Response:
    view = event_view(await arbiter.load(id), visitor, arbiter.clock.now(), language)
    return _live_page(request, "events/event.html", view)


@router.get("/events/{id}/projector")
async def projector_page(
    id: str, request: Request, visitor: GuestIdDep, arbiter: ArbiterDep, language: LanguageDep
) -> Response:
    view = event_view(await arbiter.load(id), visitor, arbiter.clock.now(), language)
    return _live_page(request, "events/projector.html", view)


@router.get("/events/{id}/table")
async def cross_table_page(id: str, request: Request, arbiter: ArbiterDep, language: LanguageDep) -> Response:
    event = await arbiter.load(id)
    table = await in_thread(cross_table, event, language)
    return await in_thread(partial(render, request, "events/table.html", event=event, table=table))


def _home_page(request: Request, status_code: int = 200, code: str = "", problem: Value = "") -> Response:
    game = usual_game(Reader(language_of(request)))
    return render(
        request, "events/home.html", status_code=status_code, limits=_LIMITS, game=game, code=code, problem=problem
    )


def _live_page(request: Request, template: str, view: EventView) -> Response:
    root = site_of(request).url(request)
    invitation = {"url": f"{root}/e/{view['code']}", "reachable": not is_local(urlsplit(root).hostname)}
    most_rounds = view["format"].most_rounds
    page = render(request, template, variant=view["variant"], event=view, invitation=invitation, most=most_rounds)
    page.headers["cache-control"] = "private, no-store"
    return page
