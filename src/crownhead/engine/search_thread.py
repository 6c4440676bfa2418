"""One thread's search, driven from Python a depth at a time."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from crownhead.bitboard.convert import has_own_board, to_board, to_move, to_word
from crownhead.bitboard.counts import counts_of
from crownhead.bitboard.interface import MAX_MOVES
from crownhead.endgame.directory import Directory
from crownhead.endgame.lone_king import shipped_table
from crownhead.engine.general_heuristic import features_of
from crownhead.engine.pruning import Pruning, pruning_for
from crownhead.engine.request import Line
from crownhead.engine.root import deepen
from crownhead.engine.search_state import NO_LIMIT, ROOT, new_search_state
from crownhead.engine.table import AGES, BUCKET, key_of
from crownhead.engine.weights import NETWORK_FOR, Weights, copy_network, phases_of
from crownhead.rules import Game, Move

_BUCKET_BYTES = 8 * BUCKET


def new_table(size: int) -> NDArray[np.int64]:
    """An empty hash table of ``size`` bytes, a power of two. No bucket straddles two cache lines."""
    memory = np.zeros(size + _BUCKET_BYTES, np.uint8)
    start = -memory.ctypes.data % _BUCKET_BYTES
    return memory[start : start + size].view(np.int64)


class SearchThread:
    """Without weights it uses the hand-set evaluation. If not ``selective``, every move is searched to full depth."""

    def __init__(
        self, table: NDArray[np.int64], weights: Weights | None, selective: bool = True, pruning: Pruning | None = None
    ) -> None:
        """``pruning`` takes the place of each game's own."""
        self._table, self.pruning = table, pruning
        self._weights: Weights | None = None
        self.state = s = new_search_state()
        s.table_address, s.table_mask, s.selective = table.ctypes.data, len(table) - BUCKET, selective
        if weights is not None:
            self.use(weights)

    def use(self, weights: Weights) -> None:
        """Evaluates with these from now on. They must be for the game of the next search."""
        if weights is self._weights:
            return
        s, self._weights = self.state, weights
        for place, network in enumerate(weights):
            copy_network(network, s["networks"][place])
            s["sums"][place], s["summed"][place] = network["input_biases"], 0
        s.learned, s.phases[:], s.network_for[:] = True, phases_of(weights), NETWORK_FOR if len(weights) > 1 else 0

    def forget(self) -> None:
        """Clears what earlier searches have left, in the shared hash table too."""
        self._table[:] = self.state.history[:] = self.state.replies[:] = self.state.patterns[:] = 0

    def begin(
        self, game: Game, moves: Sequence[Move], age: int = 0, endgames: Directory | None = None, tables: bool = False
    ) -> None:
        """Prepares to choose among ``moves``, which are tried in this order at first.

        English has only the ``endgames`` that it is given. The other games have their own small ``tables``, if asked.
        """
        s = self.state
        self._position, self._board = game.position, to_board(game.position)
        s["nodes"], s["rival_nodes"], s["node_limit"], s["age"] = 0, 0, NO_LIMIT, age % AGES
        s["endgames"][:] = 0 if endgames is None else endgames
        s["counts"][0] = counts_of(game)
        s["lone_king_table"], s["pruning"] = 0, self.pruning or pruning_for(game.variant)
        if not has_own_board(game.variant):
            s["features"] = features_of(game.variant)
            s["lone_king_table"] = shipped_table(game.variant).ctypes.data if tables else 0
        # An earlier position of the game is a draw to return to only if standing once more would end the game.
        times_seen, enough = Counter(game.recent), game.variant.rules.repetitions - 1
        for back, position in enumerate(reversed(game.recent)):
            s["keys"][ROOT - back] = key_of(to_board(position)) if back == 0 or times_seen[position] >= enough else 0
        words = list(dict.fromkeys(to_word(game.position, move) for move in moves))[:MAX_MOVES]
        s["root_count"], s["root_scores"][:], s["root_lines"][:, :2] = len(words), 0, 0
        s["root_lines"][: len(words), 0] = words

    @property
    def nodes(self) -> int:
        return int(self.state["nodes"])

    @property
    def rival_share(self) -> float:
        """Of the nodes, those that went on moves other than the best at the time."""
        return int(self.state["rival_nodes"]) / max(self.nodes, 1)

    def stop_at(self, nodes: int) -> None:
        """May be called from another thread: a limit of 0 stops the search at once."""
        self.state["node_limit"] = nodes

    def deepen(self, depth: int, lines: int) -> bool:
        """Whether the depth was finished."""
        deepen(self.state, self._board, depth, min(lines, MAX_MOVES))
        return bool(self.state["nodes"] < self.state["node_limit"])

    def found(self, count: int) -> list[tuple[int, list[int]]]:
        """The best root moves as they stand, each as its score and the words of its line. Cheap, unlike ``line``."""
        s, count = self.state, min(count, self.state["root_count"])
        pairs = zip(s["root_scores"][:count].tolist(), s["root_lines"][:count].tolist(), strict=True)
        return sorted(pairs, key=lambda pair: -pair[0])

    def line(self, score: int, words: list[int]) -> Line:
        moves, position = [], self._position
        for word in words:
            move = to_move(position, word)
            if move is None:
                break
            moves.append(move)
            position = position.play(move)
        return Line(tuple(moves), score)
