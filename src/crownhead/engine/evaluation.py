"""What a position with no capture pending is worth to the side to move."""

from crownhead.bitboard.board import Board
from crownhead.bitboard.general.board import GeneralBoard
from crownhead.bitboard.general.layout import rules_at
from crownhead.bitboard.interface import AnyBoard, by_board
from crownhead.bitboard.intrinsics import popcount, prefetch
from crownhead.bitboard.jit import compiled, inlined
from crownhead.engine.general_heuristic import general_score, is_too_little, king_placement, material
from crownhead.engine.heuristic import MAN, heuristic_score
from crownhead.engine.network import network_score
from crownhead.engine.scores import MAX_EVALUATION
from crownhead.engine.search_state import CACHED_EVALUATIONS, SearchState

_SCORE_BITS = 0xFFFF
_CLEAR_LEAD = 140
_SPARE_PIECE = 80
_PROBABLE_WIN, _SURE_WIN = 100, 200


@inlined
def _english_by_hand(_s: SearchState, board: Board) -> int:
    return heuristic_score(board)


@inlined
def _general_by_hand(s: SearchState, board: GeneralBoard) -> int:
    return general_score(s.features, board)


@inlined
def _english_correction(_s: SearchState, board: Board, score: int) -> int:
    lead = popcount(board.own) - popcount(board.enemy)
    if abs(lead) > 1 and lead * score > 0:
        return max(-_CLEAR_LEAD, min(score, _CLEAR_LEAD)) * (abs(lead) - 1) * _SPARE_PIECE // _CLEAR_LEAD
    return 0


@inlined
def _general_correction(s: SearchState, board: GeneralBoard, score: int) -> int:
    """Spare pieces fade in later than in English, since a flying king holds the draw against several."""
    other, sign = GeneralBoard(board.enemy, board.own, board.kings, board.side ^ 1, board.rules), 1 if score > 0 else -1
    if board.kings and s.pruning.drawn_discount and is_too_little(s.features, board if score > 0 else other):
        discount: int = abs(score) * s.pruning.drawn_discount // 100
        return -sign * discount
    places = 0
    if s.pruning.closing_in and board.kings == board.own | board.enemy and not rules_at(board.rules).kings_fly:
        places = _closing_in(s, board, other)
    if abs(score) <= _PROBABLE_WIN:
        return places
    spare = max(sign * (material(s.features, board) - material(s.features, other)) - MAN, 0) * _SPARE_PIECE // MAN
    return places + sign * (spare * (min(abs(score), _SURE_WIN) - _PROBABLE_WIN) // (_SURE_WIN - _PROBABLE_WIN))


@compiled
def _closing_in(s: SearchState, board: GeneralBoard, other: GeneralBoard) -> int:
    """The network rates a won ending of kings much the same everywhere, which shows the search no way forward."""
    return int(s.pruning.closing_in * (king_placement(s.features, board) - king_placement(s.features, other)) / 100)


_by_hand = by_board(_english_by_hand, _general_by_hand)
_correction = by_board(_english_correction, _general_correction)
"""Winning chances level off in a rout, so spare pieces are counted on top, fading in as the win becomes clear."""


@inlined
def expect_evaluation(s: SearchState, key: int) -> None:
    prefetch(s.evaluations.ctypes.data + 8 * (key & CACHED_EVALUATIONS - 1))


@compiled
def evaluate(s: SearchState, board: AnyBoard, key: int) -> int:
    if not s.learned:
        return _by_hand(s, board)
    slot = key & CACHED_EVALUATIONS - 1
    entry: int = s.evaluations[slot]
    if (entry ^ key) & ~_SCORE_BITS == 0:
        return (entry & _SCORE_BITS) - MAX_EVALUATION
    score = network_score(s, board)
    score = max(-MAX_EVALUATION, min(score + _correction(s, board, score), MAX_EVALUATION))
    s.evaluations[slot] = key & ~_SCORE_BITS | score + MAX_EVALUATION
    return score
