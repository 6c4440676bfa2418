"""A collection's own row: whose it is, who may see it, and how much it holds."""

from dataclasses import dataclass
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Row, exists, func, insert, select, update

from crownhead.collection.keys import FORMAT
from crownhead.play.round import GuestId
from crownhead.rules import DEFAULT_VARIANT, Variant
from crownhead.store.games import time_of_day
from crownhead.store.library.imports import UNDER_WAY
from crownhead.store.schema.library import collection_imports, collections

EMPTY_BYTES = 10_000
"""What a collection counts as before it has any games, so that their number is bounded too."""

_IS_IMPORTING = exists().where(
    collection_imports.c.collection_id == collections.c.id, collection_imports.c.status.in_(UNDER_WAY)
)
_LIVING = select(collections, _IS_IMPORTING.label("is_importing")).where(collections.c.deleted_on.is_(None))


@dataclass(frozen=True)
class Collection:
    id: str
    owner: GuestId | None
    """None for the host's."""
    name: str
    is_shared: bool
    """With whoever has its link."""
    is_published: bool
    is_importing: bool
    games: int
    variants: dict[Variant, int]
    """How many games there are of each, the commonest first."""

    @property
    def main_variant(self) -> Variant:
        return next(iter(self.variants), DEFAULT_VARIANT)

    def belongs_to(self, visitor: GuestId | None) -> bool:
        return visitor is not None and visitor == self.owner

    def is_visible_to(self, visitor: GuestId | None) -> bool:
        return self.is_shared or self.is_published or self.belongs_to(visitor)


def add(connection: Connection, id_: str, owner: GuestId | None, name: str) -> None:
    """The host's own would be of no use if it were private."""
    empty = {"format": FORMAT, "games": 0, "variants": "{}", "bytes": EMPTY_BYTES, "lease_ends_on": 0}
    row = {"id": id_, "guest_id": owner, "name": name, "is_shared": owner is None, "created_on": time_of_day()}
    connection.execute(insert(collections), empty | row)


def load(connection: Connection, id_: str) -> Collection | None:
    return next(iter(_where(connection, collections.c.id == id_)), None)


def is_taken(connection: Connection, id_: str) -> bool:
    """Also by one that has been deleted, but not yet purged."""
    return connection.scalar(select(collections.c.id).where(collections.c.id == id_)) is not None


def of(connection: Connection, owner: GuestId | None) -> list[Collection]:
    """Newest first."""
    return _where(connection, collections.c.guest_id == owner)


def published(connection: Connection) -> list[Collection]:
    return _where(connection, collections.c.published_on.is_not(None))


def change(connection: Connection, id_: str, /, **values: object) -> None:
    connection.execute(update(collections).where(collections.c.id == id_).values(values))


def publish(connection: Connection, id_: str, is_published: bool) -> None:
    change(connection, id_, published_on=time_of_day() if is_published else None)


def bytes_used(connection: Connection, owner: GuestId) -> tuple[int, int]:
    """By one player, and by all players together."""
    total = select(func.coalesce(func.sum(collections.c.bytes), 0))
    theirs, everyones = total.where(collections.c.guest_id == owner), total.where(collections.c.guest_id.is_not(None))
    return int(connection.execute(theirs).scalar_one()), int(connection.execute(everyones).scalar_one())


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Collection]:
    rows = connection.execute(_LIVING.where(condition).order_by(collections.c.created_on.desc(), collections.c.id))
    return list(map(_decoded, rows))


def _decoded(row: Row[Any]) -> Collection:
    counts = sorted(orjson.loads(row.variants).items(), key=lambda item: -item[1])
    return Collection(
        id=row.id,
        owner=row.guest_id,
        name=row.name,
        is_shared=row.is_shared,
        is_published=row.published_on is not None,
        is_importing=bool(row.is_importing),
        games=row.games,
        variants={Variant(name): count for name, count in counts},
    )
