"""Plays two players against each other: each ballot from both sides, refereed by the rules."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from queue import SimpleQueue

from crownhead.engine.limits import MAX_SECONDS
from crownhead.engine.pacing import MOST_AVERAGES
from crownhead.lab.decks import shuffled_deck
from crownhead.lab.players import Answer, Player, PlayerError, command_for
from crownhead.refusal import UserError
from crownhead.rules import DEFAULT_VARIANT, Game, Side, Variant
from crownhead.rules.ballots import BALLOT_VARIANT, Ballot

FULL_MATCH = 312
MAX_GAMES = 1_000_000

_LEAST_SECONDS = 0.001


@dataclass
class Effort:
    """What a player spent on the moves in which it had a choice."""

    moves: int = 0
    seconds: float = 0
    nodes: int = 0

    def add(self, other: "Effort | Answer") -> None:
        self.moves += other.moves if isinstance(other, Effort) else 1
        self.seconds += other.seconds
        self.nodes += other.nodes


@dataclass
class Played:
    """One game. The first player is number 0, and the second is number 1."""

    ballot: Ballot
    black: int
    game: Game
    efforts: tuple[Effort, Effort] = field(default_factory=lambda: (Effort(), Effort()))
    fault: str | None = None
    """Why the side to move forfeited the game."""

    def player(self, side: Side) -> int:
        return self.black if side is Side.BLACK else 1 - self.black

    @property
    def winner(self) -> Side | None:
        return self.game.outcome.winner if self.game.outcome else self.game.position.turn.opponent

    @property
    def points(self) -> float:
        """For the first player."""
        return 0.5 if self.winner is None else 1 - self.player(self.winner)


@dataclass(frozen=True)
class Match:
    names: tuple[str, str]
    games: int = FULL_MATCH
    seconds: float = 0.1
    jobs: int = 1
    grace: float = 10
    """A player has hung when it is this many seconds over the most that a player on an average time takes."""
    variant: Variant = DEFAULT_VARIANT
    eleven_man: bool = False
    odds: float = 1
    """The first player's time is ``seconds`` divided by this."""

    def __post_init__(self) -> None:
        if not (self.odds > 0 and (self.odds == 1 or _LEAST_SECONDS <= self.seconds / self.odds <= MAX_SECONDS)):
            raise UserError("The odds must leave the first player from a millisecond to a day for each move.")
        if self.games % 2 or not 2 <= self.games <= MAX_GAMES:
            raise UserError(f"Games come in pairs, so their number must be even, from 2 to {MAX_GAMES:,}.")
        if self.eleven_man and self.variant is not BALLOT_VARIANT:
            raise UserError(f"The 11-man ballots are for English draughts, not for {self.variant}.")

    def pairs(self) -> Generator[tuple[Played, Played], None, None]:
        """Yields each ballot's games as they finish. Closing it ends the match."""
        commands = [command_for(name, self.variant) for name in self.names]
        deck = shuffled_deck(self.variant, self.games // 2, eleven_man=self.eleven_man)
        boards = [
            [Player(command, self.variant) for command in commands] for _ in range(min(self.jobs, self.games // 2))
        ]
        free: SimpleQueue[list[Player]] = SimpleQueue()
        threads = ThreadPoolExecutor(len(boards))
        try:
            for name, player in zip(self.names, boards[0], strict=True):
                _require_start(name, player)
            for board in boards:
                free.put(board)
            ballots = (deck[number % len(deck)] for number in range(self.games // 2))
            for pair in as_completed(threads.submit(self._play_pair, free, ballot) for ballot in ballots):
                yield pair.result()
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            for board in boards:
                for player in board:
                    player.dismiss()

    def _play_pair(self, free: SimpleQueue[list[Player]], ballot: Ballot) -> tuple[Played, Played]:
        players = free.get()
        try:
            return self._play(players, ballot, black=0), self._play(players, ballot, black=1)
        finally:
            free.put(players)

    def _play(self, players: list[Player], ballot: Ballot, black: int) -> Played:
        played = Played(ballot, black, ballot.game)
        while not played.game.outcome:
            mover = played.player(played.game.position.turn)
            seconds = self.seconds if mover else self.seconds / self.odds
            try:
                answer = players[mover].ask(played.game, seconds, MOST_AVERAGES * seconds + self.grace)
            except PlayerError as error:
                played.fault = f"{self.names[mover]} {error}."
                break
            if len(played.game.legal_moves()) > 1:
                played.efforts[mover].add(answer)
            played.game = played.game.play(answer.move)
        return played


def _require_start(name: str, player: Player) -> None:
    try:
        player.start()
    except PlayerError as error:
        raise UserError(f"The match cannot begin, as {name} {error}.") from None


@dataclass
class Tally:
    """The results so far, for the first player."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    faults: int = 0
    pairs: list[float] = field(default_factory=list)
    """Each pair's share of its two points."""
    efforts: tuple[Effort, Effort] = field(default_factory=lambda: (Effort(), Effort()))

    def add(self, pair: tuple[Played, Played]) -> None:
        self.pairs.append(sum(played.points for played in pair) / 2)
        for played in pair:
            self.wins += played.points == 1
            self.draws += played.points == 0.5
            self.losses += played.points == 0
            self.faults += played.fault is not None
            for total, effort in zip(self.efforts, played.efforts, strict=True):
                total.add(effort)

    @property
    def share(self) -> float:
        return sum(self.pairs) / len(self.pairs)

    def __str__(self) -> str:
        return f"+{self.wins} ={self.draws} -{self.losses}"
