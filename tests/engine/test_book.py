from random import Random

import pytest

from crownhead.engine import Request
from crownhead.engine.book import book_line, book_score, shipped_book
from crownhead.rules import Game, Position, Variant
from crownhead.rules.ballots import official_ballots


@pytest.mark.parametrize("variant", list(Variant)[1:])
def test_each_book_answers_every_first_move_and_varies_its_lines(engine, variant):
    start, ends = Position.start(variant), set()
    assert all(book_score(start.play(move)) is not None for move in start.legal_moves())
    assert engine.think(Request(Game.start(start))).nodes == 0
    for random in map(Random, range(30)):
        position = start
        while line := book_line(position, random):
            assert abs(line.score) < 45
            position = position.play(line.moves[0])
        ends.add(position)
    assert len(ends) >= 10


def test_the_english_book_scores_every_three_move_opening():
    positions = {Position.start()}
    for _ in range(3):
        positions = {position.play(move) for position in positions for move in position.legal_moves()}
    assert len(shipped_book()) >= 5_000
    assert {ballot.game.position for ballot in official_ballots()} < positions <= set(shipped_book())


def test_a_position_of_another_game_is_not_found_by_its_squares():
    assert Position.start("pool") not in shipped_book()
    assert book_score(Position.from_fen("B:W32:B1")) is None
