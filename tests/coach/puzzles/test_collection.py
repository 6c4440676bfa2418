"""The puzzles that ship. ``crownhead puzzles check`` searches them all, which is too slow to do here."""

from collections import Counter
from datetime import date, timedelta
from functools import partial

import pytest

from crownhead.coach.puzzles import labels
from crownhead.coach.puzzles.collection import by_id, daily, following, games_with_puzzles, matching, read_puzzles
from crownhead.coach.puzzles.puzzle import Grade, Proof, Puzzle, Theme
from crownhead.lab.puzzles.ranking import rank
from crownhead.lab.puzzles.solving import CONFIRMING_NODES, holds_up
from crownhead.lab.puzzles.symmetry import canonical
from crownhead.rules import Game, Reason, Variant

PUZZLES = matching()


@pytest.fixture(params=games_with_puzzles())
def puzzles(request):
    return matching(variant=request.param)


def solvers_positions(puzzle):
    return puzzle.solution.positions()[::2]


def test_there_are_at_least_500_with_plenty_of_every_grade_and_theme():
    counts = Counter(label for puzzle in PUZZLES for label in (puzzle.grade, *puzzle.themes))
    assert len(PUZZLES) >= 500
    assert counts[Grade.HARD] >= 250
    assert min(counts[label] for label in (*Grade, *Theme)) >= 30


def test_each_game_with_forced_captures_has_its_own():
    assert list(games_with_puzzles()) == [variant for variant in Variant if variant.rules.must_capture]
    for variant in games_with_puzzles():
        assert len(matching(variant=variant)) >= 100
        assert all(by_id(puzzle.id) is puzzle and puzzle.variant is variant for puzzle in matching(variant=variant))


def test_every_grade_of_every_game_fills_four_worksheets(puzzles):
    counts = Counter(puzzle.grade for puzzle in puzzles)
    assert min(counts[grade] for grade in Grade) >= 24


def test_each_starts_with_a_real_choice_and_ends_with_the_solvers_move(puzzles):
    for puzzle in puzzles:
        assert puzzle.position.turn is puzzle.variant.rules.first
        assert len(puzzle.position.legal_moves()) >= 3
        assert puzzle.solution.position.turn is puzzle.position.turn.opponent


def test_every_other_move_at_every_step_has_a_legal_refutation_that_does_not_win(puzzles):
    for puzzle in puzzles:
        for step, position in enumerate(solvers_positions(puzzle)):
            refutations = [refutation for refutation in puzzle.refutations if refutation.ply == 2 * step]
            tries = [Game.from_moves(refutation.moves, position).moves[0] for refutation in refutations]
            assert sorted([*tries, puzzle.moves[2 * step]]) == position.legal_moves(), puzzle.id
            assert all(refutation.chances <= 68 for refutation in refutations)


def test_no_position_appears_twice_even_as_a_mirror_image(puzzles):
    positions = [canonical(position) for puzzle in puzzles for position in solvers_positions(puzzle)]
    assert len(set(positions)) == len(positions)
    assert len({puzzle.moves for puzzle in puzzles}) == len(puzzles)


def test_themes_and_grades_describe_the_solutions(puzzles):
    for puzzle in puzzles:
        before, after = puzzle.position, puzzle.solution.position
        lost = tuple(before.count(side) - after.count(side) for side in (before.turn.opponent, before.turn))
        outcome = puzzle.solution.outcome
        assert (Theme.TWO_FOR_ONE in puzzle.themes) == (lost == (2, 1))
        assert (Theme.THREE_FOR_TWO in puzzle.themes) == (lost == (3, 2))
        assert (Theme.BLOCK in puzzle.themes) == bool(outcome and outcome.reason is Reason.BLOCKED)
        assert (Theme.ENDGAME in puzzle.themes) == (before.count() <= 6)
        assert puzzle.themes
        assert puzzle.grade is labels.grade(puzzle.solution)


def test_the_tables_prove_that_exactly_one_move_wins_at_every_step(engine):
    proven = [puzzle for puzzle in PUZZLES if puzzle.proof is Proof.TABLES]
    assert proven
    for puzzle in proven:
        for position, solution in zip(solvers_positions(puzzle), puzzle.moves[::2], strict=True):
            verdicts = {move: engine.endgames.probe(position.play(move)) for move in position.legal_moves()}
            assert [move for move, verdict in verdicts.items() if verdict.result == "loss"] == [solution], puzzle.id


def test_a_fresh_search_agrees_with_a_sample_of_the_others(engine):
    sample = [puzzle for puzzle in PUZZLES if puzzle.proof is Proof.SEARCH][::25]
    engine.forget()
    search = partial(rank, engine, CONFIRMING_NODES, lines=2)
    assert [puzzle.id for puzzle in sample if not holds_up(puzzle.solution, search)] == []


def test_every_puzzle_has_its_day_and_its_turn():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(len(PUZZLES))]
    assert len({daily(day).id for day in days}) == len({following(puzzle).id for puzzle in PUZZLES}) == len(PUZZLES)


def test_a_file_reads_back_as_written_even_after_a_windows_editor(tmp_path):
    file = tmp_path / "puzzles.jsonl"
    file.write_text("".join(f"{puzzle.to_json()}\n\n" for puzzle in PUZZLES[:3]), encoding="utf-8-sig", newline="\r\n")
    assert read_puzzles(file) == PUZZLES[:3]


@pytest.mark.parametrize(
    "line", [b"{", b"[]", b'{"fen": 1}', b'{"fen": "B:W1:B1"}', b"\xff", pytest.param(b"[" * 100_000, id="nested")]
)
def test_a_damaged_line_is_named(tmp_path, line):
    file = tmp_path / "puzzles.jsonl"
    file.write_bytes(PUZZLES[0].to_json().encode() + b"\n" + line)
    with pytest.raises(ValueError, match=r"Line 2 of puzzles\.jsonl is not a puzzle\."):
        read_puzzles(file)


def test_another_games_puzzle_keeps_its_game_and_what_its_flying_king_takes():
    line = (
        '{"variant":"russian","fen":"W:WKa1:Bd4,h6","moves":"a1xe5","themes":["trap"],"grade":"easy",'
        '"proof":"search","round":1,"refutations":[[0,"a1xf6 h6-g5 f6xh4",50]]}'
    )
    puzzle = Puzzle.from_json(line)
    assert [len(move.captured) for move in (*puzzle.moves, *puzzle.refutations[0].moves)] == [1, 1, 0, 1]
    assert puzzle.id.startswith("russian-")
    assert Puzzle.from_json(puzzle.to_json()) == puzzle
