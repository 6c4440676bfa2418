"""The shape of the evaluation network, and its files.

There is an input for each kind of piece on each square, as the mover sees the board. The kinds are the mover's men, the
other's men, the mover's kings and the other's kings. The inputs are summed into WIDTH units, which are clipped to 0..1
and multiplied in pairs. One of PHASES heads, chosen by the number of pieces, takes the products through HIDDEN
rectified units to a logit of the mover's winning chances.

Only the number of squares differs from game to game, so games with boards of one size can use each other's weights.

English also has specialists: copies of the general network that have each gone on learning from one balance of
material. Together they know far more than it can hold, and a position is still judged by one alone.
"""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crownhead.refusal import UserError
from crownhead.rules import DEFAULT_VARIANT, Variant

KINDS = 4
WIDTH = 256
PAIRS = WIDTH // 2
HIDDEN = 16
PHASES = 4
MOST_SQUARES = 64
MOST_PIECES = 2 * max(variant.rules.pieces_a_side for variant in Variant)

UNIT = 181
"""What 1 is stored as in the first layer. It is the largest number whose square fits 16 bits."""
WEIGHT_UNIT = 256
"""What 1 is stored as in the weights of the heads."""

Weights: TypeAlias = NDArray[Any]
"""Records of a ``network_type``: the general network, alone or followed by its SPECIALISTS."""

SHIPPED_NETS = Path(__file__).with_name("nets")

_PHASES_BEGIN = {32: (7, 11, 17), 50: (9, 17, 27), 64: (8, 15, 23)}
"""By the number of squares: the fewest pieces for each head but the first."""

_FEWEST, _MOST = 2, 11
_OWN, _ENEMY = np.indices((MOST_PIECES + 1, MOST_PIECES + 1))
NETWORK_FOR = 2 + 3 * (np.minimum(_OWN, _ENEMY).clip(_FEWEST, _MOST) - _FEWEST) + np.sign(_OWN - _ENEMY)
"""A specialist's place in the weights, by the mover's pieces and the other's. For each number that the weaker side may
have, there are three: the mover is behind, level or ahead."""
SPECIALISTS = int(NETWORK_FOR.max())

_NARROW = 128
"""The width of the weights that version 0.1.0 trains."""


def network_type(squares: int, width: int = WIDTH) -> np.dtype[Any]:
    return np.dtype(
        [
            ("input_weights", "<i2", (KINDS * squares, width)),
            ("input_biases", "<i2", (width,)),
            ("hidden_weights", "<i2", (PHASES, HIDDEN, width // 2)),
            ("hidden_biases", "<i4", (PHASES, HIDDEN)),
            ("output_weights", "<i4", (PHASES, HIDDEN)),
        ],
        align=True,
    )


def squares_of(network: NDArray[Any]) -> int:
    return len(network[0]["input_weights"]) // KINDS


def phases_of(network: NDArray[Any]) -> NDArray[np.intp]:
    """The head for each number of pieces."""
    return np.digitize(np.arange(MOST_PIECES + 1), _PHASES_BEGIN[squares_of(network)])


def general(weights: Weights) -> Weights:
    return weights[:1]


def copy_network(source: Any, target: Any) -> None:
    """From one record to another, either of which may have room for more squares than are used."""
    for name in source.dtype.names:
        rows = min(len(source[name]), len(target[name]))
        target[name][:rows] = source[name][:rows]


def load_weights(path: Path | None = None, variant: Variant = DEFAULT_VARIANT) -> Weights:
    """Without a path, a copy of the game's own."""
    path = path or SHIPPED_NETS / f"{variant}.npy"
    kinds = [network_type(squares, width) for squares in _PHASES_BEGIN for width in (WIDTH, _NARROW)]
    refusal = UserError(f"{path} does not hold weights that this version's `crownhead train` wrote.")
    try:
        weights = np.lib.format.open_memmap(path, mode="r")
    except ValueError:
        raise refusal from None
    if weights.shape not in {(1,), (1 + SPECIALISTS,)} or all(weights.dtype.descr != kind.descr for kind in kinds):
        raise refusal
    found, wanted = squares_of(weights), len(variant.geometry.squares)
    if found != wanted:
        raise UserError(f"The weights in {path} are for a board of {found} squares, and {variant} has {wanted}.")
    return _widened(weights)


def _widened(weights: Weights) -> Weights:
    """The same evaluation in WIDTH units, of which those that are added stay at zero."""
    wide, pairs = np.zeros(len(weights), network_type(squares_of(weights))), weights["hidden_weights"].shape[-1]
    units = np.r_[:pairs, PAIRS : PAIRS + pairs]
    places = {"input_weights": units, "input_biases": units, "hidden_weights": units[:pairs]}
    for name in network_type(MOST_SQUARES).names or ():
        wide[name][..., places.get(name, slice(None))] = weights[name]
    return wide


@cache
def shipped_weights(variant: Variant = DEFAULT_VARIANT) -> Weights:
    return load_weights(variant=variant)
