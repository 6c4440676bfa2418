"""Fits a network to each balance of material. engine/weights.py says what these are for."""

import numpy as np
from numpy.typing import NDArray

from crownhead.engine.weights import NETWORK_FOR, SPECIALISTS, Weights
from crownhead.lab.examples import Examples
from crownhead.lab.fitting import fit, squared_error
from crownhead.lab.parameters import quantise, unrounded
from crownhead.lab.plan import Generation


def specialise(
    weights: Weights, examples: Examples, held_out: Examples, generation: Generation, random: np.random.Generator
) -> tuple[Weights, float]:
    """The new weights, and their mean squared error on ``held_out``. Each specialist gets its share of the steps.

    Where there are none yet, each begins as the general network.
    """
    fitted, error = np.resize(weights, 1 + SPECIALISTS), 0.0
    places, held_out_places = _places(examples), _places(held_out)
    for place in range(1, len(fitted)):
        own, unseen = examples[places == place], held_out[held_out_places == place]
        steps = generation.steps * len(own) // len(examples)
        parameters = fit(unrounded(fitted[[place]]), own, steps, generation.rate, random)
        fitted[[place]] = quantise(parameters)
        error += squared_error(parameters, unseen) * len(unseen) if len(unseen) else 0
    return fitted, error / len(held_out)


def _places(examples: Examples) -> NDArray[np.intp]:
    places: NDArray[np.intp] = NETWORK_FOR[np.bitwise_count(examples["own"]), np.bitwise_count(examples["enemy"])]
    return places
