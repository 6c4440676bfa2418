"""Takes a file in as it arrives, and queues it to be read."""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count

from anyio import to_thread
from sqlalchemy import Connection

from crownhead.collection.batches import FULL
from crownhead.collection.first_look import check_start
from crownhead.collection.limits import MAX_COLLECTIONS, MAX_FILES, MAX_NAME_LENGTH
from crownhead.decoding import CHUNK_BYTES
from crownhead.language import Message
from crownhead.pdn import PdnError
from crownhead.pdn.writer import one_line
from crownhead.play.round import GuestId
from crownhead.refusal import Invalid, NotFound, Refusal, TooLarge, TooMany, Unavailable
from crownhead.rules import Variant
from crownhead.service.library.collections import GONE, tidy_name
from crownhead.service.library.importer import Importer
from crownhead.service.library.room import Room
from crownhead.service.workers.tasks import Tasks
from crownhead.store.database import Database
from crownhead.store.library import collections, deletion, imports, uploads
from crownhead.store.library.collections import Collection
from crownhead.store.library.imports import ImportId, Status
from crownhead.store.library.leases import SILENT_UPLOAD_SECONDS

ID_BYTES = 10

_CANCELLED = Message("The import was cancelled.")
_TOO_MANY = Message.counted(
    "You may have at most {count} collection. Add the file to one, or delete one.",
    "You may have at most {count} collections. Add the file to one, or delete one.",
    MAX_COLLECTIONS,
)


@dataclass(frozen=True)
class Upload:
    body: AsyncIterable[bytes]
    file: str = ""
    """Its name."""
    variant: Variant | None = None
    """For games that do not name their rules."""
    stated_size: int = 0


@dataclass(frozen=True)
class Uploads:
    database: Database
    tasks: Tasks
    importer: Importer
    room: Room

    async def into_new(self, owner: GuestId | None, name: str, upload: Upload, key: str | None = None) -> ImportId:
        """If the file does not arrive whole, there is no collection. With a ``key`` and a name that the owner has sent
        before, it goes to the collection that was made then."""
        keyed = hashlib.sha256(f"{owner} {key} {name}".encode()).digest()[:ID_BYTES].hex()
        return await self._receive(keyed if key else secrets.token_hex(ID_BYTES), owner, tidy_name(name), upload)

    async def into(self, collection: Collection, upload: Upload) -> ImportId:
        return await self._receive(collection.id, collection.owner, None, upload)

    async def _receive(self, collection: str, owner: GuestId | None, new_name: str | None, upload: Upload) -> ImportId:
        self.room.check_file(owner, upload.stated_size)
        parts = _in_parts(upload.body)
        part = await anext(parts, b"")
        try:
            await self.tasks.run(partial(check_start, part[:CHUNK_BYTES], len(part) <= CHUNK_BYTES))
        except PdnError as error:
            raise Invalid("bad_pdn", error.message) from None
        id_ = await self.database.write_in_turn(self._begin, collection, owner, new_name, upload)
        try:
            await self._store(id_, owner, part, parts)
        except Exception:
            with suppress(Unavailable):  # then it is found to be silent, and cleared up
                await self.database.write(_abandon, id_, new_name is not None)
            raise
        finally:
            self.importer.wake()
        return id_

    def _begin(
        self, connection: Connection, collection: str, owner: GuestId | None, new_name: str | None, upload: Upload
    ) -> ImportId:
        self.room.check(connection, owner)
        if new_name is not None and not collections.load(connection, collection):
            if owner and len(collections.of(connection, owner)) >= MAX_COLLECTIONS:
                raise TooMany("too_many_collections", _TOO_MANY)
            if collections.is_taken(connection, collection):
                collection = secrets.token_hex(ID_BYTES)
            collections.add(connection, collection, owner, new_name)
        id_ = imports.begin(connection, collection, one_line(upload.file)[:MAX_NAME_LENGTH], upload.variant)
        if id_ is None:
            raise NotFound("no_such_collection", GONE)
        if id_.number > MAX_FILES:
            raise TooLarge("collection_full", FULL)
        return id_

    async def _store(self, id_: ImportId, owner: GuestId | None, part: bytes, rest: AsyncIterator[bytes]) -> None:
        size = 0
        for number in count():
            size += len(part)
            self.room.check_file(owner, size)
            await self.database.read(self.room.check, owner)
            data = await to_thread.run_sync(uploads.compressed, part)
            if not await self.database.write(uploads.add_part, id_, number, data, size):
                raise Refusal("cancelled", _CANCELLED)
            await self.database.settle()
            if not (part := await anext(rest, b"")):
                break
        if not await self.database.write(imports.move_on, id_, Status.READING):
            raise Refusal("cancelled", _CANCELLED)


def _abandon(connection: Connection, id_: ImportId, is_new: bool) -> None:
    imports.move_on(connection, id_, Status.CANCELLED)
    if is_new and len(imports.of(connection, id_.collection)) == 1:
        deletion.mark(connection, id_.collection)


async def _in_parts(body: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    held, pieces = bytearray(), aiter(body)
    while True:
        try:
            async with asyncio.timeout(SILENT_UPLOAD_SECONDS):
                while len(held) < uploads.PART_BYTES and (piece := await anext(pieces, None)) is not None:
                    held += piece
        except TimeoutError:
            raise Refusal(
                "too_slow", Message("The file stopped arriving. Check your connection and try again.")
            ) from None
        if not held:
            return
        yield bytes(held[: uploads.PART_BYTES])
        del held[: uploads.PART_BYTES]
