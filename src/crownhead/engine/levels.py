"""The four levels of the computer, and how each one plays."""

from dataclasses import dataclass
from enum import StrEnum

from crownhead.engine.limits import Limits


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Style:
    """A level below Expert scores every move to its full depth, blurs the scores, and plays the best that remains."""

    limits: Limits
    blur: float = 0
    """The standard deviation of the noise added to each move's score."""
    lapses: float = 0
    """The share of moves chosen by looking one ply ahead, blind to the reply."""


EXPERT_SECONDS = 1.0

STYLES = {
    Level.EASY: Style(Limits(depth=2), blur=20, lapses=0.25),
    Level.MEDIUM: Style(Limits(depth=4), blur=8, lapses=0.03),
    Level.HARD: Style(Limits(depth=7), blur=0.01),
    Level.EXPERT: Style(Limits(seconds=EXPERT_SECONDS)),
}
