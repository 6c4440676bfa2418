"""The engine's side of the Hub protocol, version 2. A search runs in its own thread, so that lines are still read."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from importlib.metadata import version
from threading import Event, Lock, Timer
from typing import TYPE_CHECKING

from crownhead.engine.hub import read_game, read_limits, read_line, write_done, write_info, write_line
from crownhead.engine.levels import EXPERT_SECONDS
from crownhead.engine.limits import Limits
from crownhead.engine.request import MAX_THREADS, Request
from crownhead.refusal import UserError
from crownhead.rules import Game, Position, Variant

if TYPE_CHECKING:
    from crownhead.engine.engine import Engine

GREETING = "hub"

_NORMAL = "normal"
"""The protocol's name for international draughts."""


class HubSession:
    """``request`` has the options to search with. The other program sets its game, and its limits if it has none."""

    def __init__(self, engine: "Engine", request: Request, write: Callable[[str], None]) -> None:
        self._engine, self._request, self._write = engine, request, write
        self._variant, self._has_position = request.game.variant, True
        self._fixed_limits = request.limits
        self._level: dict[str, str] = {}
        self._thread, self._writing, self._stop = ThreadPoolExecutor(1), Lock(), Event()
        self._search: Future[None] | None = None

    def run(self, lines: Iterable[str]) -> None:
        """Until ``quit`` or the end of the lines, either of which cuts a search short."""
        try:
            for line in lines:
                try:
                    command, arguments = read_line(line)
                    if command == "quit":
                        break
                    self._obey(command, arguments)
                except UserError as error:
                    self._say(write_line("error", {"message": error}))
        finally:
            self._end_search()
            self._thread.shutdown()

    def _obey(self, command: str, arguments: dict[str, str]) -> None:
        """The protocol asks that unknown commands and arguments be ignored."""
        match command:
            case "hub":
                self._introduce()
            case "set-param":
                self._set(arguments.get("name", ""), arguments.get("value", ""))
            case "init":
                self._end_search()
                self._engine.prepare(self._variant)
                self._say("ready")
            case "new-game":
                self._end_search()
                self._engine.forget()
            case "pos":
                self._has_position, self._level = False, {}
                self._request = replace(self._request, game=read_game(arguments, self._variant))
                self._has_position = True
            case "level":
                self._request = replace(
                    self._request, limits=self._fixed_limits or read_limits(self._level | arguments)
                )
                self._level |= arguments
            case "go":
                self._go(is_analysis="analyze" in arguments, is_pondering="ponder" in arguments)
            case "ponder-hit":
                limits = self._request.limits or Limits()
                timer = Timer(min(filter(None, (limits.pace, limits.seconds)), default=EXPERT_SECONDS), self._stop.set)
                timer.daemon = True
                timer.start()
            case "stop":
                self._stop.set()
            case "ping":
                self._say("pong")

    def _introduce(self) -> None:
        self._say(write_line("id", {"name": "Crownhead", "version": version("crownhead")}))
        games = " ".join([_NORMAL, *Variant])
        for parameter in (
            {"name": "variant", "value": self._variant, "type": "enum", "values": games},
            {"name": "book", "value": str(self._request.book).lower(), "type": "bool"},
            {"name": "threads", "value": self._request.threads, "type": "int", "min": 1, "max": MAX_THREADS},
        ):
            self._say(write_line("param", parameter))
        self._say("wait")

    def _set(self, name: str, value: str) -> None:
        if name == "variant":
            self._variant = Variant.INTERNATIONAL if value == _NORMAL else Variant(value)
            self._request = replace(self._request, game=Game.start(Position.start(self._variant)))
        elif name == "book":
            if value.lower() not in ("true", "false"):
                raise UserError("The book must be true or false.")
            self._request = replace(self._request, book=value.lower() == "true")
        elif name == "threads":
            self._request = replace(self._request, threads=int(value[:9]) if value.isdecimal() else 0)

    def _go(self, *, is_analysis: bool, is_pondering: bool) -> None:
        self._end_search()
        request = self._request
        if not self._has_position or request.game.outcome:
            raise UserError("There is no position with a move to find.")
        if is_analysis:
            request = replace(request, book=False)
        elif len(request.game.legal_moves()) == 1:
            request = replace(request, limits=None)
        elif is_pondering:
            request = replace(request, limits=replace(request.limits or Limits(), seconds=None, pace=None))
        self._stop = Event()
        self._search = self._thread.submit(self._think, request, self._stop)

    def _think(self, request: Request, stop: Event) -> None:
        result = self._engine.think(request, lambda found: self._say(write_info(found)), stop)
        self._say(write_info(result))
        self._say(write_done(result))

    def _end_search(self) -> None:
        self._stop.set()
        if self._search:
            self._search.result()

    def _say(self, line: str) -> None:
        with self._writing:
            self._write(line)
