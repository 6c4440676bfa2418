"""How long a search may go on."""

from dataclasses import dataclass

from crownhead.refusal import UserError

MAX_DEPTH = 99
MAX_SECONDS = 86_400
MAX_NODES = 10**15


@dataclass(frozen=True, slots=True)
class Limits:
    """The search ends at the first limit that it meets. With none, it runs until stopped or until depth 99."""

    depth: int | None = None
    nodes: int | None = None
    seconds: float | None = None
    pace: float | None = None
    """Seconds for a move of ordinary difficulty. A clear one takes less, and a doubtful one more."""

    def __post_init__(self) -> None:
        if self.depth is not None and not 1 <= self.depth <= MAX_DEPTH:
            raise UserError(f"The depth must be from 1 to {MAX_DEPTH} plies.")
        if self.nodes is not None and not 1 <= self.nodes <= MAX_NODES:
            raise UserError(f"The number of nodes must be from 1 to {MAX_NODES:,}.")
        if any(time is not None and not 0 < time <= MAX_SECONDS for time in (self.seconds, self.pace)):
            raise UserError(f"The time must be more than zero and at most {MAX_SECONDS:,} seconds.")
