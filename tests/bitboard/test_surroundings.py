import pytest

from crownhead.bitboard.convert import to_board, to_word
from crownhead.bitboard.interface import surroundings_of
from crownhead.rules import Position


def surroundings(variant, fen, move):
    position = Position.from_fen(fen, variant)
    return surroundings_of(to_board(position), to_word(position, position.parse_move(move)))


@pytest.mark.parametrize("variant", ["english", "english-optional"])
def test_a_step_is_known_by_the_pieces_near_it_wherever_it_is(variant):
    towards_a_man = surroundings(variant, "B:W19:B10", "10-15")
    assert surroundings(variant, "B:W27:B18", "18-23") != surroundings(variant, "B:W32:B18", "18-23")
    assert surroundings(variant, "B:W19,29:B10,4", "10-15") == towards_a_man
    assert surroundings(variant, "B:W23:B14", "14-18")[0] == towards_a_man[0]
    assert surroundings(variant, "B:W19:B10,11", "10-15") != towards_a_man
