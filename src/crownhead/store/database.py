"""Runs queries off the event loop. Writes that are waiting share one transaction, and so one wait for the disk."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from crownhead.play.refusal import Unavailable
from crownhead.store.connections import cause_of, parse_url, reading_engine, sqlite_path, writing_engine
from crownhead.store.migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")
Item = TypeVar("Item")

READERS = 4
MAX_WAITING_WRITES = 10_000
MAX_BATCH = 500
GATHER_SECONDS = 0.008
"""While writes come close together, commits begin at least this far apart: each costs as much as several moves."""

log = logging.getLogger(__name__)


_Query: TypeAlias = Callable[[Connection, list[Any]], list[Any]]


@dataclass(slots=True)
class _Group:
    """The writes of one query in one transaction."""

    items: list[Any] = field(default_factory=list)
    callers: list[asyncio.Future[Any]] = field(default_factory=list)
    results: list[Any] = field(default_factory=list)
    error: Exception | None = None

    def answer(self) -> None:
        for index, caller in enumerate(self.callers):
            if caller.cancelled():
                continue
            if self.error:
                caller.set_exception(self.error)
            else:
                caller.set_result(self.results[index])


class Database:
    """An open, migrated database. Opening raises ValueError with a sentence if this set-up cannot work."""

    def __init__(self, url_text: str) -> None:
        url = parse_url(url_text)
        path = sqlite_path(url)
        self.is_shared = path is None
        """Other nodes may write to it too."""
        self._waiting: list[tuple[_Query, Any, asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None
        with ExitStack() as resources:
            try:
                if path:
                    resources.enter_context(FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False))
                self._writer, self._reader = writing_engine(url), reading_engine(url, READERS)
                resources.callback(self._writer.dispose)
                resources.callback(self._reader.dispose)
                with self._writer.begin() as connection:
                    migrate(connection)
            except Timeout:
                raise ValueError(
                    f"Another Crownhead is using {path}: stop it, or use PostgreSQL to run several."
                ) from None
            except DBAPIError as error:
                raise ValueError(f"The database {path or url.database} cannot be opened: {cause_of(error)}.") from None
            self._writing = resources.enter_context(ThreadPoolExecutor(1, "database-write"))
            self._reading = resources.enter_context(ThreadPoolExecutor(READERS, "database-read"))
            self._resources = resources.pop_all()

    def close(self) -> None:
        self._resources.close()

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises Unavailable if the database fails."""

        def run() -> T:
            with self._reader.connect() as connection:
                return query(connection, *args, **kwargs)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._reading, run)
        except SQLAlchemyError as error:
            raise _unavailable(error) from None

    async def write(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the write is on disk. If ``query`` raises, nothing of it is stored; it may be run twice."""
        return await self.write_with_others(lambda connection, _: [query(connection, *args, **kwargs)], None)

    def write_with_others(self, query: Callable[[Connection, list[Item]], list[T]], item: Item) -> asyncio.Future[T]:
        """Like ``write``, but ``query`` is run once for all the items that wait for it, and gives a result for each."""
        if len(self._waiting) >= MAX_WAITING_WRITES:
            raise Unavailable("database_unavailable", "The server is too busy to save that. Try again in a moment.")
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((query, item, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return done

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch: defaultdict[_Query, _Group] = defaultdict(_Group)
            for query, item, done in self._waiting[:MAX_BATCH]:
                batch[query].items.append(item)
                batch[query].callers.append(done)
            is_busy, began = 1 < len(self._waiting) < MAX_BATCH, time.monotonic()
            del self._waiting[:MAX_BATCH]
            await asyncio.get_running_loop().run_in_executor(self._writing, self._commit, batch)
            for group in batch.values():
                group.answer()
            if is_busy:
                await asyncio.sleep(began + GATHER_SECONDS - time.monotonic())

    def _commit(self, batch: dict[_Query, _Group]) -> None:
        """When one query fails, it alone is refused and the rest are run again. Any other fault refuses them all."""
        while batch:
            running = None
            try:
                with self._writer.begin() as connection:
                    for query, running in batch.items():
                        running.results = query(connection, running.items)
                    running = None
            except Exception as error:
                reported = _unavailable(error) if isinstance(error, SQLAlchemyError) else error
                for group in [running] if running else batch.values():
                    group.error = reported
            else:
                return
            batch = {query: group for query, group in batch.items() if not group.error}


def _unavailable(error: SQLAlchemyError) -> Unavailable:
    log.warning("The database failed: %s", cause_of(error))
    return Unavailable("database_unavailable", "The server cannot reach its database just now. Try again in a moment.")
