"""How the computer chooses below its full strength: in a style that limits its sight and may make it careless.

``look`` and ``pick`` are plain Python that Numba can also compile, which is how the rating scale is measured.
"""

import math
import time
from collections.abc import Sequence
from random import Random

from crownhead.bitboard.convert import to_board
from crownhead.bitboard.interface import AnyBoard, play
from crownhead.engine.evaluation import evaluate
from crownhead.engine.levels import STYLES, Style
from crownhead.engine.limits import MAX_DEPTH, MAX_NODES, Limits
from crownhead.engine.pruning import rated_pruning
from crownhead.engine.request import Request, Result
from crownhead.engine.root import deepen
from crownhead.engine.scores import PROVEN
from crownhead.engine.search_state import SearchState
from crownhead.engine.search_thread import SearchThread, new_table
from crownhead.engine.strength import blend_for
from crownhead.engine.table import key_of
from crownhead.engine.weights import Weights, general
from crownhead.rules import Position

TABLE_BYTES = 1 << 18
OPENING_PLIES, OPENING_BLUR = 6, 3.0
"""Too little to hide a lost piece, and enough to vary the first moves."""


class Novice:
    """Its searches take milliseconds, so it looks at no clock."""

    def __init__(self) -> None:
        self._thread = SearchThread(new_table(TABLE_BYTES), None)

    def choose(self, request: Request, weights: Weights, random: Random, started: float) -> Result:
        style, game, thread = _style(request, random), request.game, self._thread
        moves, board = game.legal_moves(), to_board(game.position)
        random.shuffle(moves)  # Of equal moves, the first is played.
        # A deeper search's entries would let it see further than its style allows.
        thread.forget()
        thread.use(general(weights))  # The rating scale is measured with it.
        thread.pruning = rated_pruning(game.variant)
        thread.begin(game, moves)
        is_opening = game.ply < OPENING_PLIES and game.first_position == Position.start(game.variant)
        blur = max(style.blur, OPENING_BLUR) if is_opening else style.blur
        lines = min(len(moves) if blur else request.lines, int(thread.state.root_count))
        depth = look(thread.state, board, style, lines)
        noise = [random.gauss(0, blur) for _ in range(lines)]
        word = thread.state.root_lines[pick(thread.state, board, noise, random.random() < style.lapses), 0]
        ranking = sorted(thread.found(lines), key=lambda found: found[1][0] != word)
        shown = tuple(thread.line(*found) for found in ranking[: request.lines])
        return Result(shown, depth, thread.nodes, time.perf_counter() - started)


def look(s: SearchState, board: AnyBoard, style: Style, lines: int) -> int:
    """Scores the best ``lines`` root moves, and returns the depth that it finished."""
    s.learned, s.selective = style.learned, style.selective
    for depth in range(1, style.depth + 1):
        deepen(s, board, depth, lines)
        if s.nodes >= s.node_limit:
            return depth - 1
        if s.nodes >= style.nodes or (style.selective and (s.root_count == 1 or abs(s.root_scores[0]) > PROVEN)):
            return depth
        if lines == 1:  # Part of a depth would leave several lines with scores that don't compare.
            s.node_limit = style.nodes
    return style.depth


def pick(s: SearchState, board: AnyBoard, noise: Sequence[float], is_lapse: bool) -> int:
    """The place of the root move that seems best. There is noise for each that was scored."""
    chosen, best = 0, -math.inf
    for index, error in enumerate(noise):
        score = s.root_scores[index]
        if is_lapse:
            child = play(board, s.root_lines[index, 0])
            score = -evaluate(s, child, key_of(child))
        if score + error > best:
            chosen, best = index, score + error
    return chosen


def _style(request: Request, random: Random) -> Style:
    style, asked = STYLES[request.level], request.limits or Limits()
    if request.rating is not None:
        weaker, stronger, share = blend_for(request.rating, request.game.variant)
        style = stronger if random.random() < share else weaker
    depth, nodes = min(style.depth, asked.depth or MAX_DEPTH), min(style.nodes, asked.nodes or MAX_NODES)
    return style._replace(depth=depth, nodes=nodes)
