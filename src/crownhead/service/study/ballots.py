"""The three-move ballots, with what the engine and a collection say of each."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from crownhead.collection.visits import Tally
from crownhead.engine.book import book_score
from crownhead.language import Value
from crownhead.openings import Opening, opening_played
from crownhead.refusal import Forbidden, TooMany
from crownhead.rules import Position
from crownhead.rules.ballots import Ballot, official_ballots
from crownhead.service.games.fair_play import FairPlay
from crownhead.service.workers.slices import in_thread


@dataclass(frozen=True)
class ListedBallot:
    ballot: Ballot
    opening: Opening | None
    score: int | None = None
    """For the side that moves first, as the results are."""
    results: Tally | None = None
    is_withheld: bool = False


async def list_ballots(fair_play: FairPlay, results: Mapping[int, Tally]) -> tuple[list[ListedBallot], Value | None]:
    """Anybody may see the moves and the names. If all the rest is withheld, the reason comes too."""
    scores, reason = await in_thread(_scores), None
    try:
        allowed = set(await fair_play.allowed_among(list(scores)))
    except (Forbidden, TooMany) as refusal:
        allowed, reason = set(), refusal.for_visitors
    listed = [
        ListedBallot(ballot, opening_played(ballot.game), scores[ballot.game.position], results.get(ballot.number))
        if ballot.game.position in allowed
        else ListedBallot(ballot, opening_played(ballot.game), is_withheld=True)
        for ballot in official_ballots()
    ]
    return listed, reason


@cache
def _scores() -> dict[Position, int | None]:
    """The book's, turned to the first mover, who has just made the ballot's third move."""
    scores = {ballot.game.position: book_score(ballot.game.position) for ballot in official_ballots()}
    return {position: score and -score for position, score in scores.items()}
