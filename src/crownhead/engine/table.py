"""The hash table of searched positions. An entry is one word, so threads share the table without locks.

From the lowest bit: depth (7 bits), bounds (2), the best move's place in the generated list (7), age (4), score (16),
and the top 28 bits of the key. The low bits of the key choose a bucket of entries.
"""

from crownhead.bitboard.board import Board
from crownhead.bitboard.general.board import GeneralBoard
from crownhead.bitboard.general.layout import rules_at
from crownhead.bitboard.interface import by_board
from crownhead.bitboard.intrinsics import folded_product, prefetch, words_at
from crownhead.bitboard.jit import inlined
from crownhead.engine.scores import PROVEN
from crownhead.engine.search_state import SearchState

BUCKET = 4
AT_LEAST, AT_MOST = 1 << 7, 1 << 8
NO_MOVE = 127
AGES = 16

_DEPTH = 127
_MOVE_SHIFT, _AGE_SHIFT, _SCORE_SHIFT, _KEY_SHIFT = 9, 16, 20, 36
_SCORE_OFFSET = 1 << 15
_LOW_HALF = (1 << 32) - 1


@inlined
def _english_key(board: Board) -> int:
    # Multiplying by a large odd number mixes each bit upward, and each fold brings the mixed bits down again.
    key = board.own * 0x2545F4914F6CDD1D + board.enemy * 0x5851F42D4C957F2D
    key += (2 * board.kings + board.side) * 0x369DEA0F31A53F85
    key = (key ^ key >> 32 & _LOW_HALF) * 0x6A5D39EAE116586D
    return key ^ key >> 32 & _LOW_HALF


@inlined
def _general_key(board: GeneralBoard) -> int:
    """All games share the table, so the game is part of the key."""
    key = folded_product(2 * rules_at(board.rules).number + board.side + 1, 0x6A5D39EAE116586D)
    key = folded_product(key ^ board.own, 0x2545F4914F6CDD1D)
    key = folded_product(key ^ board.enemy, 0x5851F42D4C957F2D)
    return folded_product(key ^ board.kings, 0x369DEA0F31A53F85)


key_of = by_board(_english_key, _general_key)


@inlined
def _bucket_address(s: SearchState, key: int) -> int:
    address: int = s.table_address + 8 * (key & s.table_mask)
    return address


@inlined
def prepare(s: SearchState, key: int) -> None:
    prefetch(_bucket_address(s, key))


@inlined
def look_up(s: SearchState, key: int) -> int:
    """The position's entry, or one that holds no bound and no move."""
    bucket = words_at(_bucket_address(s, key))
    found = NO_MOVE << _MOVE_SHIFT
    for slot in range(BUCKET):
        entry = bucket[slot]
        found = entry if (entry ^ key) >> _KEY_SHIFT == 0 else found
    return found


@inlined
def store(s: SearchState, key: int, depth: int, bounds: int, place: int, score: int, ply: int) -> None:
    """Replaces the position's own entry, or else the shallowest, counting entries of earlier searches as shallower."""
    bucket = words_at(_bucket_address(s, key))
    victim, least = 0, 2 * _DEPTH
    for slot in range(BUCKET):
        entry = bucket[slot]
        worth = depth_of(entry) - 4 * (s.age - (entry >> _AGE_SHIFT) & AGES - 1)
        worth = -_DEPTH if (entry ^ key) >> _KEY_SHIFT == 0 else worth
        victim, least = slot if worth < least else victim, min(worth, least)
    if least == -_DEPTH and bounds != AT_LEAST | AT_MOST and depth_of(bucket[victim]) > depth + s.pruning.kept_plies:
        return
    # A proof is stored as a distance from this position, not from the root.
    stored = score + (ply if score > PROVEN else -ply if score < -PROVEN else 0) + _SCORE_OFFSET
    fields = stored << _SCORE_SHIFT | s.age << _AGE_SHIFT | min(place, NO_MOVE) << _MOVE_SHIFT | bounds | depth
    bucket[victim] = key >> _KEY_SHIFT << _KEY_SHIFT | fields


@inlined
def depth_of(entry: int) -> int:
    return entry & _DEPTH


@inlined
def place_of(entry: int) -> int:
    return entry >> _MOVE_SHIFT & NO_MOVE


@inlined
def score_of(entry: int, ply: int) -> int:
    score = (entry >> _SCORE_SHIFT & 0xFFFF) - _SCORE_OFFSET
    return score - (ply if score > PROVEN else -ply if score < -PROVEN else 0)
