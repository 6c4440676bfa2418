"""Iterative deepening within limits.

Compiled code has no clock, so it runs in threads of its own while the caller's thread watches the time and the stop
signal, and passes results on. Every thread searches the same root, and they help each other through the hash table.
"""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, wait
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event
from typing import Any, NamedTuple

from crownhead.engine.limits import MAX_DEPTH, Limits
from crownhead.engine.pacing import LEAST_NODES, patience
from crownhead.engine.request import Request, Result
from crownhead.engine.scores import proven_plies
from crownhead.engine.search_state import NO_LIMIT
from crownhead.engine.search_thread import SearchThread

_WATCH_SECONDS = 0.01
_PLIES_PAST_PROOF = 6
"""Late moves are searched less deeply, so a shorter win may show only a few depths after the first."""


class _Findings(NamedTuple):
    lines: list[tuple[int, list[int]]]
    depth: int
    nodes: int


class Deepening:
    """One search by threads that have begun on the same game. The first of them gives the result."""

    def __init__(self, threads: Sequence[SearchThread], request: Request, started: float) -> None:
        self._threads, self._limits, self._started = threads, request.limits or Limits(), started
        self._lines, self._line_plies = request.lines, request.line_plies
        self._updates: SimpleQueue[_Findings | None] = SimpleQueue()

    def run(self, pool: Executor, report: Callable[[Result], None] | None, stop: Event | None) -> Result:
        """The first depth is always finished, so there is a sensible move however soon the search is stopped."""
        leader, *helpers = self._threads
        leader.deepen(1, self._lines)
        first = self._findings(1)
        tell = self._updates.put if report else lambda _: None  # Waking the caller for nothing slows a short search.
        tell(first)
        for thread in self._threads:
            thread.stop_at(self._limits.nodes // len(self._threads) if self._limits.nodes else NO_LIMIT)
        jobs: list[Future[Any]] = []
        try:
            jobs.append(last := pool.submit(self._lead, first, tell))
            jobs += (pool.submit(self._help, helper, number) for number, helper in enumerate(helpers))
            last.add_done_callback(lambda _: self._updates.put(None))
            self._watch(report, stop)
        finally:
            for thread in self._threads:
                thread.stop_at(0)
            wait(jobs)
        return self._result(last.result()._replace(nodes=self._nodes()))

    def _watch(self, report: Callable[[Result], None] | None, stop: Event | None) -> None:
        deadline = self._started + (self._limits.seconds or float("inf"))
        while (left := deadline - time.perf_counter()) > 0 and not (stop and stop.is_set()):
            with suppress(Empty):
                update = self._updates.get(timeout=min(left, _WATCH_SECONDS))
                if update is None:
                    return
                if report:
                    report(self._result(update))

    def _lead(self, findings: _Findings, tell: Callable[[_Findings], None]) -> _Findings:
        leader = self._threads[0]
        while findings.depth < (self._limits.depth or MAX_DEPTH) and not _is_settled(findings):
            if not leader.deepen(findings.depth + 1, self._lines):
                # Part of a depth can improve on the best move, but leaves several lines with scores that don't compare.
                return self._findings(findings.depth) if self._lines == 1 else findings
            findings = self._findings(findings.depth + 1)
            tell(findings)
            if self._has_seen_enough(findings):
                break
        return findings

    def _has_seen_enough(self, findings: _Findings) -> bool:
        pace, spent = self._limits.pace, time.perf_counter() - self._started
        if pace is None or findings.nodes < LEAST_NODES:
            return False
        return spent > pace * patience(self._threads[0].rival_share, findings.lines[0][0])

    def _help(self, helper: SearchThread, number: int) -> None:
        # Threads that keep to different depths repeat less of each other's work.
        for depth in range(2 + number % 2, MAX_DEPTH + 1, 2):
            if not helper.deepen(depth, self._lines):
                return

    def _nodes(self) -> int:
        return sum(thread.nodes for thread in self._threads)

    def _findings(self, depth: int) -> _Findings:
        return _Findings(self._threads[0].found(self._lines), depth, self._nodes())

    def _result(self, findings: _Findings) -> Result:
        lines = tuple(self._threads[0].line(score, words[: self._line_plies]) for score, words in findings.lines)
        return Result(lines, findings.depth, findings.nodes, time.perf_counter() - self._started)


def _is_settled(findings: _Findings) -> bool:
    distances = [proven_plies(score) for score, _ in findings.lines]
    return all(plies is not None and plies + _PLIES_PAST_PROOF <= findings.depth for plies in distances)
