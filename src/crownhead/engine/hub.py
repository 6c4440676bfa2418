"""The words of the Hub protocol, by which programs for international draughts talk to engines.

A line is a command and its ``name=value`` arguments. Squares are numbers, in every game.
"""

import math
import re
from collections.abc import Mapping

from crownhead.engine.limits import MAX_DEPTH, MAX_NODES, MAX_SECONDS, Limits
from crownhead.engine.pacing import LONGEST
from crownhead.engine.protocol import require_length
from crownhead.engine.request import Result
from crownhead.refusal import UserError
from crownhead.rules import Game, Move, Piece, Position, Side, Variant
from crownhead.rules.squares import mask_of

_ARGUMENT = re.compile(r'([^\s="]+)(?:\s*=\s*(?:"([^"]*)"|([^\s"]*)))?')
_MOVE = re.compile(r"\d{1,2}([-x]\d{1,2}){1,21}")
_MAN, _PROVEN_WIN = 100, 10_000
_MOVES_AHEAD = 25
"""A clock is shared out as if the game had this many moves to go."""
_LEAST_SECONDS = 0.001


def read_line(line: str) -> tuple[str, dict[str, str]]:
    """The command and its arguments. A flag has an empty value."""
    require_length(line)
    command, *rest = line.split(maxsplit=1) or [""]
    arguments = _ARGUMENT.findall("".join(rest))
    return command.lower(), {name.lower(): quoted or plain for name, quoted, plain in arguments}


def write_line(command: str, arguments: Mapping[str, object]) -> str:
    values = {name: str(value).replace('"', "'") for name, value in arguments.items()}
    quoted = {name: value if re.fullmatch(r"[^\s=]+", value) else f'"{value}"' for name, value in values.items()}
    return " ".join([command, *(f"{name}={value}" for name, value in quoted.items())])


def write_position(position: Position) -> str:
    return position.turn[0].upper() + "".join(map(_letter, map(position.piece_at, position.variant.geometry.squares)))


def _letter(piece: Piece | None) -> str:
    if piece is None:
        return "e"
    return piece.side[0].upper() if piece.is_king else piece.side[0]


def read_position(text: str, variant: Variant) -> Position:
    squares = len(variant.geometry.squares)
    if not re.fullmatch(f"[WBwb][WBwbe]{{{squares}}}", text):
        raise UserError(f"In {variant}, a position is W or B and then one of w, b, W, B or e for {squares} squares.")
    black, white, kings = (
        mask_of(square for square in variant.geometry.squares if text[square] in letters)
        for letters in ("bB", "wW", "BW")
    )
    return Position(black, white, kings, Side.WHITE if text[0] in "Ww" else Side.BLACK, variant)


def write_move(move: Move) -> str:
    """A capture names its two ends and then its victims, not its route."""
    return ("x" if move.captured else "-").join(map(str, (move.origin, move.target, *sorted(move.captured))))


def read_move(text: str, position: Position) -> Move:
    if _MOVE.fullmatch(text):
        origin, target, *victims = map(int, re.split("[-x]", text))
        for move in position.legal_moves():
            if (move.origin, move.target, sorted(move.captured)) == (origin, target, sorted(victims)):
                return move
    raise UserError(f"{text[:40]} is not a legal move in {position.fen()}.")


def read_game(arguments: Mapping[str, str], variant: Variant) -> Game:
    """The other program is the referee, so play goes on where our rules would have called a draw."""
    position = Position.start(variant) if "start" in arguments else read_position(arguments.get("pos", ""), variant)
    game = Game.start(position)
    for text in arguments.get("moves", "").split():
        game = game.play(read_move(text, game.position))
        game = Game.start(game.position) if game.outcome else game
    return game


def read_limits(level: Mapping[str, str]) -> Limits | None:
    """None if the arguments of ``level`` set no limit and do not ask for an endless search."""
    depth, nodes, seconds, clock, increment, moves = (
        _number(level, name) for name in ("depth", "nodes", "move-time", "time", "inc", "moves")
    )
    pace = None
    if clock is not None:
        gained, moves_ahead = increment or 0, max(1, min(moves or _MOVES_AHEAD, _MOVES_AHEAD))
        pace = clock / moves_ahead + gained
        longest = min(LONGEST * pace, (clock + gained) / 2)
        seconds = longest if seconds is None else min(seconds, longest)
    if (depth, nodes, seconds) == (None, None, None) and "infinite" not in level:
        return None
    return Limits(
        None if depth is None else int(max(1, min(depth, MAX_DEPTH))),
        None if nodes is None else int(max(1, min(nodes, MAX_NODES))),
        *(None if time is None else max(_LEAST_SECONDS, min(time, MAX_SECONDS)) for time in (seconds, pace)),
    )


def _number(level: Mapping[str, str], name: str) -> float | None:
    if name not in level:
        return None
    try:
        number = float(level[name])
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise UserError(f"The level's {name} must be a number.")
    return number


def write_info(result: Result) -> str:
    plies = result.lines[0].proven_plies
    score = result.score if plies is None else math.copysign(_PROVEN_WIN - plies, result.score)
    speed = result.nodes / max(result.seconds, _LEAST_SECONDS) / 1e6
    figures = {"depth": result.depth, "score": f"{score / _MAN:.2f}", "nodes": result.nodes}
    timing = {"time": f"{result.seconds:.3f}", "nps": f"{speed:.1f}"}
    return write_line("info", figures | timing | {"pv": " ".join(map(write_move, result.line))})


def write_done(result: Result) -> str:
    return write_line("done", dict(zip(("move", "ponder"), map(write_move, result.line), strict=False)))
