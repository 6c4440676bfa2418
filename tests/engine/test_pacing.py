from statistics import fmean

import pytest

from crownhead import Game, Position
from crownhead.coach.puzzles.collection import matching
from crownhead.coach.puzzles.puzzle import Grade, Theme
from crownhead.engine import Limits, Request
from crownhead.engine.pacing import LEAST_NODES, MOST_AVERAGES, Savings, patience, weight
from crownhead.engine.search_thread import SearchThread, new_table
from crownhead.engine.weights import shipped_weights
from crownhead.rules.ballots import official_ballots

MIDDLE_GAME = Game.start(Position.from_fen("B:W21-28:B5-12"))
ENDING = Game.start(Position.from_fen("B:WK29,K30,21:BK3,K4,12"))


def rival_share(game):
    thread = SearchThread(new_table(1 << 16), shipped_weights())
    thread.begin(game, game.legal_moves())
    for depth in range(1, 15):
        thread.deepen(depth, 1)
    return thread.rival_share


def test_the_one_move_that_wins_needs_less_thought_than_a_choice_among_equals():
    shots = [Game.start(puzzle.position) for puzzle in matching(Grade.EASY, Theme.TWO_FOR_ONE)[:10]]
    openings = [ballot.game for ballot in official_ballots()[:10] if len(ballot.game.legal_moves()) > 2]
    clear, doubtful = (fmean(patience(rival_share(game), 10) for game in games) for games in (shots, openings))
    assert clear < 0.75 * doubtful


def test_a_dead_draw_and_a_rout_get_less_time_than_a_struggle():
    assert patience(0.4, 0) < patience(0.4, -30) == patience(0.4, 30) > patience(0.4, 500)


def test_the_middle_game_gets_the_time_that_an_ending_and_its_shuffling_leave():
    shuffled = Game.from_moves(["4-8", "29-25", "8-11", "25-22"], ENDING.position)
    assert weight(MIDDLE_GAME) > weight(Game.start()) > 1 > weight(ENDING) > weight(shuffled)


@pytest.mark.parametrize("appetite", [0.3, 1, 2.5])
def test_the_average_is_kept_however_much_of_its_pace_a_player_takes(appetite):
    savings, spent = Savings(), []
    for game in 150 * (20 * [MIDDLE_GAME] + 45 * [ENDING]):
        limits = savings.limits(0.1, game)
        spent.append(min(appetite * limits.pace, limits.seconds))
        savings.note(0.1, spent[-1])
    assert fmean(spent) == pytest.approx(0.1, rel=0.04)
    assert max(spent) <= MOST_AVERAGES * 0.1


def test_a_pace_alone_ends_a_search_but_not_before_it_has_seen_a_little(engine):
    engine.forget()
    result = engine.think(Request(Game.start(), limits=Limits(pace=1e-9), book=False, seed=0))
    assert LEAST_NODES <= result.nodes < 5 * LEAST_NODES


def test_only_as_much_of_a_line_is_written_out_as_is_asked_for(engine):
    assert len(engine.think(Request(Game.start(), limits=Limits(depth=8), book=False, line_plies=2)).line) == 2
