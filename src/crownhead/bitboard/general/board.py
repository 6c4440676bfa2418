"""The general board and its moves.

A move is one word. From the lowest bit: a step's direction (2 bits), the square reached (6), the square left (6),
whether the piece moves as a king (1), the victims (20), and how many other routes have the same result. The victims
have a bit for each enemy piece, lowest first, since a mask of the board would leave no room for the rest.

A word may have its top bit set, so squares are moved by ``rotate_left`` and never by ``>>``.
"""

from typing import NamedTuple

from crownhead.bitboard.general.layout import Rules, rules_at
from crownhead.bitboard.intrinsics import highest_index, lowest_index, rotate_left
from crownhead.bitboard.jit import inlined

TARGET_SHIFT, ORIGIN_SHIFT, VICTIMS_SHIFT, ROUTES_SHIFT = 2, 8, 15, 35
AS_KING = 1 << 14
VICTIMS = (1 << ROUTES_SHIFT) - (1 << VICTIMS_SHIFT)
RESULT = (1 << ROUTES_SHIFT) - 1
"""The bits that say what a move does."""

_TOP_BIT = -(1 << 63)


class GeneralBoard(NamedTuple):
    """``own`` are the pieces of ``side``, which is to move. ``rules`` is the address of the game's record."""

    own: int
    enemy: int
    kings: int
    side: int
    rules: int


@inlined
def victims_of(board: GeneralBoard, move: int) -> int:
    chosen, others, victims = (move & VICTIMS) >> VICTIMS_SHIFT, board.enemy, 0
    while chosen:
        piece = others & -others
        others ^= piece
        victims |= piece & -(chosen & 1)
        chosen >>= 1
    return victims


@inlined
def play(board: GeneralBoard, move: int) -> GeneralBoard:
    own, enemy, kings, side, rules = board
    origin, target, victims = (
        1 << (move >> ORIGIN_SHIFT & 63),
        1 << (move >> TARGET_SHIFT & 63),
        victims_of(board, move),
    )
    crowned = target if move & AS_KING else target & rules_at(rules).far_rows[side & 1]
    return GeneralBoard(enemy ^ victims, own ^ origin | target, kings & ~(origin | victims) | crowned, side ^ 1, rules)


@inlined
def step_of(_board: GeneralBoard, move: int) -> int:
    return move & (1 << ORIGIN_SHIFT) - 1


@inlined
def routes_of(_board: GeneralBoard, move: int) -> int:
    return 1 + (move >> ROUTES_SHIFT)


@inlined
def may_decline(board: GeneralBoard) -> bool:
    return not rules_at(board.rules).must_capture


@inlined
def empty_squares(board: GeneralBoard) -> int:
    squares: int = rules_at(board.rules).squares
    return squares ^ board.own ^ board.enemy


@inlined
def surroundings_of(board: GeneralBoard, move: int) -> tuple[int, int]:
    turn, around = -(move >> TARGET_SHIFT), rules_at(board.rules).around[move & 3]
    return rotate_left(board.enemy, turn) & around, rotate_left(empty_squares(board), turn) & around


@inlined
def stepped(rules: Rules, bits: int, kind: int, direction: int) -> int:
    """Where one step in a direction takes pieces of a kind, if they may go that way."""
    return rotate_left(bits & rules.steps_from[kind & 3, direction & 3], rules.turns[direction & 3])


@inlined
def sight(rules: Rules, at: int, direction: int, empty: int) -> int:
    """The squares from ``at`` in a direction, up to and including the first that is not empty."""
    ray: int = rules.rays[at & 63, direction & 3]
    # No ray leads on from the word's last bit, so that stands in where nothing blocks.
    blocker = lowest_index(ray & ~empty | _TOP_BIT) if direction < 2 else highest_index(ray & ~empty | 1)
    hidden: int = rules.rays[blocker & 63, direction & 3]
    return ray ^ hidden
