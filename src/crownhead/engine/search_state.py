"""All that one thread of the search reads and writes, as one record, so that compiled code passes a single pointer."""

from typing import Any, TypeAlias

import numpy as np

from crownhead.bitboard.interface import MAX_MOVES, STEPS
from crownhead.endgame.directory import DIRECTORY_LENGTH
from crownhead.engine.general_heuristic import FEATURES
from crownhead.engine.pruning import PRUNING
from crownhead.engine.weights import KINDS, MOST_PIECES, MOST_SQUARES, NETWORK_FOR, SPECIALISTS, WIDTH, network_type
from crownhead.rules.variants import Variant

MAX_PLY = 127
ROOT = max(variant.rules.quiet_plies for variant in Variant)
"""The root's place in ``keys``. The game's earlier positions stand before it."""

CACHED_EVALUATIONS = 1 << 15
PATTERNS = 1 << 14
NO_LIMIT = 1 << 62

_HUGE_PAGE = 1 << 21

SEARCH_STATE = np.dtype(
    [
        # The evaluation. For each network and side to move: the last board evaluated, and its first layer's sums.
        ("networks", network_type(MOST_SQUARES), (1 + SPECIALISTS,)),
        ("sums", np.int16, (1 + SPECIALISTS, 2, WIDTH)),
        ("summed", np.int64, (1 + SPECIALISTS, 2, KINDS)),
        ("evaluations", np.int64, (CACHED_EVALUATIONS,)),
        ("phases", np.uint8, (MOST_PIECES + 1,)),
        ("network_for", np.uint8, NETWORK_FOR.shape),
        ("features", FEATURES),
        # What to do. Another thread stops the search by setting node_limit to 0.
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("learned", np.bool_),
        ("selective", np.bool_),
        ("pruning", PRUNING),
        ("table_address", np.int64),
        ("table_mask", np.int64),
        ("age", np.int64),
        ("lone_king_table", np.int64),
        ("endgames", np.int64, (DIRECTORY_LENGTH,)),
        # The path from the root, by ply.
        ("keys", np.int64, (ROOT + MAX_PLY + 1,)),
        ("counts", np.int64, (MAX_PLY + 1,)),
        ("steps", np.uint8, (MAX_PLY + 1,)),
        ("moves", np.int64, (MAX_PLY + 1, MAX_MOVES)),
        ("ranks", np.int32, (MAX_PLY + 1, MAX_MOVES)),
        ("lines", np.int64, (MAX_PLY + 1, MAX_PLY + 1)),
        # How well steps have done for each side: each by itself, in reply to each step, and by their surroundings.
        ("history", np.int16, (2, STEPS)),
        ("replies", np.int16, (2, STEPS, STEPS)),
        ("patterns", np.int16, (PATTERNS,)),
        # The root's moves, best first, each with its score and its line. A line begins with its move and ends with 0.
        ("root_count", np.int64),
        ("rival_nodes", np.int64),  # All that went on moves after the first.
        ("root_scores", np.int64, (MAX_MOVES,)),
        ("root_lines", np.int64, (MAX_MOVES, MAX_PLY + 1)),
    ],
    align=True,
)

SearchState: TypeAlias = Any
"""A SEARCH_STATE record, whose fields are attributes."""


def new_search_state() -> SearchState:
    """NumPy asks for huge pages for so large an array, and the search is faster with all of this in them."""
    memory = np.zeros(SEARCH_STATE.itemsize + 2 * _HUGE_PAGE, np.uint8)
    start = -memory.ctypes.data % _HUGE_PAGE
    return memory[start : start + SEARCH_STATE.itemsize].view(SEARCH_STATE, np.recarray)[0]
