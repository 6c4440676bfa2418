"""The order in which moves are tried: the hash table's move, then big captures or steps that have done well.

Moves stay where the generator put them, since the hash table names a move by its place.
"""

import numpy as np

from crownhead.bitboard.interface import AnyBoard, step_of, surroundings_of, victims_of
from crownhead.bitboard.intrinsics import folded_product, popcount
from crownhead.bitboard.jit import inlined
from crownhead.engine.search_state import PATTERNS, SearchState

_PLACE_BITS = 8
_FIRST, _CAPTURE = 1 << 20, 1 << 16
_TRIED = -(1 << 30)
_HISTORY_BITS = 13
GREATEST_MERIT = 2 << _HISTORY_BITS


@inlined
def _pattern_of(board: AnyBoard, move: int) -> np.uint64:
    enemies, empty = surroundings_of(board, move)
    heading = 2 * (step_of(board, move) & 3) + board.side
    mixed = folded_product(enemies + heading * 0x369DEA0F31A53F85, 0x2545F4914F6CDD1D)
    return np.uint64((mixed ^ folded_product(empty, 0x5851F42D4C957F2D)) & PATTERNS - 1)


@inlined
def rank_moves(s: SearchState, board: AnyBoard, ply: int, count: int, first: int) -> None:
    side, previous = board.side & 1, s.steps[np.uint64(ply)]
    for place in range(count):
        move = s.moves[np.uint64(ply), place]
        taken = victims_of(board, move)
        if taken:
            rank = _CAPTURE + 2 * popcount(taken) + popcount(taken & board.kings)
        else:
            step = np.uint64(step_of(board, move))
            rank = s.history[side, step] + s.replies[side, previous, step]
            rank += s.patterns[_pattern_of(board, move)] * s.pruning.pattern_weight >> 1
        s.ranks[np.uint64(ply), place] = (_FIRST if place == first else rank) << _PLACE_BITS | place


@inlined
def next_place(s: SearchState, ply: int, count: int) -> int:
    """The place of the best move that has not been tried."""
    best: int = s.ranks[np.uint64(ply), 0]
    for place in range(1, count):
        best = max(best, s.ranks[np.uint64(ply), place])
    place = best & (1 << _PLACE_BITS) - 1
    s.ranks[np.uint64(ply), place] = _TRIED
    return place


@inlined
def learn_from_cutoff(s: SearchState, board: AnyBoard, ply: int, count: int, best_place: int, depth: int) -> None:
    """Promotes the step that refuted the position, and demotes those that were tried before it."""
    side, previous = board.side & 1, s.steps[np.uint64(ply)]
    size = s.pruning.history_gain * min(depth, 16)
    for place in range(count):
        if s.ranks[np.uint64(ply), place] == _TRIED:
            move = s.moves[np.uint64(ply), place]
            step, pattern = np.uint64(step_of(board, move)), _pattern_of(board, move)
            change = size if place == best_place else -size
            s.history[side, step] += change - (s.history[side, step] * size >> _HISTORY_BITS)
            s.replies[side, previous, step] += change - (s.replies[side, previous, step] * size >> _HISTORY_BITS)
            s.patterns[pattern] += change - (s.patterns[pattern] * size >> _HISTORY_BITS)


@inlined
def merit(s: SearchState, side: int, ply: int) -> int:
    """How well the step that ``enter`` has just made has done, from -GREATEST_MERIT to GREATEST_MERIT."""
    previous, step = s.steps[np.uint64(ply)], s.steps[np.uint64(ply + 1)]
    total: int = s.history[side & 1, step] + s.replies[side & 1, previous, step]
    return total
