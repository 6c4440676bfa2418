"""The English board as compiled code sees it: 35 bits, with a gap after every eighth square.

With Black at the bottom, the bits are::

       34    33    32    31
    30    29    28    27       (26)
       25    24    23    22
    21    20    19    18       (17)
       16    15    14    13
    12    11    10     9        (8)
        7     6     5     4
     3     2     1     0

Every step is then a shift by 4 or 5, and a step off the side lands in a gap. A move is one mask: the squares that it
leaves, reaches and captures. A king's circle ends where it began, so its mask holds the captured squares alone.
"""

from typing import NamedTuple

from crownhead.bitboard.counts import QUIET_PLY
from crownhead.bitboard.intrinsics import lowest_index, reverse_bits
from crownhead.bitboard.jit import inlined
from crownhead.rules.game import QUIET_PLY_LIMIT

BLACK, WHITE = 0, 1
BITS = 35
PLAYABLE = (1 << BITS) - 1 ^ (1 << 8 | 1 << 17 | 1 << 26)
ROWS = tuple(0b1111 << 4 * row + row // 2 for row in range(8))
"""From Black's back row to White's."""
BACK_ROWS = ROWS[0] | ROWS[7]

_AROUND_4, _AROUND_5 = (
    sum(1 << 16 + bit for bit in (-along, 2 * along, across, -across, along + across, along - across))
    for along, across in ((4, 5), (5, 4))
)
"""By diagonal: the six squares that touch a step whose lower square is bit 16."""


class Board(NamedTuple):
    """``own`` are the pieces of ``side``, which is to move. Black's men move toward higher bits."""

    own: int
    enemy: int
    kings: int
    side: int


@inlined
def play(board: Board, move: int) -> Board:
    own, enemy, kings, side = board
    travel = move & ~enemy
    crowned = travel & ~own & (PLAYABLE if travel & kings else BACK_ROWS)
    return Board(enemy & ~move, own ^ travel, kings & ~move | crowned, side ^ 1)


@inlined
def victims_of(board: Board, move: int) -> int:
    return move & board.enemy


@inlined
def step_of(board: Board, move: int) -> int:
    """By its lower square, diagonal and direction."""
    lower = lowest_index(move)
    return 4 * lower + (move >> lower + 4 & 2) + (board.own >> lower & 1)


@inlined
def surroundings_of(board: Board, move: int) -> tuple[int, int]:
    lower = lowest_index(move)
    around, empty = _AROUND_5 if move >> lower + 5 else _AROUND_4, PLAYABLE ^ board.own ^ board.enemy
    return board.enemy << 16 >> lower & around, empty << 16 >> lower & around


@inlined
def routes_of(_board: Board, _move: int) -> int:
    return 1


@inlined
def may_decline(_board: Board) -> bool:
    return False


@inlined
def count_on(board: Board, move: int, _child: Board, counts: int) -> int:
    """A king's step is the only move that leaves the 40-move count running."""
    return counts + QUIET_PLY if move & board.enemy == 0 and move & board.kings != 0 else 0


@inlined
def quiet_limit(_board: Board) -> int:
    return QUIET_PLY_LIMIT


@inlined
def rotate(bits: int) -> int:
    """The same squares as the other player sees them."""
    return reverse_bits(bits) >> 64 - BITS & PLAYABLE


@inlined
def spread(mask: int) -> int:
    """From the rules' 32-bit mask to the 35-bit board."""
    return mask & 0xFF | (mask & 0xFF00) << 1 | (mask & 0xFF0000) << 2 | (mask & 0xFF000000) << 3


@inlined
def squeeze(bits: int) -> int:
    """From the 35-bit board to the rules' 32-bit mask."""
    return bits & 0xFF | bits >> 1 & 0xFF00 | bits >> 2 & 0xFF0000 | bits >> 3 & 0xFF000000
