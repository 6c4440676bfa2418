"""Quick games of the engine against itself, played in compiled code, that yield positions with their values."""

import math
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crownhead.bitboard.convert import to_board
from crownhead.bitboard.counts import plies_counted, quiet_plies
from crownhead.bitboard.interface import AnyBoard, generate_moves, jumpers, quiet_limit
from crownhead.bitboard.intrinsics import as_int, popcount
from crownhead.bitboard.jit import compiled, inlined
from crownhead.endgame.directory import Directory
from crownhead.engine.pruning import Pruning
from crownhead.engine.root import deepen
from crownhead.engine.scores import POINTS_PER_LOGIT, PROVEN, WIN
from crownhead.engine.search import enter
from crownhead.engine.search_state import NO_LIMIT, ROOT, SearchState
from crownhead.engine.search_thread import SearchThread, new_table
from crownhead.engine.table import AGES, key_of
from crownhead.engine.weights import Weights
from crownhead.lab.endings import random_ending
from crownhead.lab.examples import PIECES, write_pieces
from crownhead.lab.plan import Generation
from crownhead.rules import Game, Position, Variant

SAMPLE = np.dtype(
    [
        *PIECES,
        ("value", "<f4"),  # What the search made of it for the mover, from -1 to 1.
        ("is_quiet", "?"),
        ("leads_on", "?"),  # The best move was played, and the next sample is the position after it.
    ],
    align=True,
)
Samples: TypeAlias = NDArray[Any]

DISCOUNT = 0.999
"""A win is worth a little less for each ply that it is away, so the evaluation learns to make progress."""

_UNPROVEN_VALUE = 0.95
_TABLE_BYTES = 1 << 19
_DEEPEST = 16
_EXPLORING_SHARE = 0.06
_STALLED_PLIES = 36
_ENDING_PIECES = 10
_LEVEL_SCORE, _ROUT_SCORE = 5, 260


def play_samples(
    variant: Variant, weights: Weights | None, endgames: Directory | None, generation: Generation, seed: int
) -> Samples:
    """A generation's positions. Without weights, the hand-set evaluation plays."""
    start, random = Position.start(variant), Random(seed)
    thread = SearchThread(new_table(_TABLE_BYTES), weights, pruning=Pruning())
    thread.begin(Game.start(start), [], endgames=endgames, tables=True)
    samples, first_board = np.zeros(generation.positions, SAMPLE), to_board(start)
    _seed(seed)
    filled = 0
    while filled < len(samples):
        board, opening_plies = first_board, random.randrange(3, 16)
        if random.random() < generation.endings:
            board, opening_plies = to_board(random_ending(variant, random)), 0
        fewest = _ENDING_PIECES if generation.cut_short and random.random() < generation.cut_short else 0
        filled += _play_game(thread.state, board, opening_plies, fewest, generation.nodes, samples[filled:])
    return samples


@compiled
def _seed(seed: int) -> None:
    np.random.seed(seed)


@compiled
def _play_game(s: SearchState, board: AnyBoard, opening_plies: int, fewest: int, nodes: int, samples: Samples) -> int:
    """Opens at random, more or less soundly, and plays on until nothing is left to learn. Returns the samples made."""
    wildness, s.keys[ROOT] = 8 + 80 * np.random.random() ** 3, key_of(board)
    s.counts[0] = count = dull_plies = 0
    while count < len(samples) and dull_plies < 8 and _list_moves(s, board):
        opening_plies -= 1
        explores = opening_plies >= 0 or np.random.random() < _EXPLORING_SHARE
        if opening_plies < 0:
            score, counts = _think(s, board, nodes if s.root_count > 1 else nodes // 8, as_int(1)), s.counts[0]
            is_drawn = quiet_plies(counts) >= _STALLED_PLIES or plies_counted(counts) >= quiet_limit(board)
            sample = samples[count]
            write_pieces(sample, board)
            sample.value = 0 if is_drawn else _value(score)
            sample.is_quiet, sample.leads_on = not jumpers(board), not explores or s.root_count == 1
            count += 1
            if is_drawn or popcount(board.own | board.enemy) <= fewest:
                break
            is_level = not score or (abs(score) < _LEVEL_SCORE and counts != 0 and board.kings != 0)
            dull_plies = dull_plies + 1 if is_level or abs(score) > _ROUT_SCORE else max(dull_plies - 1, 0)
        board = _advance(s, board, _explore(s, board, nodes, wildness) if explores else s.root_lines[0, 0])
    if count:
        samples[count - 1].leads_on = False
    return count


@inlined
def _list_moves(s: SearchState, board: AnyBoard) -> bool:
    s.root_count = generate_moves(board, s.moves[0], as_int(0))
    for index in range(s.root_count):
        s.root_lines[index, 0] = s.moves[0, index]
    s.age = (s.age + 1) % AGES
    return bool(s.root_count)


@inlined
def _think(s: SearchState, board: AnyBoard, nodes: int, lines: int) -> int:
    """Searches whole depths until half the nodes are spent, which on average spends them all."""
    s.nodes, s.node_limit = 0, NO_LIMIT
    for depth in range(1, _DEEPEST + 1):
        deepen(s, board, depth, lines)
        if 2 * s.nodes > nodes or abs(s.root_scores[0]) > PROVEN:
            break
    score: int = s.root_scores[0]
    return score


@inlined
def _explore(s: SearchState, board: AnyBoard, nodes: int, wildness: float) -> int:
    _think(s, board, nodes, s.root_count)
    chosen, best = 0, -math.inf
    for index in range(s.root_count):
        appeal = max(-_ROUT_SCORE, min(s.root_scores[index], _ROUT_SCORE)) + wildness * np.random.standard_normal()
        if appeal > best:
            chosen, best = s.root_lines[index, 0], appeal
    return chosen


@inlined
def _advance(s: SearchState, board: AnyBoard, move: int) -> AnyBoard:
    """Makes the position after the move the root."""
    child = enter(s, board, move, as_int(0))
    s.counts[0] = s.counts[1]
    for index in range(ROOT - quiet_plies(s.counts[0]), ROOT + 1):
        s.keys[index] = s.keys[index + 1]
    return child


@inlined
def _value(score: int) -> float:
    if abs(score) > PROVEN:
        return math.copysign(DISCOUNT ** (WIN - abs(score)), score)
    return _UNPROVEN_VALUE * math.tanh(score / (2 * POINTS_PER_LOGIT * _UNPROVEN_VALUE))
