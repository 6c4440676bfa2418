"""The hand-set evaluation of the general board. What it looks for, and what that is worth, follow from the rules."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from crownhead.bitboard.general.board import GeneralBoard, empty_squares, stepped
from crownhead.bitboard.general.layout import KING, layout_of, rules_at
from crownhead.bitboard.intrinsics import as_int, lowest_index, popcount
from crownhead.bitboard.jit import compiled, inlined
from crownhead.engine.heuristic import MAN
from crownhead.engine.scores import MAX_EVALUATION
from crownhead.rules.geometry import DIAGONALS
from crownhead.rules.variants import Variant

_RANK_BITS = 4
_RUNAWAY_ROWS = 3
_FARTHEST = 8
_WHOLE = 32
"""Shares are counted in 32nds."""
_NEXT_TO_NOTHING = 1

FEATURES = np.dtype(
    [
        ("first_king", np.int64),
        ("further_king", np.int64),
        ("all_men", np.int64),
        ("has_diagonals", np.bool_),
        ("three_kings_win", np.bool_),
        ("centre", np.int64),
        ("edge", np.int64),
        ("wings", np.int64, (2,)),
        ("double_corners", np.int64),
        # By side. Ranks are counted from its own edge, with a mask for each binary digit.
        ("back_row", np.int64, (2,)),
        ("rank_digits", np.int64, (2, _RANK_BITS)),
        ("near_the_crown", np.int64, (2, _RUNAWAY_ROWS)),
        ("ahead", np.int64, (2, 64)),
    ],
    align=True,
)

Features: TypeAlias = Any
"""A FEATURES record, whose fields are attributes."""


@cache
def features_of(variant: Variant) -> Features:
    rules, geometry, layout = variant.rules, variant.geometry, layout_of(variant)
    last, has_diagonals = geometry.size - 1, geometry.directions is DIAGONALS

    def where(holds: Callable[..., object], side: int = 0, *values: int) -> int:
        cells = {square: geometry.coordinates(square) for square in geometry.squares}
        return layout.word(at for at, (file, rank) in cells.items() if holds(file, abs(side * last - rank), *values))

    def is_ahead(file: int, rank: int, of_file: int, of_rank: int) -> bool:
        return rank > of_rank and abs(file - of_file) <= (rank - of_rank if has_diagonals else 1)

    features = np.zeros(1, FEATURES)[0]
    # A flying king on diagonals can seldom be caught, so the first one matters most.
    worths = (130, 130) if not rules.kings_fly else (280, 220) if has_diagonals else (380, 340)
    features["first_king"], features["further_king"] = worths
    features["all_men"], features["has_diagonals"] = 2 * rules.pieces_a_side, has_diagonals
    features["three_kings_win"] = geometry.size == 8
    features["centre"] = where(lambda file, rank: 1 < file < last - 1 and 1 < rank < last - 1)
    features["edge"] = where(lambda file, _: file in (0, last))
    features["wings"] = where(lambda file, _: file < last // 2), where(lambda file, _: last - file < last // 2)
    corners = where(lambda file, rank: min(file, last - file) + min(rank, last - rank) == 1)
    features["double_corners"] = corners if has_diagonals else 0
    for side in (0, 1):
        features["back_row"][side] = where(lambda file, rank: rank == 0 and 0 < file < last, side)
        for digit in range(_RANK_BITS):
            features["rank_digits"][side, digit] = where(lambda _, rank, digit: rank >> digit & 1, side, digit)
        for steps in range(_RUNAWAY_ROWS):
            features["near_the_crown"][side, steps] = where(lambda _, rank, row: rank == row, side, last - 1 - steps)
        for square, index in layout.index.items():
            file, rank = geometry.coordinates(square)
            features["ahead"][side, index] = where(is_ahead, side, file, abs(side * last - rank))
    return features


@compiled
def general_score(features: Features, board: GeneralBoard) -> int:
    other = GeneralBoard(board.enemy, board.own, board.kings, board.side ^ 1, board.rules)
    lead = material(features, board) - material(features, other)
    # A lead counts for more on an emptier board, so the side that is ahead trades.
    score = lead + int(2 * lead / (popcount(board.own | board.enemy) + 2))
    score += _placement(features, board) - _placement(features, other)
    if board.kings:
        score = int(score * _winnable_share(features, board if score > 0 else other) / _WHOLE)
    return max(-MAX_EVALUATION, min(score, MAX_EVALUATION))


@inlined
def material(features: Features, board: GeneralBoard) -> int:
    kings = popcount(board.own & board.kings)
    crowns: int = features.first_king + (kings - 1) * features.further_king if kings else 0
    return MAN * (popcount(board.own) - kings) + crowns


@compiled
def _placement(features: Features, board: GeneralBoard) -> int:
    """With many men on the board they should stay together and guard their back row. With few, they should run."""
    rules, side, men, empty = rules_at(board.rules), board.side & 1, board.own & ~board.kings, empty_squares(board)
    ranks = free = backed = 0
    for digit in range(_RANK_BITS):
        ranks += popcount(men & features.rank_digits[side, digit]) << digit
    for direction in range(4):
        targets = stepped(rules, men, side, direction)
        free, backed = free + popcount(targets & empty), backed + popcount(targets & men)
    shape = 3 * popcount(men & features.centre) - 2 * popcount(men & features.edge) + 2 * backed
    if features.has_diagonals:
        imbalance = abs(popcount(men & features.wings[0]) - popcount(men & features.wings[1]))
        early = shape + 8 * popcount(men & features.back_row[side]) - 3 * max(imbalance - 1, 0) - ranks // 2
        late = shape // 2 + 2 * ranks + 2 * free
    else:
        early, late = backed + 2 * ranks, backed + 4 * ranks
    all_men = popcount((board.own | board.enemy) & ~board.kings)
    score: int = (early * all_men + late * (features.all_men - all_men)) // features.all_men + free
    if men & (features.near_the_crown[side, 0] | features.near_the_crown[side, 1] | features.near_the_crown[side, 2]):
        score += _runaways(features, board)
    return score + king_placement(features, board) if board.own & board.kings else score


@inlined
def _runaways(features: Features, board: GeneralBoard) -> int:
    """A man with nothing ahead of it has part of a king's worth, unless a flying king can still cut it off."""
    side, score = board.side & 1, 0
    crown = (features.further_king if board.own & board.kings else features.first_king) - MAN
    for steps in range(_RUNAWAY_ROWS):
        men = board.own & ~board.kings & features.near_the_crown[side, steps]
        while men:
            is_free = not features.ahead[side, lowest_index(men)] & board.enemy
            men ^= men & -men
            score += crown * ((20 - 4 * steps) if is_free else (4 - 2 * steps)) // _WHOLE
    return score // 3 if board.enemy & board.kings and rules_at(board.rules).kings_fly else score


@inlined
def king_placement(features: Features, board: GeneralBoard) -> int:
    """Flying kings want the long diagonal. Short ones that are ahead close in, and clear the double corners."""
    rules, kings = rules_at(board.rules), board.own & board.kings
    if rules.kings_fly:
        return 15 if features.has_diagonals and kings & rules.long_diagonal else 0
    score = 3 * popcount(kings & features.centre) - 3 * popcount(kings & features.edge)
    if popcount(board.own) > popcount(board.enemy):
        score -= 12 * popcount(board.enemy & board.kings & features.double_corners)
        near = board.enemy
        for steps in range(_FARTHEST):
            nearer = near
            for direction in range(4):
                near |= stepped(rules, nearer, as_int(KING), direction)
            score -= 3 * popcount(kings & ~near) if steps else 0
    return score


@inlined
def is_too_little(features: Features, board: GeneralBoard) -> bool:
    """Whether the mover can win only by a trap. Three kings beat two by an exchange, unless it may be declined."""
    if not rules_at(board.rules).must_capture:
        return popcount(board.own) == 3 and popcount(board.enemy) == popcount(board.enemy & board.kings) == 2
    return _winnable_share(features, board) == _NEXT_TO_NOTHING


@inlined
def _winnable_share(features: Features, board: GeneralBoard) -> int:
    """How much of its lead the mover can expect to count. It takes three or four pieces to catch a flying king."""
    rules, pieces, defenders = rules_at(board.rules), popcount(board.own), popcount(board.enemy)
    if not (rules.kings_fly and board.enemy & board.kings):
        return _WHOLE
    if not features.has_diagonals:
        return _WHOLE if pieces > 1 else _NEXT_TO_NOTHING
    if pieces == 3 and defenders == 1 and features.three_kings_win:
        is_shut_out = board.own & board.kings & rules.long_diagonal and not board.enemy & rules.long_diagonal
        return _WHOLE // 4 if is_shut_out else _NEXT_TO_NOTHING
    if pieces <= 3:
        return _NEXT_TO_NOTHING
    return _WHOLE // 6 if pieces <= 5 and pieces - defenders <= 2 else _WHOLE
