"""The learned evaluation, in integers. weights.py describes the network.

Successive boards of a search are alike, so only the pieces that differ from the last are added or taken out.
"""

from typing import Any

import numpy as np

from crownhead.bitboard.board import Board, squeeze
from crownhead.bitboard.general.board import GeneralBoard
from crownhead.bitboard.general.layout import rules_at
from crownhead.bitboard.interface import by_board
from crownhead.bitboard.intrinsics import lowest_index, popcount
from crownhead.bitboard.jit import inlined
from crownhead.engine.scores import POINTS_PER_LOGIT
from crownhead.engine.search_state import SearchState
from crownhead.engine.vectors import add_multiple, clip, load, multiply, rectified_sum, store
from crownhead.engine.weights import PAIRS, UNIT, WEIGHT_UNIT

_OUTPUT_UNIT = UNIT * UNIT * WEIGHT_UNIT * WEIGHT_UNIT


@inlined
def _english_score(s: SearchState, board: Board) -> int:
    """Two kinds share a word, with the mover's 32 squares below the other's. Turning the board reverses them."""
    side, both, kings = board.side & 1, squeeze(board.own) | squeeze(board.enemy) << 32, squeeze(board.kings)
    crowned = both & (kings | kings << 32)
    place = s.network_for[np.uint64(popcount(board.own)), np.uint64(popcount(board.enemy))]
    net, sums = s.networks[place], s.sums[place, side]
    first, second = load(sums, 0), load(sums, PAIRS)
    for word, pieces in enumerate((both ^ crowned, crowned)):
        changed = pieces ^ s.summed[place, side, word]
        s.summed[place, side, word] = pieces
        while changed:
            bit = lowest_index(changed)
            changed &= changed - 1
            row, sign = net.input_weights[64 * word + ((bit ^ 31 * side) & 63)], 2 * (pieces >> bit & 1) - 1
            first, second = add_multiple(first, load(row, 0), sign), add_multiple(second, load(row, PAIRS), sign)
    return _head_score(net, s.phases[np.uint64(popcount(both))], sums, first, second)


@inlined
def _general_score(s: SearchState, board: GeneralBoard) -> int:
    """Only English has specialists."""
    own, enemy, kings, side, rules = board.own, board.enemy, board.kings, board.side & 1, rules_at(board.rules)
    net, sums = s.networks[0], s.sums[0, side]
    first, second = load(sums, 0), load(sums, PAIRS)
    for kind, pieces in enumerate((own & ~kings, enemy & ~kings, own & kings, enemy & kings)):
        changed = pieces ^ s.summed[0, side, kind]
        s.summed[0, side, kind] = pieces
        while changed:
            bit = lowest_index(changed) & 63
            changed &= changed - 1
            row = net.input_weights[np.uint64(kind * rules.square_count + rules.seen_as[side, bit])]
            sign = 2 * (pieces >> bit & 1) - 1
            first, second = add_multiple(first, load(row, 0), sign), add_multiple(second, load(row, PAIRS), sign)
    return _head_score(net, s.phases[np.uint64(popcount(own | enemy))], sums, first, second)


@inlined
def _head_score(net: Any, phase: int, sums: Any, first: Any, second: Any) -> int:
    """Keeps the two halves of the sums for the next board, and takes them through the rest of the network."""
    store(sums, 0, first)
    store(sums, PAIRS, second)
    products = multiply(clip(first, UNIT), clip(second, UNIT))
    output: int = rectified_sum(
        products, net.hidden_weights[phase], net.hidden_biases[phase], net.output_weights[phase]
    )
    return (output * POINTS_PER_LOGIT + _OUTPUT_UNIT // 2) // _OUTPUT_UNIT


network_score = by_board(_english_score, _general_score)
