"""The scenarios. Each prints one JSON object a line."""

import asyncio
import gc
import os
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random
from typing import Any

import httpx
import typer
import uvloop

from benchmarks.load import archive
from benchmarks.load.computer import analyze, play_the_computer
from benchmarks.load.servers import Relay, Site, running_site
from benchmarks.load.tables import SCRIPT_PLIES, Hall, Tally, scripts
from crownhead.cli.options import print_json
from crownhead.engine import Level
from crownhead.server.launch import allow_many_sockets

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def steady(cluster: bool = False, games: int = 2000, rate: list[int] | None = None, seconds: int = 120) -> None:
    """Many games at a fixed rate of moves: 1,000 a second, or each that is given in turn."""

    async def run(site: Site) -> None:
        async with _hall(site.urls, games) as (hall, _):
            for offered in rate or [1000]:
                cpu, began = site.measure("process_cpu_seconds_total"), time.monotonic()
                tally = await hall.play(offered, seconds)
                cores = round((site.measure("process_cpu_seconds_total") - cpu) / (time.monotonic() - began), 2)
                print_json(games=games, rate=offered, **tally.summary(), server_mb=site.megabytes(), server_cores=cores)

    with running_site(cluster=cluster) as site:
        _run(run(site))


@app.command()
def ceiling(cluster: bool = False, games: int = 500, seconds: int = 6, first_rate: int = 1000) -> None:
    """The most moves a second with p99 under 100 ms, beside a bare relay. A rate that fails gets a second try."""

    async def run(name: str, urls: list[str]) -> None:
        best, rate, failures = 0, first_rate, 0
        async with _hall(urls, games) as (hall, _):
            while failures < 2:
                if min(table.plies_left for table in hall.tables) <= rate * seconds / games:
                    await hall.empty()
                    await hall.fill(games)
                tally = await hall.play(rate, seconds)
                print_json(server=name, rate=rate, **tally.summary())
                if tally.milliseconds(0.99) < 100 and not tally.errors:
                    best, rate, failures = rate, int(round(rate * 1.15, -1)), 0
                else:
                    failures += 1
        print_json(server=name, ceiling=best)

    if not cluster:
        with Relay() as relay:
            _run(run("relay", [f"http://127.0.0.1:{relay.port}"]))
    with running_site(cluster=cluster) as site:
        _run(run("crownhead", site.urls))


@app.command()
def mixed(cluster: bool = False, seconds: int = 60) -> None:
    """200 games against the computer and 10 analyses, beside 500 games between people."""

    async def run(site: Site) -> None:
        replies, depths, urls = Tally(), list[int](), cycle(site.urls)
        async with _hall(site.urls, 500) as (hall, http), asyncio.TaskGroup() as group:
            work = [
                *(play_the_computer(http, next(urls), [*Level][n // 50], Random(n), replies) for n in range(200)),
                *(analyze(next(urls), Random(n), depths) for n in range(10)),
            ]
            tasks = [group.create_task(coroutine) for coroutine in work]
            print_json(games="people", **(await hall.play(250, seconds)).summary())
            print_json(games="computer", **replies.summary(), median_analysis_depth=statistics.median(depths))
            for task in tasks:
                task.cancel()

    with running_site(cluster=cluster) as site:
        _run(run(site))


@app.command()
def disk(rate: int = 1000, seconds: int = 120) -> None:
    """The floor under ``steady``: with no server at all, how long each move would wait for a flush to the disk."""
    waits = Tally()
    with tempfile.TemporaryFile(buffering=0) as file:
        began = time.perf_counter()
        while (now := time.perf_counter()) < began + seconds:
            file.seek(0)
            file.write(os.urandom(4096))
            os.fsync(file.fileno())
            flushed = time.perf_counter()
            covered = range(len(waits.seconds), int((now - began) * rate))
            waits.seconds += (flushed - began - count / rate for count in covered)
            time.sleep(0.004)
    print_json(rate=rate, **waits.summary())


@app.command()
def stored() -> None:
    """Start-up, a move and a guest's list, with a thousand stored games and with a million."""
    for games in (1000, 1_000_000):
        print_json(**archive.measure(games))


@app.command()
def soak(cluster: bool = False, minutes: int = 30) -> None:
    """Games start and end all the time. Once a minute, with none open, it notes what the server still holds."""

    async def run(site: Site) -> None:
        began, games = time.monotonic(), 0
        async with _hall(site.urls, 0) as (hall, _):
            for minute in range(1, minutes + 1):
                errors = 0
                while time.monotonic() - began < 60 * minute:
                    await hall.fill(40, plies=20)
                    errors += (await hall.play(80, 10)).errors
                    await hall.empty()
                    games += 40
                await asyncio.sleep(1)
                names = {"tasks": "crownhead_tasks", "sockets": "crownhead_sockets", "files": "process_open_fds"}
                held = {name: site.measure(metric) for name, metric in names.items()}
                print_json(minute=minute, games=games, errors=errors, server_mb=site.megabytes(), **held)

    with running_site(cluster=cluster) as site:
        _run(run(site))


@asynccontextmanager
async def _hall(urls: list[str], games: int) -> AsyncIterator[tuple[Hall, httpx.AsyncClient]]:
    async with httpx.AsyncClient(trust_env=False, timeout=60, limits=httpx.Limits(keepalive_expiry=2)) as http:
        hall = Hall(urls, http)
        await hall.fill(games, SCRIPT_PLIES)
        gc.collect()
        gc.freeze()  # the client's own collections would be counted against the server
        yield hall, http
        await hall.empty()


def _run(scenario: Coroutine[Any, Any, None]) -> None:
    allow_many_sockets()
    scripts()
    uvloop.run(scenario)


if __name__ == "__main__":
    app()
