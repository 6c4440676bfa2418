"""How much one guest, and one address, may use."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache
from limits import RateLimitItemPerMinute
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from crownhead.play.refusal import TooMany
from crownhead.play.round import GuestId
from crownhead.server.callers import Caller
from crownhead.server.settings import Settings
from crownhead.store import history
from crownhead.store.database import Database

REDIS_TIMEOUT_SECONDS = 0.25
REDIS_REST_SECONDS = 5
MAX_LOCAL_WINDOWS = 1_000_000


class _LocalRates:
    """Windows of a minute, each from its first hit. The memory store of ``limits`` would scan all keys at every hit."""

    def __init__(self) -> None:
        self._windows: TTLCache[str, Counter[str]] = TTLCache(MAX_LOCAL_WINDOWS, ttl=60)

    def hit(self, rate: RateLimitItemPerMinute, key: str, cost: int) -> bool:
        used = self._windows.setdefault(key, Counter())
        used[rate.namespace] += cost
        return used[rate.namespace] <= rate.amount


class Quotas:
    """Rates are counted in Redis where there is one, and by each node for itself while it cannot be reached."""

    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings = settings
        self._database = database
        self._sockets = Counter[str]()
        self._local = _LocalRates()
        self._shared = FixedWindowRateLimiter(_redis_storage(settings.redis_url)) if settings.redis_url else None
        self._shared_rests_until = 0.0

    async def count_messages(self, caller: Caller, count: int = 1) -> None:
        limits = self._settings.guest_messages, self._settings.address_messages
        if not await self._within_rates("messages", caller, limits, count):
            raise TooMany("too_many_messages", "That is too many requests in a short time. Wait a minute.")

    async def count_engine_job(self, caller: Caller) -> None:
        limits = self._settings.guest_engine_jobs, self._settings.address_engine_jobs
        if not await self._within_rates("engine", caller, limits, 1):
            raise TooMany("too_many_engine_jobs", "You have asked the computer a great deal. Wait a minute.")

    async def allow_new_game(self, guest: GuestId, address: str) -> None:
        by_guest, by_address = await self._database.read(history.open_game_counts, guest, address)
        if by_guest >= self._settings.guest_games:
            raise TooMany("too_many_games", "You have too many unfinished games. Finish or resign some first.")
        if by_address >= self._settings.address_games:
            raise TooMany(
                "too_many_games", "Too many unfinished games were begun from your network. Finish some first."
            )

    @contextmanager
    def open_socket(self, caller: Caller) -> Iterator[None]:
        limits = _limits_by_key(caller, self._settings.guest_sockets, self._settings.address_sockets)
        if any(self._sockets[key] >= limit for key, limit in limits.items()):
            raise TooMany("too_many_sockets", "Too many connections are open. Close some tabs.")
        self._sockets.update(limits.keys())
        try:
            yield
        finally:
            for key in limits:
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]

    async def _within_rates(self, name: str, caller: Caller, limits: tuple[int, int], cost: int) -> bool:
        """The guest is counted first, so that one guest's flood does not use up the allowance of a whole class."""
        for key, limit in _limits_by_key(caller, *limits).items():
            if not await self._hit(RateLimitItemPerMinute(limit, namespace=f"crownhead:{name}"), key, cost):
                return False
        return True

    async def _hit(self, rate: RateLimitItemPerMinute, key: str, cost: int) -> bool:
        if self._shared and time.monotonic() >= self._shared_rests_until:
            try:
                return await self._shared.hit(rate, key, cost=cost)
            except StorageError:
                self._shared_rests_until = time.monotonic() + REDIS_REST_SECONDS
        return self._local.hit(rate, key, cost)


def _limits_by_key(caller: Caller, for_guest: int, for_address: int) -> dict[str, int]:
    return ({caller.guest: for_guest} if caller.guest else {}) | {caller.address: for_address}


def _redis_storage(url: str) -> RedisStorage:
    return RedisStorage(
        f"async+{url}",
        wrap_exceptions=True,
        implementation="redispy",
        socket_timeout=REDIS_TIMEOUT_SECONDS,
        socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
    )
