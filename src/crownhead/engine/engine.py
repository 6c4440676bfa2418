"""The engine: a request goes in, and a result comes out."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random
from threading import Event

from crownhead.bitboard.convert import has_own_board
from crownhead.endgame.database import Endgames
from crownhead.endgame.lone_king import MOST_KINGS, shipped_table
from crownhead.engine.book import book_line, shipped_book
from crownhead.engine.deepening import Deepening
from crownhead.engine.endings import answer_from_tables, moves_worth_searching, offers_a_piece
from crownhead.engine.levels import EXPERT_SECONDS, Level
from crownhead.engine.limits import Limits
from crownhead.engine.novice import Novice
from crownhead.engine.request import MAX_THREADS, Line, Request, Result
from crownhead.engine.search_thread import SearchThread, new_table
from crownhead.engine.weights import Weights, shipped_weights
from crownhead.refusal import UserError
from crownhead.rules import DEFAULT_VARIANT, Game, Position, Variant

_TABLE_BYTES = 1 << 25
_FORCED_MOVE = Limits(nodes=5_000)
"""Enough to give the only move a score."""


class Engine:
    """Answers one request at a time. Expert's searches share a hash table, so each is helped by those before it."""

    def __init__(
        self, endgames: Endgames | None = None, weights: Weights | None = None, weights_for: Variant = DEFAULT_VARIANT
    ) -> None:
        """``endgames`` are the English tables. ``weights`` take the place of the shipped ones in one game."""
        self.endgames = endgames
        self._weights = {} if weights is None else {weights_for: weights}
        self._table = new_table(_TABLE_BYTES)
        self._experts = [SearchThread(self._table, None)]
        self._pool = ThreadPoolExecutor(MAX_THREADS)
        self._novice = Novice()
        self._searches = 0
        self._used_tables: set[Variant] = set()
        self._prepared: set[bool] = set()
        # Compiling, loading and the first touch of the table's memory must not cost the first request its time.
        self.forget()
        self.prepare(DEFAULT_VARIANT)

    def prepare(self, variant: Variant) -> None:
        """Compiles the search for a game, or loads it from the cache. All games but English share theirs."""
        shipped_book(variant)
        if variant not in self._weights:
            self._weights[variant] = shipped_weights(variant)
        if not has_own_board(variant):
            shipped_table(variant)
        if not self.is_ready(variant):
            request = Request(Game.start(Position.start(variant)), Level.EASY)
            self._novice.choose(request, self._weights[variant], Random(), 0)
            self._prepared.add(has_own_board(variant))

    def is_ready(self, variant: Variant) -> bool:
        """If not, ``think`` prepares the game first, before its clock starts."""
        return has_own_board(variant) in self._prepared

    def think(
        self, request: Request, report: Callable[[Result], None] | None = None, stop: Event | None = None
    ) -> Result:
        """Calls ``report`` in this thread as each depth is finished. Once ``stop`` is set, returns what it has."""
        if request.game.outcome:
            raise UserError("The game is over, so there is no move to find.")
        self.prepare(request.game.variant)
        started, random = time.perf_counter(), Random(request.seed)
        if request.level is not Level.EXPERT or request.rating is not None:
            return self._novice.choose(request, self._weights[request.game.variant], random, started)
        if lines := self._look_up(request, random):
            result = Result(lines, 0, 0, time.perf_counter() - started)
            if report:
                report(result)
            return result
        return self._expert_search(request, random, started).run(self._pool, report, stop)

    def forget(self) -> None:
        """After this, a seeded request with one thread and no time limit always gets the same result."""
        self._searches = 0
        self._used_tables.clear()
        for thread in self._experts:
            thread.forget()

    def _look_up(self, request: Request, random: Random) -> tuple[Line, ...]:
        if request.book and request.lines == 1 and (line := book_line(request.game.position, random)):
            return (line,)
        if endgames := self._english_tables(request):
            endgames.refresh()
            return answer_from_tables(endgames, request.game, request.lines)
        return ()

    def _english_tables(self, request: Request) -> Endgames | None:
        return self.endgames if request.endgames and request.game.variant is DEFAULT_VARIANT else None

    def _expert_search(self, request: Request, random: Random, started: float) -> Deepening:
        game, endgames = request.game, self._english_tables(request)
        if endgames or (request.endgames and game.variant is not DEFAULT_VARIANT):
            self._used_tables.add(game.variant)
        elif game.variant in self._used_tables:
            self.forget()  # The hash table would give their verdicts away.
        self._searches += 1
        moves = game.legal_moves()
        random.shuffle(moves)  # Of equal moves, the first is played.
        if game.variant is not DEFAULT_VARIANT and game.position.count() <= MOST_KINGS + 1:
            moves.sort(key=partial(offers_a_piece, game.position))  # A table calls it a draw with or without it.
        if endgames and request.lines == 1:
            moves = moves_worth_searching(endgames, game) or moves
        self._experts += [SearchThread(self._table, None) for _ in range(len(self._experts), request.threads)]
        threads = self._experts[: request.threads]
        for thread in threads:
            thread.use(self._weights[game.variant])
            thread.begin(game, moves, self._searches, endgames.directory if endgames else None, request.endgames)
        limits = request.limits or (_FORCED_MOVE if len(moves) == 1 else Limits(seconds=EXPERT_SECONDS))
        return Deepening(threads, replace(request, limits=limits), started)
