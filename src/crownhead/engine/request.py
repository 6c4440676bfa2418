"""What goes into the engine and what comes out."""

from dataclasses import dataclass

from crownhead.engine.levels import Level
from crownhead.engine.limits import Limits
from crownhead.engine.scores import proven_plies
from crownhead.rating.scale import scale_of
from crownhead.refusal import UserError
from crownhead.rules import Game, Move

MAX_THREADS = 64


@dataclass(frozen=True, slots=True)
class Request:
    """A question about a game that is not over.

    Without ``limits`` the engine plays: it keeps to the level's own limits and does not ponder a forced move. Given
    limits replace Expert's, while a lower level or a rating heeds only a smaller depth or number of nodes. The book,
    the endgame tables and threads are Expert's alone. A book move is not searched, so analysis wants ``book=False``.
    """

    game: Game
    level: Level = Level.EXPERT
    limits: Limits | None = None
    lines: int = 1
    """How many of the best moves get an exact score and a line."""
    book: bool = True
    endgames: bool = True
    threads: int = 1
    seed: int | None = None
    """Fixes the choices that vary play from game to game."""
    rating: int | None = None
    """A strength on the game's scale, in place of the level."""
    line_plies: int | None = None
    """How much of each searched line is wanted. Writing out a whole one takes about a millisecond."""

    def __post_init__(self) -> None:
        if self.rating is not None:
            scale_of(self.game.variant).require(self.rating)
        if self.lines < 1:
            raise UserError("Ask for at least one line.")
        if self.line_plies is not None and self.line_plies < 1:
            raise UserError("Ask for at least one ply of each line.")
        if not 1 <= self.threads <= MAX_THREADS:
            raise UserError(f"The number of threads must be from 1 to {MAX_THREADS}.")


@dataclass(frozen=True, slots=True)
class Line:
    """A move, the play expected after it, and its score for the side that makes it."""

    moves: tuple[Move, ...]
    score: int

    @property
    def proven_plies(self) -> int | None:
        """The plies until the game is won (a positive score) or lost (a negative one), if that is proven."""
        return proven_plies(self.score)


@dataclass(frozen=True, slots=True)
class Result:
    """``lines`` begins with the chosen move's line, and the others follow from best to worst."""

    lines: tuple[Line, ...]
    depth: int
    """Plies searched: 0 for an answer from the book or the endgame tables."""
    nodes: int
    seconds: float

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def score(self) -> int:
        return self.lines[0].score

    @property
    def line(self) -> tuple[Move, ...]:
        return self.lines[0].moves
