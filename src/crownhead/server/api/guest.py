"""A guest's own data: their nickname, their games, and deleting it all."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from typing_extensions import TypedDict

from crownhead.play.commands import Command, Forget, Rename
from crownhead.play.refusal import Forbidden, NotFound
from crownhead.play.round import GameId, Guest, GuestId
from crownhead.server.api.schemas import Profile
from crownhead.server.api.snapshots import Snapshot, snapshot
from crownhead.server.callers import COOKIE
from crownhead.server.dependencies import DatabaseDep, RefereeDep, Visitor, Welcomed
from crownhead.server.games.referee import Referee
from crownhead.store import guests, history

PAGE_SIZE = 20
GAMES_AT_ONCE = 20

router = APIRouter(prefix="/api", tags=["guest"])


class ProfileView(TypedDict):
    nickname: str | None


class GuestsGame(Snapshot):
    started: int
    """When the guest sat down, in milliseconds since 1970."""


class GamesPage(TypedDict):
    games: list[GuestsGame]
    next: str | None


@router.get("/guest")
async def get_guest(visitor: Visitor, database: DatabaseDep) -> ProfileView:
    return {"nickname": (await database.read(guests.load, visitor)).name if visitor else None}


@router.put("/guest")
async def update_guest(profile: Profile, guest: Welcomed, database: DatabaseDep, referee: RefereeDep) -> ProfileView:
    """Sets the guest cookie, and the nickname if one is given. Finished games keep the old name."""
    if "nickname" not in profile.model_fields_set or profile.nickname == guest.name:
        return {"nickname": guest.name}
    await database.write(guests.save, Guest(guest.id, profile.nickname))
    unfinished = await database.read(history.game_ids, guest.id, unfinished=True)
    await _apply_to_all(referee, unfinished, guest.id, Rename(profile.nickname))
    return {"nickname": profile.nickname}


@router.delete("/guest", status_code=204)
async def delete_guest(visitor: Visitor, response: Response, database: DatabaseDep, referee: RefereeDep) -> None:
    """Deletes the caller's nickname and games. An opponent keeps a shared game, without the caller's name or id."""
    if visitor:
        await _apply_to_all(referee, await database.read(history.game_ids, visitor), visitor, Forget())
        await database.write(guests.forget, visitor)
    response.delete_cookie(COOKIE, httponly=True)


@router.get("/games")
async def list_games(
    visitor: Visitor,
    database: DatabaseDep,
    referee: RefereeDep,
    status: Literal["all", "unfinished"] = "all",
    before: Annotated[
        str | None, Query(pattern=r"^[0-9]{1,15}-[a-z2-7]{16}$", description="An earlier `next`.")
    ] = None,
) -> GamesPage:
    """The caller's games, newest first, twenty at a time."""
    if visitor is None:
        return {"games": [], "next": None}
    day, _, id_ = (before or "").partition("-")
    place = (int(day), GameId(id_)) if before else None
    entries = await database.read(history.page, visitor, PAGE_SIZE + 1, place, unfinished=status == "unfinished")
    shown, now = entries[:PAGE_SIZE], referee.clock.now()
    return {
        "games": [{**snapshot(entry.round, visitor, now), "started": entry.created_on} for entry in shown],
        "next": "{}-{}".format(*shown[-1].place) if len(entries) > PAGE_SIZE else None,
    }


async def _apply_to_all(referee: Referee, ids: list[GameId], guest: GuestId, command: Command) -> None:
    async def apply(id_: GameId) -> None:
        with suppress(NotFound, Forbidden):  # another tab has just deleted it
            await referee.apply(id_, guest, command)

    for start in range(0, len(ids), GAMES_AT_ONCE):
        await asyncio.gather(*map(apply, ids[start : start + GAMES_AT_ONCE]))
