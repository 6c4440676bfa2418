"""The principal-variation search below the root."""

import numpy as np

from crownhead.bitboard.counts import plies_counted, quiet_plies
from crownhead.bitboard.interface import (
    MAX_MOVES,
    AnyBoard,
    can_step,
    count_on,
    generate_moves,
    is_threatened,
    jumpers,
    may_decline,
    play,
    quiet_limit,
    step_of,
    victims_of,
)
from crownhead.bitboard.intrinsics import as_int
from crownhead.bitboard.jit import compiled, inlined
from crownhead.bitboard.movegen import Moves
from crownhead.engine import table
from crownhead.engine.evaluation import expect_evaluation
from crownhead.engine.ordering import GREATEST_MERIT, learn_from_cutoff, merit, next_place, rank_moves
from crownhead.engine.pruning import PLY
from crownhead.engine.quiescence import NOT_PROVEN, endgame_score, quiesce, static_score
from crownhead.engine.scores import PROVEN, WIN
from crownhead.engine.search_state import MAX_PLY, ROOT, SearchState

_LOGARITHMS = np.log(np.maximum(np.arange(MAX_MOVES), 1))
_LATENESS_BITS = 10
_LATENESS = (np.outer(_LOGARITHMS[: MAX_PLY + 1], _LOGARITHMS) * (1 << _LATENESS_BITS)).astype(np.uint16)
"""By depth, and by how many moves have been tried."""


@inlined
def enter(s: SearchState, board: AnyBoard, move: int, ply: int) -> AnyBoard:
    """Plays a move, and notes on the path what the next ply must know of it."""
    child, next_ply = play(board, move), np.uint64(ply + 1)
    s.keys[np.uint64(ROOT + ply + 1)] = key = table.key_of(child)
    expect_evaluation(s, key)
    table.prepare(s, key)
    s.counts[next_ply] = count_on(board, move, child, s.counts[np.uint64(ply)])
    s.steps[next_ply] = step_of(board, move)
    return child


@inlined
def is_stopped(s: SearchState) -> bool:
    """Once true, it stays so, and every score that is still being returned is meaningless."""
    stopped: bool = s.nodes >= s.node_limit
    return stopped


@inlined
def _is_drawn(s: SearchState, board: AnyBoard, key: int, ply: int, counts: int) -> bool:
    """A position that recurs on the path counts as drawn at once, as whoever gains by that can repeat it again."""
    if plies_counted(counts) >= quiet_limit(board):
        return can_step(board) or jumpers(board) != 0
    for back in range(4, quiet_plies(counts) + 1, 2):  # noqa: SIM110 (Numba has no generator expressions)
        if s.keys[np.uint64(ROOT + ply - back)] == key:
            return True
    return False


@inlined
def _settles(board: AnyBoard, entry: int, score: int, beta: int, depth: int, counts: int, ply: int) -> bool:
    """Whether a hash entry decides a null-window search. It knows nothing of the counts, which may interfere."""
    reach = WIN - abs(score) - ply if abs(score) > PROVEN and counts else depth
    bound = table.AT_LEAST if score >= beta else table.AT_MOST
    return table.depth_of(entry) >= depth and entry & bound != 0 and plies_counted(counts) + reach < quiet_limit(board)


@inlined
def _is_promising(entry: int, score: int, depth: int) -> bool:
    """Whether a hash entry's move has earned its score in a search nearly as deep."""
    return entry & table.AT_LEAST != 0 and table.depth_of(entry) >= depth - 3 and abs(score) < PROVEN


@inlined
def _margin(points: int, growth: int, depth: int) -> int:
    return points + (growth * depth >> 2)


@inlined
def _reduction(s: SearchState, child: AnyBoard, depth: int, ply: int, tried: int, is_principal: bool) -> int:
    """How many plies less a step is searched at first."""
    if depth < 2 or not tried:
        return 0
    p, lateness = s.pruning, as_int(_LATENESS[np.uint64(depth), np.uint64(tried)])
    parts: int = p.reduction + (p.reduction_growth * lateness >> _LATENESS_BITS) - p.principal_relief * is_principal
    parts -= p.history_relief * merit(s, child.side ^ 1, ply) // GREATEST_MERIT
    if parts >= PLY and jumpers(child):
        parts += p.offer_reduction
    return max(parts, 0) // PLY


@inlined
def continue_line(line: Moves, rest: Moves) -> None:
    """Puts ``rest`` after the line's first move."""
    for index in range(MAX_PLY):
        line[index + 1] = rest[index]
        if not rest[index]:
            break


@compiled
def search(s: SearchState, board: AnyBoard, alpha: int, beta: int, depth: int, ply: int) -> int:
    """The score of a position that ``enter`` has reached. Outside the window it is only a bound."""
    ply &= MAX_PLY  # Tells the compiler that it is not negative, which makes indexing cheaper.
    key, counts = s.keys[ROOT + ply], s.counts[ply]
    is_principal = beta - alpha > 1
    if is_principal:
        s.lines[ply, 0] = 0
    if counts and _is_drawn(s, board, key, ply, counts):
        s.nodes += 1
        return 0
    can_capture = jumpers(board) != 0
    must_capture = can_capture and not may_decline(board)
    # At the horizon a threat gets one ply to be answered, and the principal line is followed to its last capture.
    must_answer = depth == 0 and s.selective and not must_capture and is_threatened(board)
    if ply == MAX_PLY or (depth <= 0 and not must_answer and not (is_principal and must_capture)):
        return quiesce(s, board, alpha, beta, ply, counts)
    s.nodes += 1
    depth = 1 if must_answer else max(depth, 0)
    proven = endgame_score(s, board, ply, counts)
    # The principal line is followed on through a lone king's table, which cannot see the counts that begin on the way.
    if proven != NOT_PROVEN and not (is_principal and s.lone_king_table):
        return proven
    if alpha >= WIN - ply - 1:
        return alpha

    # The evaluation comes before the hash table, whose memory takes about as long to arrive.
    may_prune = s.selective and not is_principal and not can_capture and abs(beta) < PROVEN and can_step(board)
    estimate = static_score(s, board, key, counts) if may_prune else 0
    entry = table.look_up(s, key)
    known = table.score_of(entry, ply)
    if not is_principal and _settles(board, entry, known, beta, depth, counts, ply):
        return known
    p = s.pruning
    if may_prune and depth <= p.cutoff_depth and estimate >= beta + _margin(p.cutoff_margin, p.cutoff_growth, depth):
        return (estimate + beta) // 2
    at_best: int = estimate + p.futile_margin
    if may_prune and depth == 1 and at_best < alpha and not is_threatened(board):
        return at_best
    if may_prune and depth >= p.trial_depth and estimate >= beta:
        # If a much shallower search clears beta by a margin, the full one very probably clears beta.
        margin = _margin(p.trial_margin, p.trial_growth, depth)
        score = search(s, board, beta + margin - 1, beta + margin, depth // 2 - 1, ply)
        if score >= beta + margin:
            return score if score > PROVEN else score - margin

    count = generate_moves(board, s.moves[ply], as_int(0))
    if not count:
        return ply - WIN
    next_depth = depth - 1
    if must_answer:
        next_depth = -1
    elif s.selective and count == 1:
        next_depth = depth
    elif may_prune and depth > 1 and estimate + _margin(p.hopeless_margin, p.hopeless_growth, depth) < alpha:
        next_depth = depth - 2

    best, best_place, bounds = -WIN, table.place_of(entry), table.AT_MOST
    is_singular = False
    if s.selective and depth >= p.singular_depth and count > max(best_place, 1) and _is_promising(entry, known, depth):
        # The hash table's move is searched further if no other comes near it in a search of half the depth.
        bar, rival, shallow = known - _margin(p.singular_margin, p.singular_growth, depth), -WIN, (depth - 1) // 2
        rank_moves(s, board, ply, count, best_place)
        next_place(s, ply, count)
        for tried in range(count - 1):
            child = enter(s, board, s.moves[ply, next_place(s, ply, count)], ply)
            reduction = 0 if can_capture else _reduction(s, child, shallow, ply, tried, False)
            rival = -search(s, child, -bar, 1 - bar, shallow - 1 - reduction, ply + 1)
            if reduction and rival >= bar:
                rival = -search(s, child, -bar, 1 - bar, shallow - 1, ply + 1)
            if rival >= bar:
                break
        if rival >= bar >= beta and not is_principal:
            return bar  # Two moves would do.
        is_singular = rival < bar
    rank_moves(s, board, ply, count, best_place)
    for tried in range(count):
        if may_prune and not must_answer and tried >= p.steps_tried + depth * depth - 1 and best > -PROVEN:
            break
        place = next_place(s, ply, count)
        move = s.moves[ply, place]
        child = enter(s, board, move, ply)
        score = alpha + 1
        is_capture = must_capture or (can_capture and victims_of(board, move) != 0)
        reduction = _reduction(s, child, depth, ply, tried, is_principal) if s.selective and not is_capture else 0
        full_depth = next_depth + (is_singular and not tried)
        if reduction:
            score = -search(s, child, -alpha - 1, -alpha, next_depth - reduction, ply + 1)
        if score > alpha and (tried or not is_principal):
            score = -search(s, child, -alpha - 1, -alpha, full_depth, ply + 1)
        if score > alpha and is_principal and (score < beta or not tried):
            s.lines[ply + 1, 0] = 0
            score = -search(s, child, -beta, -alpha, full_depth, ply + 1)
        if is_stopped(s):
            return 0
        best = max(best, score)
        if score >= beta:
            best_place, bounds = place, table.AT_LEAST
            if not is_capture:
                learn_from_cutoff(s, board, ply, count, place, depth)
            break
        if score > alpha:
            alpha, best_place, bounds = score, place, table.AT_LEAST | table.AT_MOST
            s.lines[ply, 0] = move
            continue_line(s.lines[ply], s.lines[ply + 1])
    table.store(s, key, depth, bounds, best_place, best, ply)
    return best
