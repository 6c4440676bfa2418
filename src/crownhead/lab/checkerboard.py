"""Lets a shared library with the CheckerBoard engine API speak the line protocol, in a process of its own."""

import argparse
import ctypes
import os
import re
import sys
from pathlib import Path

from crownhead.engine.protocol import read_question
from crownhead.refusal import UserError
from crownhead.rules import Game, Position, Side
from crownhead.rules.geometry import ENGLISH_BOARD

_COLOUR = {Side.WHITE: 1, Side.BLACK: 2}
_MAN, _KING = 4, 8
_NEW_GAME, _EXACT_TIME = 1, 2
_COMMAND_LENGTH, _REPLY_LENGTH = 256, 4096

_Board = ctypes.c_int * 64


class Library:
    def __init__(self, path: Path, exact_time: bool) -> None:
        try:
            # Windows engines use the stdcall convention, which only WinDLL knows.
            self._library = getattr(ctypes, "WinDLL", ctypes.CDLL)(str(path.resolve()))
        except OSError as error:
            raise UserError(f"{path} cannot be loaded as a library ({error}).") from None
        if not hasattr(self._library, "getmove"):
            raise UserError(f"{path} is not a CheckerBoard engine: it has no getmove.")
        self._flags = _EXACT_TIME if exact_time else 0
        self._last: Game | None = None
        # An engine may keep these pointers from one call to the next.
        self._status, self._play_now = ctypes.create_string_buffer(_REPLY_LENGTH), ctypes.c_int(0)

    def command(self, text: str) -> None:
        if len(text.encode()) >= _COMMAND_LENGTH:
            raise UserError(f"An engine command must be shorter than {_COMMAND_LENGTH} characters.")
        self._send(text)

    def answer(self, game: Game, seconds: float) -> str:
        """The engine plays its move on the board that it is given, so the move is found by its result."""
        flags = self._flags | (0 if game.ply >= 2 and self._continues(game) else _NEW_GAME)
        reversible = game.written_moves[game.ply - game.quiet_plies :]
        # CheckerBoard sends them all, even where that is longer than any other command may be.
        self._send(" ".join(["set gamehist", game.recent[0].fen(), *reversible]))
        board, move_record = _Board(*_cells(game.position)), ctypes.create_string_buffer(_REPLY_LENGTH)
        colour, time = _COLOUR[game.position.turn], ctypes.c_double(seconds)
        self._status.value = b""
        self._library.getmove(board, colour, time, self._status, ctypes.byref(self._play_now), flags, 0, move_record)
        for move in game.legal_moves():
            if _cells(game.position.play(move)) == list(board):
                self._last = game.play(move)
                return f"{move} {self._figure('nodes')} {self._figure('depth')} 0"
        raise UserError("The board that it returned follows from no legal move.")

    def _send(self, text: str) -> None:
        if hasattr(self._library, "enginecommand"):
            command = ctypes.create_string_buffer(text.encode().ljust(_COMMAND_LENGTH, b"\0") + b"\0")
            self._library.enginecommand(command, ctypes.create_string_buffer(_REPLY_LENGTH))

    def _continues(self, game: Game) -> bool:
        last = self._last
        return last is not None and (last.first_position, last.moves) == (game.first_position, game.moves[:-1])

    def _figure(self, name: str) -> int:
        return read_figure(name, self._status.value.decode(errors="replace"))


def read_figure(name: str, status: str) -> int:
    """The status line is free text, so this is 0 unless it has a usual form: `depth 15` or `Nodes: 1.5 Mn`."""
    found = re.search(rf"{name}:? (\d{{1,15}}(?:\.\d+)?)(?: ?([km])n?\b)?", status.lower())
    return round(float(found[1]) * {"k": 1e3, "m": 1e6, None: 1}[found[2]]) if found else 0


def _cells(position: Position) -> list[int]:
    """The API's board: by file and then by rank, with Black at the bottom."""
    cells = [0] * 64
    for square, piece in position.pieces().items():
        file, rank = ENGLISH_BOARD.coordinates(square)
        cells[8 * file + rank] = _COLOUR[piece.side] | (_KING if piece.is_king else _MAN)
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(prog="library")
    parser.add_argument("file", type=Path)
    parser.add_argument("--exact-time", action="store_true")
    parser.add_argument("--send", action="append", default=[])
    options = parser.parse_args()
    # Engines print as they please, so the answers get standard output to themselves.
    with os.fdopen(os.dup(1), "w") as answers, Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        try:
            library = Library(options.file, options.exact_time)
            for command in options.send:
                library.command(command)
            game = None
            for line in sys.stdin:
                game, seconds = read_question(line, earlier=game)
                print(library.answer(game, seconds), file=answers, flush=True)
        except UserError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
