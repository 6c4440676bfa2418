"""Collections of games: importing files into them, sharing them, and getting them back."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import StrictBool
from typing_extensions import TypedDict

from crownhead.api.schemas import Input
from crownhead.collection.limits import MAX_GAMES_IN_A_FILE
from crownhead.http.dependencies import CollectionDep, CollectionsDep, GuestDep, GuestIdDep, LanguageDep, UploadsDep
from crownhead.http.pdn import GIVES_PDN, PDN, TAKES_PDN, saved_as
from crownhead.language import Language, Message, Reader
from crownhead.play.round import GuestId
from crownhead.rules import Variant
from crownhead.service.library.collections import Collections
from crownhead.service.library.uploads import Upload
from crownhead.views.collections import (
    BadGameView,
    CollectionSummary,
    CollectionView,
    bad_game_view,
    import_view,
    summary_view,
)

router = APIRouter(prefix="/api/collections", tags=["collections"])

Number = Annotated[int, Path(ge=1, le=10**9)]


class Listed(TypedDict):
    collections: list[CollectionSummary]


class BadGames(TypedDict):
    bad_games: list[BadGameView]
    next: int | None
    """What to give as ``after`` for more."""


class Changes(Input):
    name: str | None = None
    shared: StrictBool | None = None
    """Whether anybody with the link may look at it."""


async def _upload(request: Request, file: str = "", variant: Variant | None = None) -> Upload:
    return Upload(request.stream(), file, variant, int(request.headers.get("content-length", 0)))


UploadDep = Annotated[Upload, Depends(_upload)]


@router.get("")
async def list_collections(visitor: GuestIdDep, library: CollectionsDep) -> Listed:
    """The caller's own, and those that the host has published."""
    return {"collections": [summary_view(each, visitor) for each in await library.visible_to(visitor)]}


@router.post("", openapi_extra=TAKES_PDN)
async def create_collection(
    upload: UploadDep,
    guest: GuestDep,
    uploads: UploadsDep,
    library: CollectionsDep,
    language: LanguageDep,
    name: str | None = None,
    key: Annotated[str | None, Query(pattern=r"^[A-Za-z0-9_-]{1,64}$")] = None,
) -> CollectionView:
    """The body is a PDN file, which is read after this has answered. `variant` is for games that do not say. `key` is
    any random text: sent again with the same name, it adds to the same collection."""
    named = Reader(language).text(Message("My games")) if name is None else name
    begun = await uploads.into_new(guest.id, named, upload, key)
    return await _view(library, begun.collection, guest.id, language)


@router.get("/{id}")
async def get_collection(
    id: str, visitor: GuestIdDep, library: CollectionsDep, language: LanguageDep
) -> CollectionView:
    return await _view(library, id, visitor, language)


@router.put("/{id}")
async def change_collection(
    id: str, changes: Changes, visitor: GuestIdDep, library: CollectionsDep, language: LanguageDep
) -> CollectionView:
    collection = await library.load_to_change(id, visitor)
    if changes.name is not None:
        await library.rename(collection, changes.name)
    if changes.shared is not None:
        await library.share(collection, changes.shared)
    return await _view(library, id, visitor, language)


@router.delete("/{id}", status_code=204)
async def delete_collection(id: str, visitor: GuestIdDep, library: CollectionsDep) -> None:
    await library.delete(await library.load_own(id, visitor))


@router.post("/{id}/imports", openapi_extra=TAKES_PDN)
async def add_to_collection(
    id: str, upload: UploadDep, visitor: GuestIdDep, uploads: UploadsDep, library: CollectionsDep, language: LanguageDep
) -> CollectionView:
    """The body is one more PDN file. Games that are already there are skipped."""
    await uploads.into(await library.load_to_change(id, visitor), upload)
    return await _view(library, id, visitor, language)


@router.delete("/{id}/imports/{number}")
async def cancel_import(
    id: str, number: Number, visitor: GuestIdDep, library: CollectionsDep, language: LanguageDep
) -> CollectionView:
    """The games that it has added stay."""
    await library.cancel(await library.import_(await library.load_own(id, visitor), number))
    return await _view(library, id, visitor, language)


@router.get("/{id}/imports/{number}/bad-games")
async def list_bad_games(
    id: str,
    number: Number,
    visitor: GuestIdDep,
    library: CollectionsDep,
    language: LanguageDep,
    after: Annotated[int, Query(ge=0, le=MAX_GAMES_IN_A_FILE)] = 0,
) -> BadGames:
    bad, following = await library.bad_games(await library.import_(await library.load_own(id, visitor), number), after)
    return {"bad_games": [bad_game_view(each, language) for each in bad], "next": following}


@router.get("/{id}/pdn", **GIVES_PDN)
async def export_collection(collection: CollectionDep, library: CollectionsDep) -> Response:
    """Every game, with its comments and variations."""
    return StreamingResponse(library.export(collection), media_type=PDN, headers=saved_as(collection.name))


@router.get("/{id}/games/{number}/pdn", **GIVES_PDN)
async def export_collected_game(collection: CollectionDep, number: Number, library: CollectionsDep) -> Response:
    return Response(await library.text(collection, number), media_type=PDN, headers=saved_as(f"game-{number}"))


async def _view(library: Collections, id_: str, visitor: GuestId | None, language: Language) -> CollectionView:
    collection = await library.load(id_, visitor)
    imports = await library.imports(collection) if collection.belongs_to(visitor) else []
    return {**summary_view(collection, visitor), "imports": [import_view(each, language) for each in imports]}
