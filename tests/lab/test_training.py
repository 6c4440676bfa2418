import json
import zlib
from dataclasses import replace

import numpy as np
import pytest

from crownhead.bitboard.convert import to_board
from crownhead.endgame.directory import PIECES
from crownhead.engine.network import network_score
from crownhead.engine.search_thread import SearchThread, new_table
from crownhead.engine.weights import NETWORK_FOR, general, load_weights, shipped_weights
from crownhead.lab.drills import drills
from crownhead.lab.examples import EXAMPLE
from crownhead.lab.plan import MOST_GENERATIONS, Generation, plan_for
from crownhead.lab.selfplay import DISCOUNT, SAMPLE, play_samples
from crownhead.lab.specialists import specialise
from crownhead.lab.targets import examples_from
from crownhead.lab.training import Start, Training
from crownhead.rules import Position, Variant

PLAN = [Generation(12_000, 40, 1, 150, 0.01, 0.5), Generation(2_000, 40, 1, 50, 0.003, 0.5, drills=0.2)]


@pytest.fixture(scope="module")
def training(tmp_path_factory, engine):
    training = Training(tmp_path_factory.mktemp("training"), PLAN, engine.endgames.directory, seed=1)
    for number in 1, 2:
        training.run(number, lambda _: None)
    return training


def test_from_nothing_it_learns_that_more_men_are_better(training):
    state = SearchThread(new_table(1024), load_weights(training.weights_file(2))).state
    fens = "W:W25-30:B1-8", "B:W25-32:B1-8", "B:W25-30:B1-8"
    behind, level, ahead = (network_score(state, to_board(Position.from_fen(fen))) for fen in fens)
    assert behind + 30 < level < ahead - 30


def test_a_resumed_run_ends_with_the_same_weights(training):
    finished = training.weights_file(2).read_bytes()
    for path in training.folder.glob("*-02*"):
        path.unlink()
    errors = [training.run(number, lambda _: None) for number in (1, 2)]
    assert errors[0] is None
    assert 0 < errors[1] < 0.25
    assert training.weights_file(2).read_bytes() == finished


def test_a_folder_of_another_run_is_refused(training):
    with pytest.raises(ValueError, match="another game, seed or start"):
        replace(training, seed=2).run(1, lambda _: None)


def test_another_game_learns_from_nothing_on_its_own_board(tmp_path):
    plan = [Generation(10_000, 30, 1, 150, 0.01, 0.5, endings=0.3)]
    training = Training(tmp_path, plan, None, variant=Variant.INTERNATIONAL)
    training.run(1, lambda _: None)
    state = SearchThread(new_table(1024), load_weights(training.weights_file(1), Variant.INTERNATIONAL)).state
    fens = "W:W41-46:B1-10", "B:W41-46:B1-10"
    behind, ahead = (network_score(state, to_board(Position.from_fen(fen, "international"))) for fen in fens)
    assert behind < -30 < 30 < ahead


def test_a_network_that_starts_from_another_games_keeps_its_weights_and_records_it(tmp_path):
    russian, unchanging = shipped_weights(Variant.RUSSIAN), [Generation(500, 30, 1, 4, 0, 0.5)]
    training = Training(tmp_path, unchanging, None, 7, variant=Variant.POOL, start=Start("russian", russian))
    training.run(1, lambda _: None)
    assert load_weights(training.weights_file(1), Variant.POOL).tobytes() == russian.tobytes()
    record = json.loads((tmp_path / "weights-01.json").read_text())
    assert (record["variant"], record["seed"], record["start"]["name"]) == ("pool", 7, "russian")


def test_each_specialist_learns_from_its_own_balance_of_material_alone():
    start, examples = general(shipped_weights()), np.zeros(200, EXAMPLE)
    position = Position.from_fen("B:W25-32:B1-8")
    examples[:] = position.black, position.white, 0, 0.95
    generation = Generation(0, 0, 1, steps=60, rate=0.003, foresight=0, specialises=True)
    weights, error = specialise(start, examples, examples, generation, np.random.default_rng(0))
    changed = [place for place, network in enumerate(weights) if network.tobytes() != start.tobytes()]
    assert (len(weights), changed) == (31, [NETWORK_FOR[8, 8]])
    before, after = (SearchThread(new_table(1024), each).state for each in (start, weights))
    assert network_score(before, to_board(position)) < 30 < 100 < network_score(after, to_board(position))
    assert error < 0.01


def test_english_goes_on_from_a_general_network_by_fitting_specialists(tmp_path):
    start = Start("english", general(shipped_weights()))
    plan = [
        generation._replace(positions=2_000, nodes=40, steps=100)
        for generation in plan_for(Variant.ENGLISH).generations(2, is_from_nothing=False)
    ]
    training = Training(tmp_path, plan, None, start=start)
    assert all(0 < training.run(number, lambda _: None) < 0.25 for number in (1, 2))
    first, second = (load_weights(training.weights_file(number)) for number in (1, 2))
    assert general(second).tobytes() == start.weights.tobytes()
    assert first[NETWORK_FOR[8, 8]].tobytes() != second[NETWORK_FOR[8, 8]].tobytes()


@pytest.mark.parametrize("variant", Variant)
def test_a_longer_plan_begins_with_the_shorter_and_goes_on_growing(variant):
    short, long = (plan_for(variant).generations(count, is_from_nothing=True) for count in (13, MOST_GENERATIONS))
    assert long[:13] == short
    assert (long[-1].nodes > short[-1].nodes, long[-1].learns_from) == (True, MOST_GENERATIONS - 4)


@pytest.mark.parametrize(("variant", "checksum"), [(Variant.ENGLISH, 1377767949), (Variant.INTERNATIONAL, 1700989477)])
def test_self_play_begins_with_the_games_that_the_shipped_networks_began_with(engine, variant, checksum):
    """If a change to the search fails this, `train` no longer makes the shipped weights: make it a setting."""
    (first,) = plan_for(variant).generations(1, is_from_nothing=True)
    seed = int(np.random.default_rng([0, 1, 0]).integers(1 << 31))
    samples = play_samples(variant, None, engine.endgames.directory, first._replace(positions=3_000), seed)
    assert zlib.crc32(samples["own"].tobytes()) == checksum


def test_larger_tables_than_a_generation_asks_for_change_nothing(tmp_path, engine):
    plan, smaller = (
        [Generation(2_000, 40, 1, 20, 0.01, 0.5, drills=0.2, table_pieces=3)],
        engine.endgames.directory.copy(),
    )
    smaller[PIECES] = 3
    runs = Training(tmp_path / "four", plan, engine.endgames.directory), Training(tmp_path / "three", plan, smaller)
    for run in runs:
        run.run(1, lambda _: None)
    assert runs[0].weights_file(1).read_bytes() == runs[1].weights_file(1).read_bytes()


def test_a_game_that_is_cut_short_stops_at_ten_pieces():
    samples = play_samples(Variant.ENGLISH, shipped_weights(), None, Generation(3_000, 40, 1, 1, 1, 1, cut_short=1), 0)
    small = samples[np.bitwise_count(samples["own"] | samples["enemy"]) <= 10]
    assert 0 < len(small) < len(samples) / 10
    assert not small["leads_on"].any()


def test_drills_carry_the_tables_verdicts(engine):
    examples = drills(engine.endgames.directory, 300, np.random.default_rng(0))
    assert len(examples) > 150
    for own, enemy, kings, target in examples.tolist():
        verdict = engine.endgames.probe(Position(own, enemy, kings))
        assert target == pytest.approx({"win": 1, "draw": 0.5, "loss": 0}[verdict.result], abs=0.06)


def test_targets_look_ahead_only_along_best_moves_and_skip_captures():
    samples = np.zeros(4, SAMPLE)
    samples["value"], samples["leads_on"], samples["is_quiet"] = [0.2, 0, 0, 1], [0, 1, 1, 0], [1, 1, 0, 1]
    assert examples_from(samples, 0.5)["target"] == pytest.approx([0.6, (1 + 0.25 * DISCOUNT**2) / 2, 1])
