"""What the search and perft ask of a board. Code written with these is compiled once for each kind of board.

English has a board of its own, as that is faster. On either, a move is one word and is never 0.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from numba import types
from numba.core.typing.templates import AbstractTemplate, infer_global

from crownhead.bitboard import board as english
from crownhead.bitboard import movegen as english_moves
from crownhead.bitboard.general import board as general
from crownhead.bitboard.general import draws as general_draws
from crownhead.bitboard.general import movegen as general_moves

AnyBoard: TypeAlias = english.Board | general.GeneralBoard
Result = TypeVar("Result")

MAX_MOVES = max(english_moves.MAX_MOVES, general_moves.MAX_MOVES)
STEPS = 256
"""Every ``step_of`` is below this."""


def by_board(for_english: Callable[..., Result], for_general: Callable[..., Result]) -> Callable[..., Result]:
    """One name for two compiled functions. The board among the arguments chooses, at no cost in compiled code."""

    def call(*arguments: object) -> Result:
        return (for_general if general.GeneralBoard in map(type, arguments) else for_english)(*arguments)

    def chosen(arguments: tuple[object, ...]) -> Any:
        classes = [getattr(argument, "instance_class", None) for argument in arguments]
        return types.Dispatcher(for_general if general.GeneralBoard in classes else for_english)

    class Choice(AbstractTemplate):  # type: ignore[misc]
        key = call

        def generic(self, arguments: tuple[object, ...], keywords: dict[str, object]) -> Any:
            return chosen(arguments).get_call_type(self.context, arguments, keywords)

        def get_impl_key(self, signature: Any) -> Any:
            return chosen(signature.args).get_impl_key(signature)

    infer_global(call, types.Function(Choice))
    return call


play: Callable[[AnyBoard, int], AnyBoard] = by_board(english.play, general.play)
victims_of = by_board(english.victims_of, general.victims_of)
step_of = by_board(english.step_of, general.step_of)
"""A number that tells steps apart. Its lowest two bits are the direction. Captures share their numbers with steps."""
surroundings_of = by_board(english.surroundings_of, general.surroundings_of)
"""The enemy pieces and the empty squares near a step, as two words that are alike wherever on the board it is."""
routes_of = by_board(english.routes_of, general.routes_of)
"""How many of the rules' moves an entry in a list of moves stands for."""
may_decline = by_board(english.may_decline, general.may_decline)
"""Whether a side that can capture may step instead."""

jumpers = by_board(english_moves.jumpers, general_moves.jumpers)
is_threatened = by_board(english_moves.is_threatened, general_moves.is_threatened)
count_steps = by_board(english_moves.count_steps, general_moves.count_steps)
can_step = by_board(english_moves.can_step, general_moves.can_step)
generate_captures = by_board(english_moves.generate_captures, general_moves.generate_captures)
generate_moves = by_board(english_moves.generate_moves, general_moves.generate_moves)

count_on = by_board(english.count_on, general_draws.count_on)
quiet_limit = by_board(english.quiet_limit, general_draws.quiet_limit)
