"""What a route or a page can ask for, by annotating a parameter."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from crownhead.endgame.database import Endgames
from crownhead.http.callers import access_of, caller_of, give_cookie
from crownhead.http.site import Site, language_of, site_of
from crownhead.language import Language
from crownhead.play.round import Guest, GuestId
from crownhead.refusal import Unavailable
from crownhead.rules import Variant
from crownhead.service.bus import Bus
from crownhead.service.caller import Caller
from crownhead.service.events.arbiter import Arbiter
from crownhead.service.events.boards import Boards
from crownhead.service.events.events import Events
from crownhead.service.events.exports import EventRecords
from crownhead.service.games.attendance import Attendance
from crownhead.service.games.challenges import Challenges
from crownhead.service.games.fair_play import FairPlay
from crownhead.service.games.games import Games
from crownhead.service.games.live_games import LiveGames
from crownhead.service.games.lobby import Lobby
from crownhead.service.games.pairing import Pairing
from crownhead.service.games.referee import Referee
from crownhead.service.games.slow_seeks import SlowSeeks
from crownhead.service.health import Health
from crownhead.service.learning.cards import Cards
from crownhead.service.learning.drills import Drills
from crownhead.service.learning.progress import Learning, Progress
from crownhead.service.library.collections import Collections
from crownhead.service.library.explorer import Explorer
from crownhead.service.library.finding import Finder
from crownhead.service.library.uploads import Uploads
from crownhead.service.players.blocks import Blocks
from crownhead.service.players.devices import Devices
from crownhead.service.players.downloads import Downloads
from crownhead.service.players.guests import Guests
from crownhead.service.players.ratings import Ratings
from crownhead.service.printouts import Printouts
from crownhead.service.quotas import Quotas
from crownhead.service.services import Services
from crownhead.service.study.live import LiveAnalysis
from crownhead.service.study.records import Records
from crownhead.service.study.reviewing import Reviews
from crownhead.service.study.studies import Studies
from crownhead.service.workers.tasks import Tasks
from crownhead.store.devices import Device
from crownhead.store.library.collections import Collection


def _from_connection(find: Callable[[HTTPConnection], Any]) -> Callable[[HTTPConnection], Awaitable[Any]]:
    async def dependency(connection: HTTPConnection) -> Any:  # FastAPI would run a plain function in a thread
        return find(connection)

    return dependency


def _part(pick: Callable[[Services], Any]) -> Callable[[HTTPConnection], Awaitable[Any]]:
    return _from_connection(lambda connection: pick(connection.app.state.services))


BusDep = Annotated[Bus, Depends(_part(lambda services: services.bus))]
EndgamesDep = Annotated[Endgames, Depends(_part(lambda services: services.endgames))]
HealthDep = Annotated[Health, Depends(_part(lambda services: services.health))]
QuotasDep = Annotated[Quotas, Depends(_part(lambda services: services.quotas))]
LiveAnalysisDep = Annotated[LiveAnalysis, Depends(_part(lambda services: services.live_analysis))]
ReviewsDep = Annotated[Reviews, Depends(_part(lambda services: services.reviews))]
StudiesDep = Annotated[Studies, Depends(_part(lambda services: services.studies))]
RecordsDep = Annotated[Records, Depends(_part(lambda services: services.records))]
GuestsDep = Annotated[Guests, Depends(_part(lambda services: services.guests))]
DevicesDep = Annotated[Devices, Depends(_part(lambda services: services.devices))]
DownloadsDep = Annotated[Downloads, Depends(_part(lambda services: services.downloads))]
BlocksDep = Annotated[Blocks, Depends(_part(lambda services: services.blocks))]
RatingsDep = Annotated[Ratings, Depends(_part(lambda services: services.ratings))]
RefereeDep = Annotated[Referee, Depends(_part(lambda services: services.referee))]
GamesDep = Annotated[Games, Depends(_part(lambda services: services.games))]
AttendanceDep = Annotated[Attendance, Depends(_part(lambda services: services.attendance))]
PairingDep = Annotated[Pairing, Depends(_part(lambda services: services.pairing))]
ArbiterDep = Annotated[Arbiter, Depends(_part(lambda services: services.arbiter))]
BoardsDep = Annotated[Boards, Depends(_part(lambda services: services.boards))]
EventsDep = Annotated[Events, Depends(_part(lambda services: services.events))]
EventRecordsDep = Annotated[EventRecords, Depends(_part(lambda services: services.event_records))]
SlowSeeksDep = Annotated[SlowSeeks, Depends(_part(lambda services: services.slow_seeks))]
ChallengesDep = Annotated[Challenges, Depends(_part(lambda services: services.challenges))]
LobbyDep = Annotated[Lobby, Depends(_part(lambda services: services.lobby))]
LiveGamesDep = Annotated[LiveGames, Depends(_part(lambda services: services.live_games))]
TasksDep = Annotated[Tasks, Depends(_part(lambda services: services.tasks))]
LearningDep = Annotated[Learning, Depends(_part(lambda services: services.learning))]
DrillsDep = Annotated[Drills, Depends(_part(lambda services: services.drills))]
CardsDep = Annotated[Cards, Depends(_part(lambda services: services.cards))]
CollectionsDep = Annotated[Collections, Depends(_part(lambda services: services.collections))]
UploadsDep = Annotated[Uploads, Depends(_part(lambda services: services.uploads))]
FinderDep = Annotated[Finder, Depends(_part(lambda services: services.finder))]
ExplorerDep = Annotated[Explorer, Depends(_part(lambda services: services.explorer))]
PrintoutsDep = Annotated[Printouts, Depends(_part(lambda services: services.printouts))]

SiteDep = Annotated[Site, Depends(_from_connection(site_of))]
LanguageDep = Annotated[Language, Depends(_from_connection(language_of))]
CallerDep = Annotated[Caller, Depends(caller_of)]


async def _guest_id(caller: CallerDep) -> GuestId | None:
    return caller.guest


async def _any_guest_id(connection: HTTPConnection) -> GuestId | None:
    return (await access_of(connection)).player


async def _device(request: Request, response: Response, caller: CallerDep) -> Device:
    return give_cookie(request, response, caller)


GuestIdDep = Annotated[GuestId | None, Depends(_guest_id)]
"""The caller's id if they have one, on whichever of their devices. Asking stores nothing."""
AnyGuestIdDep = Annotated[GuestId | None, Depends(_any_guest_id)]
"""The same, for what even a banned player may do."""
DeviceDep = Annotated[Device, Depends(_device)]
"""The caller's device. The response sets the cookie."""


async def _guest(caller: CallerDep, device: DeviceDep, guests: GuestsDep) -> Guest:
    return await guests.load(caller.guest or GuestId(device.id))


async def _progress(connection: HTTPConnection, learning: LearningDep) -> Progress:
    try:
        return await learning.progress(await _any_guest_id(connection))
    except Unavailable:
        return Progress()


async def _due(connection: HTTPConnection, cards: CardsDep, drills: DrillsDep) -> dict[str, int]:
    try:
        player = await _any_guest_id(connection)
        return {"cards": await cards.due(player), "drills": await drills.due(player)}
    except Unavailable:
        return {}


async def _last_played(connection: HTTPConnection, ratings: RatingsDep) -> Variant | None:
    try:
        return await ratings.last_played(await _any_guest_id(connection))
    except Unavailable:
        return None


async def _collection(id: str, visitor: GuestIdDep, collections: CollectionsDep) -> Collection:
    return await collections.load(id, visitor)


async def _fair_play(caller: CallerDep, live_games: LiveGamesDep, quotas: QuotasDep) -> FairPlay:
    return FairPlay(caller, live_games, quotas)


GuestDep = Annotated[Guest, Depends(_guest)]
"""The caller as a guest. The response sets the cookie."""
ProgressDep = Annotated[Progress, Depends(_progress)]
DueDep = Annotated[dict[str, int], Depends(_due)]
"""How many ``cards`` and ``drills``. Like ``ProgressDep``, it lets a page open while the database is down."""
LastPlayedDep = Annotated[Variant | None, Depends(_last_played)]
"""The game of the visitor's last result, if the database can say."""
CollectionDep = Annotated[Collection, Depends(_collection)]
"""The one that the path names, if the caller may see it."""
FairPlayDep = Annotated[FairPlay, Depends(_fair_play)]
