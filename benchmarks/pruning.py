"""Tunes the search by matches: what each change to a game's `Pruning` is worth, all from the same games.

    python -m benchmarks.pruning russian cutoff_margin=4:12 singular_depth=1000:6 [--games 4000] [--nodes 15000]

In each pair of games, one side has the first or the second value of every setting by lot, and the other side the rest.
So every game counts for every setting. With no settings, the game's own pruning plays that of self-play.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.strength.games import note_path
from crownhead.bitboard.convert import to_board
from crownhead.bitboard.counts import plies_counted
from crownhead.bitboard.interface import AnyBoard, generate_moves, quiet_limit
from crownhead.bitboard.intrinsics import as_int
from crownhead.bitboard.jit import compiled
from crownhead.engine.limits import MAX_DEPTH
from crownhead.engine.pruning import Pruning, pruning_for
from crownhead.engine.root import deepen
from crownhead.engine.scores import PROVEN
from crownhead.engine.search import enter
from crownhead.engine.search_state import NO_LIMIT, ROOT, SearchState
from crownhead.engine.search_thread import SearchThread, new_table
from crownhead.engine.table import AGES, key_of
from crownhead.engine.weights import load_weights
from crownhead.lab.rating import elo_interval, elo_of
from crownhead.rules import Game, Position, Variant

TABLE_BYTES = 1 << 20
LONGEST_GAME = 400
LEAST_LEAD, MOST_LEAD, OPENING_NODES = 15, 70, 1_000
"""Openings are random moves that leave one side this far ahead, since level ones are nearly always drawn."""
WON, DRAWN, AGREED_PLIES = 170, 3, 6
"""A game ends once both sides have scored it so for this long."""


@compiled
def _think(s: SearchState, board: AnyBoard, nodes: int) -> None:
    s.root_count, s.age = generate_moves(board, s.moves[0], as_int(0)), (s.age + 1) % AGES
    for index in range(s.root_count):
        s.root_lines[index, 0], s.root_scores[index] = s.moves[0, index], 0
    s.nodes, s.node_limit = 0, NO_LIMIT
    for depth in range(1, MAX_DEPTH if s.root_count > 1 else 2):
        deepen(s, board, depth, as_int(1))
        s.node_limit = nodes
        if s.nodes >= nodes or abs(s.root_scores[0]) > PROVEN:
            break


@compiled
def _play(first: SearchState, second: SearchState, board: AnyBoard, nodes: int, keys: Any, repetitions: int) -> float:
    """The points of the side that moves first."""
    counts = agreed = 0
    verdict = -1.0
    for ply in range(len(keys)):
        s = second if ply % 2 else first
        s.counts[0], keys[ply] = counts, key_of(board)
        if note_path(s, keys, ply, repetitions) >= repetitions or plies_counted(counts) >= quiet_limit(board):
            break
        _think(s, board, nodes)
        if not s.root_count:
            return float(ply % 2)
        if s.root_count > 1:
            score = -s.root_scores[0] if ply % 2 else s.root_scores[0]
            now = 1 if score >= WON else 0 if score <= -WON else 0.5 if abs(score) <= DRAWN else -1
            verdict, agreed = now, agreed + 1 if now == verdict else 1
            if verdict >= 0 and agreed >= AGREED_PLIES:
                return verdict
        board = enter(s, board, s.root_lines[0, 0], as_int(0))
        counts = s.counts[1]
    return 0.5


class Duel:
    def __init__(self, variant: Variant, weights: Path | None, nodes: int) -> None:
        self.threads = [SearchThread(new_table(TABLE_BYTES), load_weights(weights, variant)) for _ in range(2)]
        self.start, self.nodes = Game.start(Position.start(variant)), nodes

    def share(self, prunings: tuple[Pruning, Pruning], random: Random) -> float:
        """The first one's, of a pair of games from one opening."""
        for thread, pruning in zip(self.threads, prunings, strict=True):
            thread.pruning = pruning
            thread.begin(self.start, [])
        as_first, as_second = self._games(self._opening(random))
        return (as_first + 1 - as_second) / 2

    def _opening(self, random: Random) -> AnyBoard:
        s = self.threads[0].state
        while True:
            position = self.start.position
            for _ in range(random.randrange(5, 12)):
                position = position.play(random.choice(moves)) if (moves := position.legal_moves()) else position
            board = to_board(position)
            s.counts[0], s.keys[ROOT] = 0, key_of(board)
            if any(move.is_capture for move in position.legal_moves()):
                continue
            _think(s, board, OPENING_NODES)
            if s.root_count and LEAST_LEAD <= abs(s.root_scores[0]) <= MOST_LEAD:
                return board

    def _games(self, board: AnyBoard) -> Iterator[float]:
        keys, repetitions = np.zeros(LONGEST_GAME, np.int64), self.start.variant.rules.repetitions
        for first, second in self.threads, self.threads[::-1]:
            first.forget()
            second.forget()
            yield _play(first.state, second.state, board, self.nodes, keys, repetitions)


def _setting(text: str) -> tuple[str, tuple[int, int]]:
    name, values = text.split("=")
    first, _, second = values.partition(":")
    return name, (int(first), int(second or first))


def _report(name: str, shares: list[float]) -> None:
    low, high = elo_interval(shares)
    print(f"{name}: Elo {elo_of(float(np.mean(shares))):+.0f} ({low:+.0f} to {high:+.0f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variant", type=Variant)
    parser.add_argument("settings", nargs="*", type=_setting, help="NAME=FIRST:SECOND, or NAME=VALUE for both sides")
    parser.add_argument("--weights", type=Path, help="in place of the shipped network")
    parser.add_argument("--games", type=int, default=4_000)
    parser.add_argument("--nodes", type=int, default=15_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_intermixed_args()
    duel, random = Duel(options.variant, options.weights, options.nodes), Random(options.seed)
    settings, own, pairs = dict(options.settings), pruning_for(options.variant), range(options.games // 2)
    if not settings:
        _report("Against self-play's", [duel.share((own, Pruning()), random) for _ in pairs])
    shares: dict[str, list[float]] = {name: [] for name, (first, second) in settings.items() if first != second}
    for _ in pairs if shares else ():
        lots = {name: random.randrange(2) for name in settings}
        ours, theirs = (own._replace(**{name: settings[name][lots[name] ^ side] for name in lots}) for side in (0, 1))
        share = duel.share((ours, theirs), random)
        for name, results in shares.items():
            results.append(share if lots[name] else 1 - share)
    for name, results in shares.items():
        _report(f"{name} {settings[name][1]} against {settings[name][0]}", results)


if __name__ == "__main__":
    main()
