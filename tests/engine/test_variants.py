"""The search and the evaluation in the games of the general board."""

from random import Random

import pytest

from crownhead.bitboard.convert import to_board
from crownhead.engine import Level, Limits, Request, winning_chances
from crownhead.engine.general_heuristic import features_of, general_score
from crownhead.engine.scores import WIN
from crownhead.rules import DEFAULT_VARIANT, Game, Position, Reason, Side, Variant
from crownhead.rules.squares import mask_of, squares_in
from tests.bitboard.positions import scattered

OTHERS = [variant for variant in Variant if variant is not DEFAULT_VARIANT]


def start(fen, variant):
    return Game.start(Position.from_fen(fen, variant))


def think(engine, game, nodes=30_000, **options):
    engine.forget()
    return engine.think(Request(game, limits=Limits(nodes=nodes), book=False, seed=0, **options))


def evaluation(position):
    return general_score(features_of(position.variant), to_board(position))


def minimax(game, depth, ply):
    """The definition of a lower level's score while no count runs, by the rules alone."""
    if game.outcome:
        return 0 if game.outcome.winner is None else ply - WIN
    moves, scores = game.legal_moves(), []
    if depth <= 0:
        scores = [] if all(move.is_capture for move in moves) else [evaluation(game.position)]
        moves = [move for move in moves if move.is_capture]
    return max(scores + [-minimax(game.play(move), depth - 1, ply + 1) for move in moves])


@pytest.mark.parametrize("variant", OTHERS)
def test_two_plies_score_each_move_as_plain_minimax_does(engine, variant):
    random, game = Random(1), Game.start(Position.start(variant))
    for _ in range(14):
        game = game.play(random.choice(game.legal_moves()))
        lines = engine.think(Request(game, Level.HARD, Limits(depth=2), lines=999)).lines
        expected = {game.position.play(move): -minimax(game.play(move), 1, 1) for move in game.legal_moves()}
        assert {game.position.play(line.moves[0]): line.score for line in lines} == expected


@pytest.mark.parametrize("variant", OTHERS)
def test_expert_beats_easy(engine, variant):
    engine.forget()
    game = Game.start(Position.start(variant))
    while not game.outcome:
        level = Level.EASY if game.ply % 2 else Level.EXPERT
        game = game.play(engine.think(Request(game, level, Limits(nodes=10_000), seed=game.ply)).move)
    assert game.outcome.winner is variant.rules.first


@pytest.mark.parametrize("variant", OTHERS)
def test_a_proven_line_really_ends_the_game_in_that_many_plies(engine, variant):
    random, proofs = Random(0), 0
    while proofs < 8:
        game = Game.start(scattered(variant, random, most=4))
        line = None if game.outcome else engine.think(Request(game, Level.MEDIUM)).lines[0]
        if line and line.proven_plies and line.proven_plies <= 4:
            end, proofs = Game.from_moves(line.moves, game.position), proofs + 1
            assert (end.ply, end.outcome.winner is game.position.turn) == (line.proven_plies, line.score > 0)


@pytest.mark.parametrize("level", Level)
def test_every_level_varies_its_opening(engine, level):
    openings = set()
    for seed in range(12):
        game = Game.start(Position.start("international"))
        for ply in range(6):
            game = game.play(engine.think(Request(game, level, Limits(nodes=20_000), seed=10 * seed + ply)).move)
        openings.add(game.moves)
    assert len(openings) >= 4


def test_the_english_tables_are_not_used_for_its_neighbours(engine):
    for game in start("B:WK32:BK1,2", "english-optional"), start("B:WK32:BK1,K2", "pool"):
        result = engine.think(Request(game, limits=Limits(depth=3)))
        assert (result.depth, result.lines[0].proven_plies) == (3, None)


def test_a_capture_that_loses_is_declined_where_it_may_be(engine):
    game = start("B:W14,21,22,25,26,30:B9,6,1,2,12,4", "english-optional")
    moves = {str(line.moves[0]): line.score for line in think(engine, game, lines=99).lines}
    assert moves.keys() == set(map(str, game.legal_moves())) > {"9x18"}
    bait = start("B:W14,22,25,26,29:B9,11", "english-optional")
    assert "9x18" in map(str, bait.legal_moves())
    assert not think(engine, bait).move.is_capture


def test_italian_draws_at_the_fourth_repetition_and_not_the_third(engine):
    shuffle, position = ["32-28", "1-5", "28-32", "5-1"], Position.from_fen("W:WK32,K29,K30:BK1", "italian")
    assert think(engine, Game.from_moves([*shuffle, *shuffle[:3]], position)).score < -60
    game = Game.from_moves([*shuffle, *shuffle, *shuffle[:3]], position)
    result = think(engine, game)
    assert (game.play(result.move).outcome.reason, result.score) == (Reason.REPETITION, 0)


@pytest.mark.parametrize(
    ("variant", "fen"),
    [
        ("international", "W:WK47,K48:BK5"),
        ("russian", "W:WKc1,a3:BKh8"),
        ("brazilian", "W:WKc1,Ke1:BKh8"),
        ("turkish", "W:WKa1:Ba7,Kh2"),
    ],
)
def test_a_count_or_one_piece_each_is_seen_to_draw(engine, variant, fen):
    assert think(engine, start(fen, variant), 400_000).score == 0


@pytest.mark.parametrize(
    ("variant", "fen"),
    [("international", "W:WK47,K48,K49:BK5"), ("pool", "B:WK29:BK1,K2"), ("spanish", "W:WK2,K3,K4:BK32")],
)
def test_material_that_cannot_catch_a_flying_king_is_not_called_won(variant, fen):
    assert 0.5 <= winning_chances(evaluation(Position.from_fen(fen, variant))) < 0.62


@pytest.mark.parametrize("variant", OTHERS)
def test_the_start_is_level_and_a_man_is_worth_about_a_hundred(variant):
    position = Position.start(variant)
    assert evaluation(position) == 0
    man = 1 << position.legal_moves()[0].origin - 1
    assert -125 < evaluation(Position(position.black & ~man, position.white & ~man, 0, position.turn, variant)) < -85


@pytest.mark.parametrize("variant", OTHERS)
def test_the_evaluation_is_the_same_for_either_colour(variant):
    def turned(mask):
        return mask_of(len(variant.geometry.squares) + 1 - square for square in squares_in(mask))

    random = Random(0)
    for position in (scattered(variant, random) for _ in range(100)):
        masks = map(turned, (position.white, position.black, position.kings))
        assert evaluation(Position(*masks, position.turn.opponent, variant)) == evaluation(position)


@pytest.mark.parametrize(
    ("variant", "fen"),
    [
        ("spanish", "W:WK16,21,25:BK19"),
        ("spanish", "W:W8,K9,17:BK23"),
        ("english-optional", "W:WK14,K15,K19:BK1,K32"),
    ],
)
def test_expert_does_not_call_a_drawn_ending_won(engine, variant, fen):
    game = Game.start(Position.from_fen(fen, variant))
    assert winning_chances(engine.think(Request(game, limits=Limits(nodes=100_000), seed=0)).score) < 0.75


@pytest.mark.parametrize("fen", ["W:WK5,K19,K23:BK11,K17", "W:WK21,K26,K28:BK4,K20", "W:WK8,K22,K32:BK6,K14"])
def test_three_italian_kings_close_in_on_two_before_the_count_runs_out(engine, fen):
    game = start(fen, "italian")
    while not game.outcome:
        game = game.play(think(engine, game, 100_000).move)
    assert game.outcome.winner is Side.WHITE
