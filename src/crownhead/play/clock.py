"""Time controls, and a clock that is handed the time. Every time is in whole milliseconds."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from crownhead.rules import Side

Millis: TypeAlias = int

SECOND: Millis = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE

MAX_LAG_REFUND = SECOND


@dataclass(frozen=True, slots=True)
class TimeControl:
    """A limit on each turn, or, with an ``increment``, base time that grows by it after each move."""

    time: Millis
    increment: Millis | None = None

    @property
    def is_per_move(self) -> bool:
        return self.increment is None

    @property
    def is_day_long(self) -> bool:
        return self.is_per_move and self.time >= DAY

    @property
    def first_move_time(self) -> Millis:
        """How long each player has for their first move, which is not charged to the clock."""
        return self.time if self.is_per_move else min(self.time, MINUTE)


class Clock(NamedTuple):
    """What each side had left when the present turn began."""

    control: TimeControl
    black: Millis
    white: Millis

    @classmethod
    def start(cls, control: TimeControl) -> "Clock":
        return cls(control, control.time, control.time)

    def left(self, side: Side) -> Millis:
        return self.black if side is Side.BLACK else self.white

    def charged(self, side: Side, spent: Millis) -> "Clock":
        return self._with(side, max(0, self.left(side) - max(0, spent)))

    def after_move(self, side: Side, spent: Millis) -> "Clock":
        if self.control.increment is None:
            return self
        return self._with(side, self.charged(side, spent).left(side) + self.control.increment)

    def _with(self, side: Side, left: Millis) -> "Clock":
        control, black, white = self
        return Clock(control, left, white) if side is Side.BLACK else Clock(control, black, left)
