import hashlib
import json
from random import Random

import numpy as np
import pytest

from crownhead.bitboard.convert import to_board
from crownhead.engine.network import network_score
from crownhead.engine.search_thread import SearchThread, new_table
from crownhead.engine.weights import SHIPPED_NETS, general, load_weights, network_type, phases_of, shipped_weights
from crownhead.lab.plan import plan_for
from crownhead.rules import Game, Position, Variant


@pytest.fixture(scope="module")
def score():
    """One thread for every game, as in an engine, so each game finds the sums that the last one left."""
    thread = SearchThread(new_table(1024), None)

    def score(position, game=None):
        thread.use(general(shipped_weights(game)) if game else shipped_weights(position.variant))
        return network_score(thread.state, to_board(position))

    return score


def network_for(position, weights):
    if len(weights) == 1:
        return weights[0]
    own, enemy = position.count(position.turn), position.count(position.turn.opponent)
    behind, level, ahead = weights[1:].reshape(10, 3)[min(max(min(own, enemy), 2), 11) - 2]
    return behind if own < enemy else level if own == enemy else ahead


def by_definition(position, weights):
    variant = position.variant
    network, geometry, sums = network_for(position, weights), variant.geometry, 0
    toward_the_corner = 1 if geometry.is_dark(geometry.size - 1, 0) else -1

    def place(square):
        file, rank = geometry.coordinates(square)
        return rank, toward_the_corner * file

    in_order = sorted(geometry.squares, key=place, reverse=position.turn is not variant.rules.first)
    for square, piece in position.pieces().items():
        kind = 2 * piece.is_king + (piece.side is not position.turn)
        sums += network["input_weights"][kind * len(in_order) + in_order.index(square)] / 181
    first, second = np.split(np.clip(sums + network["input_biases"] / 181, 0, 1), 2)
    phase = phases_of(weights)[position.count()]
    hidden = (network["hidden_weights"][phase] @ (first * second) + network["hidden_biases"][phase] / 181**2) / 256
    return 55 * np.maximum(hidden, 0) @ network["output_weights"][phase] / 256


@pytest.mark.parametrize("variant", Variant)
def test_the_incremental_integer_network_equals_its_definition(score, variant):
    random = Random(0)
    for _ in range(2):
        game = Game.start(Position.start(variant))
        while not game.outcome:
            defined = by_definition(game.position, shipped_weights(variant))
            assert score(game.position) == pytest.approx(defined, abs=0.51)
            game = game.play(random.choice(game.legal_moves()))


def test_one_network_sees_a_position_alike_on_every_board_of_its_size(score):
    alike = {
        "english": "B:Wf6,Kd4,b8:Bc1,Kg3",
        "pool": "B:Wf6,Kd4,b8:Bc1,Kg3",
        "russian": "B:Wc3,Ke5,g1:Bf8,Kb6",
        "italian": "W:Bc6,Ke4,g8:Wf1,Kb3",
    }
    assert len({score(Position.from_fen(fen, game), Variant.ENGLISH) for game, fen in alike.items()}) == 1


@pytest.mark.parametrize("variant", Variant)
def test_the_shipped_weights_know_a_level_start_and_a_man_up(score, variant):
    start = Position.start(variant)
    man = 1 << start.legal_moves()[0].origin - 1
    behind, ahead = (
        score(Position(start.black & ~man, start.white & ~man, 0, turn, variant))
        for turn in (start.turn, start.turn.opponent)
    )
    assert -200 < behind < -25 < score(start) < 25 < ahead < 200


@pytest.mark.parametrize("variant", Variant)
def test_each_shipped_network_is_recorded_with_the_plan_that_train_follows(variant):
    def digest(weights):
        return hashlib.sha256(weights.tobytes()).hexdigest()

    record, plan = json.loads((SHIPPED_NETS / f"{variant}.json").read_text()), plan_for(variant)
    planned = plan.generations(plan.shipped, is_from_nothing=plan.starts_from is None)
    assert (record["variant"], record["sha256"]) == (variant, digest(shipped_weights(variant)))
    assert record["generations"] == [generation._asdict() for generation in planned]
    start = plan.starts_from
    assert record["start"] == (start and {"name": start, "sha256": digest(general(shipped_weights(start)))})


def test_all_the_shipped_weights_together_stay_small():
    assert sum(file.stat().st_size for file in SHIPPED_NETS.iterdir()) < 10_000_000


@pytest.mark.parametrize("write", [lambda path: path.write_text("weights"), lambda path: np.save(path, np.zeros(1))])
def test_a_file_of_something_else_is_refused(tmp_path, write):
    write(tmp_path / "other.npy")
    with pytest.raises(ValueError, match="does not hold weights"):
        load_weights(tmp_path / "other.npy")


def test_the_narrower_weights_that_the_first_release_trained_give_the_scores_that_they_gave(tmp_path):
    narrow, random = np.zeros(1, network_type(32, width=128)), np.random.default_rng(0)
    for name in narrow.dtype.names:
        narrow[name] = random.integers(-20, 50, narrow[name].shape)
    np.save(tmp_path / "weights-12.npy", narrow)
    state = SearchThread(new_table(1024), load_weights(tmp_path / "weights-12.npy")).state
    for position in Game.from_moves(["11-15", "22-18", "15x22"]).positions():
        assert network_score(state, to_board(position)) == pytest.approx(by_definition(position, narrow), abs=0.51)


def test_weights_for_another_size_of_board_are_refused():
    with pytest.raises(ValueError, match="board of 32 squares, and international has 50"):
        load_weights(SHIPPED_NETS / "russian.npy", Variant.INTERNATIONAL)
