"""Games between two blends of styles. They are compiled, since Python would cost ten times the search."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from crownhead.bitboard.convert import to_board, to_move
from crownhead.bitboard.counts import plies_counted, quiet_plies
from crownhead.bitboard.interface import MAX_MOVES, AnyBoard, generate_moves, jumpers, quiet_limit
from crownhead.bitboard.intrinsics import as_int, popcount
from crownhead.bitboard.jit import compiled, inlined
from crownhead.engine import novice
from crownhead.engine.novice import OPENING_BLUR, OPENING_PLIES
from crownhead.engine.pruning import rated_pruning
from crownhead.engine.search import enter
from crownhead.engine.search_state import NO_LIMIT, ROOT, SearchState
from crownhead.engine.search_thread import SearchThread, new_table
from crownhead.engine.strength import Blend
from crownhead.engine.weights import general, shipped_weights
from crownhead.lab.decks import shuffled_deck
from crownhead.play.turns import MAX_GAME_PLIES
from crownhead.rules import Game, Variant

OPENINGS = 500
REFEREED_ONE_IN = 50

look, pick = compiled(novice.look), compiled(novice.pick)


class Played(NamedTuple):
    points: float
    """For the first blend."""
    nodes: int


class Sheet(NamedTuple):
    """What a game writes on, as compiled code cannot allocate."""

    table: NDArray[np.int64]
    replies: NDArray[np.int16]
    noise: Any
    keys: NDArray[np.int64]
    moves: NDArray[np.int64]


@cache
def _set_up(variant: Variant) -> tuple[SearchThread, Sheet, list[Game]]:
    table = new_table(novice.TABLE_BYTES)
    thread = SearchThread(table, general(shipped_weights(variant)), pruning=rated_pruning(variant))
    keys, moves = np.zeros((2, MAX_GAME_PLIES), np.int64)
    sheet = Sheet(table, thread.state.replies.reshape(-1), np.zeros(MAX_MOVES), keys, moves)
    return thread, sheet, [ballot.game for ballot in shuffled_deck(variant, OPENINGS)]


def play_game(variant: Variant, first: Blend, second: Blend, seed: str, number: int) -> Played:
    """From an opening of `crownhead match`. An odd number has the opening of the one before it, from the other side."""
    thread, sheet, openings = _set_up(variant)
    game, is_swapped, rules = Random(f"{seed} {number // 2}").choice(openings), number % 2, variant.rules
    random = Random(f"{seed} game {number}")
    thread.begin(game, [])
    blends = (second, first) if is_swapped else (first, second)
    arguments = blends, sheet, game.ply, rules.repetitions, rules.one_each_draws, random.getrandbits(32)
    points, plies, nodes = _play(thread.state, to_board(game.position), *arguments)
    if random.randrange(REFEREED_ONE_IN) == 0:
        _referee(game, sheet.moves[:plies].tolist(), points)
    return Played(1 - points if is_swapped else points, nodes)


def _referee(game: Game, words: list[int], points: float) -> None:
    """Holds the compiled game to the rules."""
    starter = game.position.turn
    for word in words:
        game = game.play(to_move(game.position, word) or "")
    if not game.outcome or points != {starter: 1, None: 0.5, starter.opponent: 0}[game.outcome.winner]:
        raise SystemExit(f"The rules do not give {points} for {' '.join(game.written_moves)} in {game.variant}.")


@compiled
def _play(
    s: SearchState,
    board: AnyBoard,
    blends: tuple[Blend, Blend],
    sheet: Sheet,
    first_ply: int,
    repetitions: int,
    one_each_draws: bool,
    seed: int,
) -> tuple[float, int, int]:
    """The points of the side that moves first, the plies played and the nodes searched."""
    np.random.seed(seed)
    nodes = 0
    for ply in range(len(sheet.moves)):
        s.root_count = generate_moves(board, s.moves[0], as_int(0))
        if not s.root_count:
            return float(ply % 2), ply, nodes
        sheet.keys[ply] = s.keys[ROOT + (ply > 0)]
        is_one_each = one_each_draws and popcount(board.own | board.enemy) == 2 and not jumpers(board)
        times = note_path(s, sheet.keys, ply, repetitions)
        if is_one_each or times >= repetitions or plies_counted(s.counts[0]) >= quiet_limit(board):
            break
        sheet.moves[ply] = _choose(s, board, blends[ply % 2], sheet, first_ply + ply < OPENING_PLIES)
        nodes += s.nodes
        board = enter(s, board, sheet.moves[ply], as_int(0))
        s.counts[0] = s.counts[1]
    return 0.5, ply, nodes


@inlined
def note_path(s: SearchState, keys: Any, ply: int, repetitions: int) -> int:
    """As ``SearchThread.begin`` does it. Returns how often the present position has stood."""
    oldest, times = max(ply - quiet_plies(s.counts[0]), 0), 0
    for earlier in range(oldest, ply + 1):
        times = 0
        for other in range(oldest, ply + 1):
            times += keys[other] == keys[earlier]
        s.keys[ROOT - ply + earlier] = keys[earlier] if earlier == ply or times >= repetitions - 1 else 0
    return times


@inlined
def _choose(s: SearchState, board: AnyBoard, blend: Blend, sheet: Sheet, is_opening: bool) -> int:
    """As ``Novice.choose`` does it."""
    s.nodes, s.node_limit = 0, NO_LIMIT
    for index in range(s.root_count):
        other = np.random.randint(0, index + 1)
        s.root_lines[index, 0] = s.root_lines[other, 0]
        s.root_lines[other, 0], s.root_scores[index] = s.moves[0, index], 0
    chosen = 0
    if s.root_count > 1:
        sheet.table[:] = 0
        sheet.replies[:] = 0
        s.history[:] = 0
        style = blend.stronger if np.random.random() < blend.share else blend.weaker
        blur = max(style.blur, OPENING_BLUR) if is_opening else style.blur
        lines = s.root_count if blur else 1
        look(s, board, style, lines)
        for index in range(lines):
            sheet.noise[index] = blur * np.random.standard_normal()
        chosen = pick(s, board, sheet.noise[:lines], np.random.random() < style.lapses)
    word: int = s.root_lines[chosen, 0]
    return word
