"""crownhead engine"""

import sys
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from crownhead.cli.engine_options import GamePlayed, Threads, UseEndgames, WeightsFile, start_engine
from crownhead.cli.options import DataDir
from crownhead.decoding import decode
from crownhead.engine import Level, Limits, Request
from crownhead.engine.hub_session import GREETING, HubSession
from crownhead.engine.limits import MAX_NODES
from crownhead.engine.pacing import Savings
from crownhead.engine.protocol import read_question, write_answer
from crownhead.machine import DEFAULT_DATA_DIR
from crownhead.rating.scale import scale_of
from crownhead.refusal import UserError
from crownhead.rules import DEFAULT_VARIANT, Game, Position

if TYPE_CHECKING:
    from crownhead.engine.engine import Engine

app = typer.Typer()


@app.command()
def engine(
    level: Annotated[Level, typer.Option(case_sensitive=False, envvar="CROWNHEAD_LEVEL")] = Level.EXPERT,
    rating: Annotated[
        int | None, typer.Option(help="Play at this rating, in place of a level. Easy is 600. The clock is ignored.")
    ] = None,
    variant: GamePlayed = DEFAULT_VARIANT,
    book: Annotated[bool, typer.Option(envvar="CROWNHEAD_BOOK", help="Use the opening book.")] = True,
    endgames: UseEndgames = True,
    nodes: Annotated[
        int | None, typer.Option(min=1, max=MAX_NODES, help="Stop at this many, not by the clock.")
    ] = None,
    average_time: Annotated[
        bool,
        typer.Option("--average-time", help="Take the time as an average: most for hard moves in the middle game."),
    ] = False,
    threads: Threads = 1,
    weights: WeightsFile = None,
    data_dir: DataDir = DEFAULT_DATA_DIR,
) -> None:
    """Play for another program: answer each line `go FEN MILLISECONDS [MOVE ...]` with `MOVE NODES DEPTH SCORE`.

    A bad line is answered with `error`, and its reason goes to standard error. `quit` or the end of input ends it.

    If the first line is `hub`, it speaks the Hub protocol instead.
    """
    if rating is not None:
        scale_of(variant).require(rating)
    player = start_engine(data_dir, endgames and level is Level.EXPERT and rating is None, weights, variant)
    options = Request(
        Game.start(Position.start(variant)),
        level,
        Limits(nodes=nodes) if nodes else None,
        book=book,
        endgames=endgames,
        threads=threads,
        rating=rating,
    )
    first = sys.stdin.buffer.readline()
    lines = chain([first], sys.stdin.buffer)
    if first.strip().lower() == GREETING.encode():
        HubSession(player, options, partial(print, flush=True)).run(line.decode(errors="replace") for line in lines)
    elif _answer(player, replace(options, line_plies=1), lines, Savings() if average_time else None):
        raise typer.Exit(1)


def _answer(player: "Engine", options: Request, lines: Iterable[bytes], savings: Savings | None) -> int:
    """Speaks the line protocol. Returns how many lines were bad."""
    game, refusals = options.game, 0
    for raw in lines:
        try:
            started, line = time.perf_counter(), (raw.decode() if raw.isascii() else decode(raw)).strip()
            if line.lower() == "quit":
                break
            if not line:
                continue
            game, seconds = read_question(line, game.variant, game)
            limits = None
            if len(game.legal_moves()) > 1:
                limits = options.limits or (savings.limits(seconds, game) if savings else Limits(seconds=seconds))
            result = player.think(replace(options, game=game, limits=limits))
            if savings and limits:  # Before the answer, which may hand the processor to the opponent.
                savings.note(seconds, time.perf_counter() - started)
            print(write_answer(result), flush=True)
        except UserError as error:
            refusals += 1
            print(error, file=sys.stderr)
            print("error", flush=True)
    return refusals
