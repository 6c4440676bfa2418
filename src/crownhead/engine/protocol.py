"""The line protocol of ``crownhead engine``.

``go FEN MILLISECONDS [MOVE ...]`` asks for a move after the moves have been played from the FEN, and the answer is
``MOVE NODES DEPTH SCORE``.
"""

import re
from functools import lru_cache, reduce

from crownhead.engine.limits import MAX_SECONDS
from crownhead.engine.request import Result
from crownhead.refusal import UserError
from crownhead.rules import DEFAULT_VARIANT, Game, Position, Variant

MAX_LINE_LENGTH = 100_000

_GO = re.compile(
    r"\s*go\s+(?P<fen>\S+)\s+(?P<milliseconds>\d{1,12}(\.\d+)?)(\s+(?P<moves>.*))?", re.IGNORECASE | re.DOTALL
)

_read_position = lru_cache(maxsize=1)(Position.from_fen)
"""Every question of a game has the same one."""


def write_question(game: Game, seconds: float) -> str:
    return " ".join(["go", game.first_position.fen(), str(max(1, round(1000 * seconds))), *game.written_moves])


def require_length(line: str) -> None:
    if len(line) > MAX_LINE_LENGTH:
        raise UserError(f"A line may be at most {MAX_LINE_LENGTH:,} characters long.")


def read_question(line: str, variant: Variant = DEFAULT_VARIANT, earlier: Game | None = None) -> tuple[Game, float]:
    """The game and the seconds to think. If it goes on from the ``earlier`` game, only the new moves are played."""
    require_length(line)
    question = _GO.fullmatch(line)
    if not question:
        raise UserError(f"Write a request like this: go {Position.start(variant).fen()} 100 {variant.rules.example}")
    seconds = max(float(question["milliseconds"]), 1) / 1000
    if seconds > MAX_SECONDS:
        raise UserError(f"The time may be at most {1000 * MAX_SECONDS:,} milliseconds.")
    position = _read_position(question["fen"], variant)
    game, moves = Game.start(position), tuple((question["moves"] or "").split())
    if earlier and earlier.first_position == position and earlier.written_moves == moves[: earlier.ply]:
        game = earlier
    return reduce(Game.play, moves[game.ply :], game), seconds


def write_answer(result: Result) -> str:
    return f"{result.move} {result.nodes} {result.depth} {result.score}"
