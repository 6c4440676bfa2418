"""A player's ratings and track record, as they see them."""

from typing import NamedTuple

from sqlalchemy import Connection

from crownhead.play.round import GameId, GuestId
from crownhead.rating.glicko import Rating
from crownhead.rating.player import PlayerRating
from crownhead.rules import DEFAULT_VARIANT, Variant
from crownhead.store import ratings, track_records
from crownhead.store.database import Database
from crownhead.store.games import time_of_day
from crownhead.store.track_records import Count, Findings, RatedGame

GAMES_CHARTED = 200
REVIEWS_COMPARED = 20
"""Accuracy and mistakes are those of this many games, and accuracy is compared with as many before them."""


class Standing(NamedTuple):
    rating: Rating
    """As it is today: time without a game makes it less certain."""
    games: int


class OwnRatings(NamedTuple):
    by_variant: dict[Variant, Standing]
    hidden: bool


class TrackRecord(NamedTuple):
    """In one game."""

    variant: Variant
    variants: list[Variant]
    """All that the player has finished a game of."""
    ratings: OwnRatings
    rated_games: list[RatedGame]
    counts: list[Count]
    recent: list[Findings]
    earlier: list[Findings]


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guest: GuestId | None) -> OwnRatings:
        return await self._database.read(_own_ratings, guest) if guest else OwnRatings({}, False)

    async def hide(self, guest: GuestId, hidden: bool) -> None:
        """Games still count, so that "Match me" and pairing go on working."""
        await self._database.write(ratings.hide, guest, hidden)

    async def change_by(self, guest: GuestId | None, game: GameId) -> RatedGame | None:
        """None unless this game has moved the guest's rating."""
        return await self._database.read(track_records.rated_game, guest, game) if guest else None

    async def last_played(self, guest: GuestId | None) -> Variant | None:
        return next(iter(await self._database.read(track_records.variants, guest)), None) if guest else None

    async def track_record(self, guest: GuestId | None, variant: Variant | None) -> TrackRecord:
        """Without a ``variant``, in the game that was played last."""
        if guest is None:
            return TrackRecord(variant or DEFAULT_VARIANT, [], OwnRatings({}, False), [], [], [], [])
        return await self._database.read(_track_record, guest, variant)


def _standing(player: PlayerRating) -> Standing:
    return Standing(player.on(time_of_day()), player.games)


def _own_ratings(connection: Connection, guest: GuestId) -> OwnRatings:
    standings = {variant: _standing(player) for variant, player in ratings.by_variant(connection, guest).items()}
    return OwnRatings(standings, bool(ratings.hiding(connection, [guest])))


def _track_record(connection: Connection, guest: GuestId, wanted: Variant | None) -> TrackRecord:
    variants = track_records.variants(connection, guest)
    variant = wanted or next(iter(variants), DEFAULT_VARIANT)
    findings = track_records.findings(connection, guest, variant, 2 * REVIEWS_COMPARED)
    return TrackRecord(
        variant,
        variants,
        _own_ratings(connection, guest),
        track_records.rated_games(connection, guest, variant, GAMES_CHARTED),
        track_records.counts(connection, guest, variant),
        findings[:REVIEWS_COMPARED],
        findings[REVIEWS_COMPARED:],
    )
