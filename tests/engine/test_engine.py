from random import Random
from threading import Event, active_count

import pytest

from crownhead.endgame.perfect import rank_moves
from crownhead.engine import Level, Limits, Request, winning_chances
from crownhead.engine.book import shipped_book
from crownhead.engine.novice import OPENING_BLUR, OPENING_PLIES
from crownhead.rules import Game, Position, Side

START = Game.start()


def test_each_depth_is_reported_with_a_legal_line(engine):
    reports = []
    result = engine.think(Request(START, limits=Limits(depth=8), book=False), reports.append)
    assert [report.depth for report in reports] == list(range(1, 9))
    assert result.lines == reports[-1].lines
    assert Game.from_moves(result.line).ply >= 8


def test_several_lines_are_different_moves_from_best_to_worst(engine):
    lines = engine.think(Request(START, limits=Limits(nodes=50_000), lines=3)).lines
    assert len({line.moves[0] for line in lines}) == 3
    assert lines[0].score >= lines[1].score >= lines[2].score


def test_the_node_limit_is_kept(engine):
    assert 20_000 <= engine.think(Request(START, limits=Limits(nodes=20_000), book=False)).nodes < 20_500


@pytest.mark.parametrize("threads", [1, 3])
def test_stop_ends_a_search_that_has_no_limit(engine, threads):
    stop = Event()
    request = Request(START, limits=Limits(), book=False, threads=threads)
    result = engine.think(request, lambda report: report.depth == 9 and stop.set(), stop)
    assert 9 <= result.depth < 60
    assert result.move in START.legal_moves()


def test_a_search_with_no_time_still_gives_a_move(engine):
    assert engine.think(Request(START, limits=Limits(seconds=1e-9), book=False)).move in START.legal_moves()


def test_a_failing_report_stops_the_search(engine):
    with pytest.raises(ZeroDivisionError):
        engine.think(Request(START, limits=Limits(), book=False), lambda _: 1 / 0)


def test_searches_share_their_threads(engine):
    before = active_count()
    for _ in range(100):
        engine.think(Request(START, limits=Limits(depth=3), book=False))
    assert active_count() < before + 10


def test_a_search_can_be_repeated_exactly(engine):
    results = []
    for _ in range(2):
        engine.forget()
        results.append(engine.think(Request(START, limits=Limits(nodes=30_000), book=False, seed=5)))
    assert (results[0].lines, results[0].nodes) == (results[1].lines, results[1].nodes)


def test_a_forced_move_is_not_pondered(engine):
    result = engine.think(Request(Game.from_moves(["11-15", "22-18"]), book=False))
    assert (str(result.move), result.nodes < 10_000) == ("15x22", True)


def test_a_finished_game_is_refused(engine):
    with pytest.raises(ValueError, match="game is over"):
        engine.think(Request(Game.start(Position.from_fen("W:W:BK2"))))


@pytest.mark.parametrize(("level", "plies"), [(Level.EASY, 2), (Level.MEDIUM, 4), (Level.HARD, 7)])
def test_a_lower_level_looks_only_as_far_as_its_definition(engine, level, plies):
    assert engine.think(Request(START, level, Limits(depth=20))).depth == plies


@pytest.mark.parametrize("level", Level)
def test_every_level_varies_its_opening(engine, level):
    openings = set()
    for seed in range(12):
        game = START
        for ply in range(2 if level is Level.EXPERT else 6):
            game = game.play(engine.think(Request(game, level, seed=10 * seed + ply)).move)
        openings.add(game.moves)
    assert len(openings) >= 4


def test_hard_makes_no_deliberate_mistake(engine):
    random, game = Random(0), START
    while not game.outcome and game.ply < 30:
        result = engine.think(Request(game, Level.HARD, lines=99, seed=game.ply))
        slack = 0 if game.ply >= OPENING_PLIES else 5 * OPENING_BLUR
        assert result.score >= max(line.score for line in result.lines) - slack
        game = game.play(random.choice(game.legal_moves()))


def test_the_book_answers_without_searching_and_only_when_asked(engine):
    result = engine.think(Request(START))
    assert (result.nodes, result.move in shipped_book()[START.position]) == (0, True)
    assert engine.think(Request(START, limits=Limits(depth=3), book=False)).depth == 3


def test_expert_wins_two_kings_against_one_in_the_tables_distance(engine):
    game = Game.start(Position.from_fen("B:WK32:BK1,K2"))
    plies = engine.endgames.probe(game.position).plies
    assert engine.think(Request(game)).lines[0].proven_plies == plies
    while not game.outcome:
        game = game.play(engine.think(Request(game)).move)
    assert (game.outcome.winner, game.ply) == (Side.BLACK, plies)


def test_without_the_tables_their_verdicts_are_not_used(engine):
    game = Game.start(Position.from_fen("B:WK32:BK1,K2"))
    assert engine.think(Request(game, limits=Limits(depth=6), endgames=False)).lines[0].proven_plies is None


@pytest.mark.parametrize("fen", ["B:WK32:BK1,K2", "B:WK1:BK29,K30,K4"])
def test_hard_hunts_down_a_lone_king_that_defends_perfectly(engine, fen):
    game = Game.start(Position.from_fen(fen))
    while not game.outcome:
        if game.position.turn is Side.BLACK:
            game = game.play(engine.think(Request(game, Level.HARD, seed=game.ply)).move)
        else:
            game = game.play(rank_moves(engine.endgames, game)[0].move)
    assert game.outcome.winner is Side.BLACK


def test_winning_chances_are_even_at_zero_and_add_up_to_one():
    assert [winning_chances(score) for score in (-30_000, 0, 30_000)] == [0, 0.5, 1]
    assert winning_chances(70) + winning_chances(-70) == pytest.approx(1)


@pytest.mark.parametrize(
    "limit", [{"depth": 0}, {"depth": 100}, {"nodes": 0}, {"seconds": 0}, {"seconds": float("nan")}]
)
def test_impossible_limits_are_refused(limit):
    with pytest.raises(ValueError, match="must be"):
        Limits(**limit)
