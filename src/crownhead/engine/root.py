"""The search at the root: one more depth for the best few moves."""

from crownhead.bitboard.interface import AnyBoard
from crownhead.bitboard.intrinsics import as_int
from crownhead.bitboard.jit import compiled, inlined, pasted
from crownhead.engine.scores import PROVEN, WIN
from crownhead.engine.search import continue_line, enter, is_stopped, search
from crownhead.engine.search_state import SearchState

_WINDOW = 6
_NARROW_FROM_DEPTH = 4
_FULLY_SEARCHED_MOVES = 2


@compiled
def deepen(s: SearchState, board: AnyBoard, depth: int, lines: int) -> None:
    """Gives the first ``lines`` root moves exact scores. If it is stopped, what it has already found is kept."""
    for rank in range(min(lines, s.root_count)):
        expected = s.root_scores[rank]
        width = _WINDOW + abs(expected) // 8 if depth >= _NARROW_FROM_DEPTH and abs(expected) < PROVEN else 2 * WIN
        alpha, beta = max(expected - width, -WIN), min(expected + width, WIN)
        while not is_stopped(s):
            score = _choose(s, board, rank, alpha, beta, depth)
            if alpha < score < beta:
                break
            width *= 2
            alpha, beta = (max(score - width, -WIN), beta) if score <= alpha else (alpha, min(score + width, WIN))


@pasted
def _choose(s: SearchState, board: AnyBoard, rank: int, alpha: int, beta: int, depth: int) -> int:
    """Brings the best of the moves from ``rank`` on to that rank, and returns its score."""
    best, ply = -WIN, as_int(1)
    for index in range(rank, s.root_count):
        child = enter(s, board, s.root_lines[index, 0], ply - 1)
        score, nodes = alpha + 1, s.nodes
        if s.selective and depth > 2 and index - rank >= _FULLY_SEARCHED_MOVES:
            score = -search(s, child, -alpha - 1, -alpha, depth - 2, ply)
        if score > alpha and index > rank:
            score = -search(s, child, -alpha - 1, -alpha, depth - 1, ply)
        if score > alpha:
            s.lines[ply, 0] = 0
            score = -search(s, child, -beta, -alpha, depth - 1, ply)
        s.rival_nodes += s.nodes - nodes if index else 0
        if is_stopped(s):
            break
        best = max(best, score)
        if score > alpha:
            _promote(s, index, rank, score, score < beta or index > rank)
            alpha = score
            if score >= beta:
                break
    return best


@inlined
def _promote(s: SearchState, index: int, rank: int, score: int, has_new_line: bool) -> None:
    move = s.root_lines[index, 0]
    for later in range(index, rank, -1):
        s.root_scores[later] = s.root_scores[later - 1]
        s.root_lines[later, 0] = s.root_lines[later - 1, 0]
        continue_line(s.root_lines[later], s.root_lines[later - 1, 1:])
    s.root_scores[rank], s.root_lines[rank, 0] = score, move
    if has_new_line:
        continue_line(s.root_lines[rank], s.lines[1])
