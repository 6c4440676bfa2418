from queue import SimpleQueue
from threading import Thread

import pytest

from crownhead.engine import Limits, Request
from crownhead.engine.hub import read_game, read_limits, read_line, read_move, write_line, write_move, write_position
from crownhead.engine.hub_session import HubSession
from crownhead.rules import Game, Position, Variant

START = "W" + "b" * 20 + "e" * 10 + "w" * 20


@pytest.fixture
def hub(engine):
    """Sends lines, and returns the answers up to the one with a given command."""
    questions, answers = SimpleQueue(), SimpleQueue()
    session = HubSession(engine, Request(Game.start()), answers.put)
    thread = Thread(target=session.run, args=[iter(questions.get, None)])
    thread.start()

    def talk(*lines, until):
        for line in lines:
            questions.put(line)
        heard = [read_line(answers.get(timeout=120))]
        while heard[-1][0] != until:
            heard.append(read_line(answers.get(timeout=120)))
        return heard

    yield talk
    questions.put(None)
    thread.join()


def test_a_line_has_plain_values_quoted_values_and_flags():
    arguments = {"name": "a=b", "moves": "32-28 19-23", "empty": "", "depth": "3"}
    assert read_line(write_line("pos", arguments)) == ("pos", arguments)
    assert read_line("  GO \t think  Depth = 3\r\n") == ("go", {"think": "", "depth": "3"})


def test_a_position_has_a_letter_for_each_square():
    assert write_position(Position.start("international")) == START
    kings = "B" + "Wb" + "e" * 46 + "wB"
    assert read_game({"pos": kings}, Variant.INTERNATIONAL).position.fen() == "B:WK1,49:B2,K50"
    assert write_position(Position.from_fen("B:WK1,49:B2,K50", "international")) == kings


def test_a_capture_names_its_ends_and_its_victims_in_any_order():
    position = Position.from_fen("W:W32:B28,19,1", "international")
    move = position.parse_move("32x23x14")
    assert (write_move(move), read_move("32x14x28x19", position)) == ("32x14x19x28", move)
    with pytest.raises(ValueError, match="not a legal move"):
        read_move("32x23x14", position)


def test_play_goes_on_after_a_repetition_that_the_other_program_lets_pass():
    arguments = {"pos": "WBB" + "e" * 46 + "WW", "moves": "50-45 2-8 45-50 8-2 " * 3}
    assert read_game(arguments, Variant.INTERNATIONAL).legal_moves()


@pytest.mark.parametrize(
    ("level", "limits"),
    [
        ("depth=500 nodes=1000", Limits(depth=99, nodes=1000)),
        ("move-time=0.25", Limits(seconds=0.25)),
        ("time=50 inc=1", Limits(seconds=15, pace=3)),
        ("moves=1 time=8", Limits(seconds=4, pace=8)),
        ("time=-1", Limits(seconds=0.001, pace=0.001)),
        ("infinite", Limits()),
        ("unknown=3", None),
    ],
)
def test_a_level_becomes_limits_that_never_spend_the_whole_clock(level, limits):
    assert read_limits(read_line(f"level {level}")[1]) == limits


def test_a_program_sets_the_engine_up_and_asks_for_a_move(hub):
    (_, name), *parameters, _ = hub("hub", until="wait")
    assert (name["name"], [found["name"] for _, found in parameters]) == ("Crownhead", ["variant", "book", "threads"])
    hub("set-param name=variant value=normal", "set-param name=book value=false", "nonsense", "init", until="ready")
    *_, (_, info), (_, done) = hub(f'pos pos={START} moves="32-28"', "level depth=4", "go think", until="done")
    assert (info["depth"], info["pv"].split()[:2]) == ("4", [done["move"], done["ponder"]])
    assert read_move(done["move"], Position.start("international").play_text("32-28")[1])


@pytest.mark.parametrize(
    ("level", "mode", "end"), [("infinite", "analyze", "stop"), ("move-time=0.001", "ponder", "ponder-hit")]
)
def test_an_endless_search_answers_a_ping_and_ends_when_told(hub, level, mode, end):
    hub("set-param name=book value=false", "pos start", f"level {level}", f"go {mode}", until="info")
    assert "done" not in dict(hub("ping", until="pong"))
    assert read_move(hub(end, until="done")[-1][1]["move"], Position.start())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"pos pos={START}", "for 32 squares"),
        ("pos start moves=9-18", "9-18 is not a legal move"),
        ("level move-time=soon", "move-time must be a number"),
        ("set-param name=variant value=frisian", "no game called"),
        ("set-param name=threads value=many", "from 1 to 64"),
        ("ping " + "x" * 100_000, "at most"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_answered_with_its_cause(hub, line, cause):
    assert cause in hub(line, until="error")[0][1]["message"]


def test_the_last_position_is_not_searched_in_place_of_a_bad_one(hub):
    assert [command for command, _ in hub("pos pos=W", "go think", "ping", until="pong")] == ["error", "error", "pong"]
