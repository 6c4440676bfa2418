"""How boldly the search leaves moves out, and where it looks further.

A margin is so many points, and its growth is so many quarters of a point more for each ply of depth. Reductions are in
PLY-ths of a ply. A rule that is set to NEVER is off.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from crownhead.rules import Variant

PLY = 64
NEVER = 1_000_000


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
    # At the last ply it is not searched, unless it is under threat.
    futile_margin: int = NEVER
    # So many steps are tried at the last ply, and more with the square of the depth.
    steps_tried: int = NEVER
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
    # How far a refutation moves a step's history, for each ply, and how much its surroundings count, in halves.
    history_gain: int = 64
    pattern_weight: int = 0
    kept_plies: int = NEVER
    """A hash entry outlasts a bound for the same position if it is deeper by more than these."""
    drawn_discount: int = 0
    """The percentage taken off the network's lead for a side that has too little to win."""
    closing_in: int = 0
    """The percentage of the hand-set worth of their places that is added where only short kings are left."""


PRUNING = np.dtype([(name, np.int64) for name in Pruning._fields])


@cache
def rated_pruning(variant: Variant) -> Pruning:
    """For the computer at a rating. The scale is measured with it, so tuning Expert moves nobody's rating."""
    return Pruning(**_settings(variant, "rated"))


@cache
def pruning_for(variant: Variant) -> Pruning:
    """Expert's, as ``python -m benchmarks.pruning`` has tuned it."""
    return rated_pruning(variant)._replace(**_settings(variant, "expert"))


def _settings(variant: Variant, player: str) -> dict[str, int]:
    tunings = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    return dict(next(tuning[player] for tuning in tunings if variant in tuning["games"]))
