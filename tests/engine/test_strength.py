from itertools import pairwise
from random import Random

import pytest

from crownhead.engine import Level, Limits, Request
from crownhead.engine.levels import STYLES
from crownhead.engine.novice import Novice
from crownhead.engine.strength import SERIES, blend_for
from crownhead.engine.weights import shipped_weights
from crownhead.rating.scale import LOWEST, scale_of
from crownhead.rules import Game, Position, Side, Variant

ENGLISH = scale_of(Variant.ENGLISH)
OPENED = Game.from_moves(["11-15", "23-19", "8-11", "22-17", "4-8", "17-13"])


@pytest.mark.parametrize("variant", Variant)
def test_every_games_scale_rises_from_below_easy_to_expert(variant):
    scale = scale_of(variant)
    assert scale.points[0][0] <= LOWEST < scale.levels["easy"] == 600
    assert all(low[0] < high[0] and low[1] < high[1] for low, high in pairwise(scale.points))
    assert [scale.levels[level] for level in Level] == sorted(scale.levels.values())
    for level in (Level.EASY, Level.MEDIUM, Level.EXPERT):
        assert blend_for(scale.levels[level], variant) == (STYLES[level], STYLES[level], 0)


def test_a_stronger_style_never_looks_less_far_or_takes_less_care():
    for weaker, stronger in pairwise(SERIES):
        assert (weaker.depth, weaker.selective) <= (stronger.depth, stronger.selective)
        assert weaker.blur >= stronger.blur
        assert weaker.lapses >= stronger.lapses
    assert not any(style.lapses for style in SERIES if style.depth > STYLES[Level.MEDIUM].depth)


def test_a_rating_between_two_styles_plays_by_both_in_proportion(engine):
    rating = (ENGLISH.levels["easy"] + ENGLISH.levels["medium"]) // 2 + 100
    weaker, stronger, share = blend_for(rating, Variant.ENGLISH)
    depths = [engine.think(Request(OPENED, rating=rating, seed=seed)).depth for seed in range(300)]
    assert set(depths) == {weaker.depth, stronger.depth}
    assert depths.count(stronger.depth) / 300 == pytest.approx(share, abs=0.08)


@pytest.mark.parametrize("rating", [LOWEST, 1500, ENGLISH.highest])
def test_neither_the_clock_nor_an_earlier_search_changes_a_ratings_move(engine, rating):
    hurried = engine.think(Request(OPENED, limits=Limits(seconds=1e-9), rating=rating, seed=1))
    engine.think(Request(OPENED, limits=Limits(nodes=200_000), book=False))
    at_leisure = engine.think(Request(OPENED, rating=rating, seed=1))
    assert (hurried.lines, hurried.nodes) == (at_leisure.lines, at_leisure.nodes)


def test_a_rating_plays_by_the_general_network_with_which_its_scale_is_measured():
    request, weights = Request(OPENED, rating=ENGLISH.highest), shipped_weights()
    whole, alone = (Novice().choose(request, each, Random(1), 0) for each in (weights, weights[:1].copy()))
    assert len(weights) > 1
    assert (whole.lines, whole.nodes) == (alone.lines, alone.nodes)


@pytest.mark.parametrize(("variant", "low"), [("english", 600), ("english", 1500), ("russian", 900)])
def test_six_hundred_points_more_win_nearly_every_game(engine, variant, low):
    random, points = Random(0), 0
    for side in [Side.BLACK, Side.WHITE] * 3:
        game = Game.start(Position.start(variant))
        while not game.outcome:
            rating = low + 600 * (game.position.turn is side)
            game = game.play(engine.think(Request(game, rating=rating, seed=random.getrandbits(32))).move)
        points += {side: 1, None: 0.5, side.opponent: 0}[game.outcome.winner]
    assert points >= 4.5


@pytest.mark.parametrize("rating", [LOWEST - 1, ENGLISH.highest + 1])
def test_a_rating_off_the_scale_is_refused_with_its_range(rating):
    with pytest.raises(ValueError, match=f"from {LOWEST} to {ENGLISH.highest}"):
        Request(OPENED, rating=rating)


@pytest.mark.parametrize(
    ("variant", "fen", "line"),
    [
        ("english", "W:W21-28:B5-12", "22-18 9-13 25-22 11-16 18-15 10x19 24x15 7-10 27-24 10x19 24x15 16-19"),
        ("russian", "W:Wa3,c3,e3,g3,b2,d2:Bb6,d6,f6,h6,c7,e7", "e3-d4 b6-a5 a3-b4 d6-e5 g3-h4 h6-g5 d4-c5 c7-b6"),
    ],
)
def test_a_rating_plays_as_it_did_when_the_scale_was_measured(engine, variant, fen, line):
    """If a change to the search fails this, make it one of Expert's settings, or measure the scale again."""
    game = Game.start(Position.from_fen(fen, variant))
    result = engine.think(Request(game, rating=scale_of(game.variant).levels["expert"], seed=0))
    assert " ".join(map(str, result.line)).startswith(line)
