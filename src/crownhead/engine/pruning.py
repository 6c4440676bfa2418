"""How boldly the search leaves moves out, and where it looks further.

A margin is so many points, and its growth is so many quarters of a point more for each ply of depth. Reductions are in
PLY-ths of a ply. A rule whose least depth is NEVER is off.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from crownhead.rules import Variant

PLY = 64
NEVER = 1_000


class Pruning(NamedTuple):
    """The defaults are those of self-play. The shipped networks follow from them, so they are not tuned again."""

    # Near the horizon, a position whose evaluation is far above beta is not searched.
    cutoff_depth: int = 5
    cutoff_margin: int = 8
    cutoff_growth: int = 32
    # Further from it, a much shallower search stands in if it clears beta by a margin.
    trial_depth: int = 4
    trial_margin: int = 12
    trial_growth: int = 4
    # A position far below alpha is searched a ply less.
    hopeless_margin: int = 16
    hopeless_growth: int = 20
    # A move that is better than all others by a margin is searched a ply further.
    singular_depth: int = NEVER
    singular_margin: int = 4
    singular_growth: int = 2
    # Every step but the first is reduced, and more with the logarithms of the depth and of its place.
    reduction: int = PLY
    reduction_growth: int = 40
    principal_relief: int = PLY
    offer_reduction: int = PLY
    """For a step that lets the opponent capture."""
    history_relief: int = 0
    """For a step that has always done well. One that has always failed is reduced as much more."""


PRUNING = np.dtype([(name, np.int64) for name in Pruning._fields])


@cache
def pruning_for(variant: Variant) -> Pruning:
    """As ``python -m benchmarks.pruning`` has tuned it."""
    tunings = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    return next(Pruning(**tuning["settings"]) for tuning in tunings if variant in tuning["games"])
