"""Whether Expert wins each game's textbook wins within the draw counts, and does not call its textbook draws won.

    python -m benchmarks.textbook_endings [GAME ...] [--positions 10] [--nodes 300000]

The pieces are placed at random, with no capture in the air. Expert also defends, perfectly within a table.
A placement of a drawn ending that Expert proves to be won or lost is passed over.
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from crownhead.engine import Engine, Limits, Request, Result, winning_chances
from crownhead.rules import Game, Position, Side, Variant
from crownhead.rules.squares import mask_of

CALLED_WON = 0.75


class Ending(NamedTuple):
    kings: int
    defenders: int
    is_won: bool
    men: int = 0
    diagonal: Side | None = None
    """Who alone holds the long diagonal, if that matters. White attacks."""

    def __str__(self) -> str:
        held = {Side.WHITE: ", with the long diagonal", Side.BLACK: " on the long diagonal", None: ""}[self.diagonal]
        return f"{'K' * self.kings}{'M' * self.men} v {'K' * self.defenders}{held}"


SHORT_KINGS = Ending(2, 1, True), Ending(3, 2, True), Ending(2, 2, False)
FLYING_KINGS = (
    Ending(3, 1, True, diagonal=Side.WHITE),
    Ending(2, 1, True, men=1, diagonal=Side.WHITE),
    Ending(4, 1, True, diagonal=Side.BLACK),
    Ending(3, 1, False, diagonal=Side.BLACK),
    Ending(1, 1, False, men=2, diagonal=Side.BLACK),
    Ending(3, 2, False),
)
TEXTBOOK = {
    Variant.ENGLISH_OPTIONAL: (Ending(2, 1, True), Ending(3, 1, True), Ending(3, 2, False), Ending(2, 2, False)),
    Variant.ITALIAN: SHORT_KINGS,
    Variant.INTERNATIONAL: (Ending(4, 1, True), Ending(3, 1, False), Ending(1, 1, False, men=2), Ending(4, 2, False)),
    Variant.BRAZILIAN: FLYING_KINGS,
    Variant.RUSSIAN: FLYING_KINGS,
    Variant.POOL: FLYING_KINGS,
    Variant.SPANISH: FLYING_KINGS,
    Variant.TURKISH: (Ending(2, 1, True), Ending(3, 1, True), Ending(3, 2, True), Ending(2, 2, False)),
}


def placements(variant: Variant, ending: Ending, random: Random) -> Iterator[Game]:
    diagonal, crowning_row = variant.geometry.long_diagonal, variant.rules.crowning_row[Side.WHITE]
    while True:
        squares = random.sample(variant.geometry.squares, ending.men + ending.kings + ending.defenders)
        men, black = mask_of(squares[: ending.men]), mask_of(squares[-ending.defenders :])
        kings = mask_of(squares) ^ men
        white = mask_of(squares) ^ black
        holder, other = (white & kings, black) if ending.diagonal is Side.WHITE else (black, white)
        if men & crowning_row or (ending.diagonal and (other & diagonal or not holder & diagonal)):
            continue
        games = [Game.start(Position(black, white, kings, side, variant)) for side in (Side.WHITE, Side.BLACK)]
        if not any(game.outcome or any(move.is_capture for move in game.legal_moves()) for game in games):
            yield games[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", type=Variant, default=list(TEXTBOOK))
    parser.add_argument("--positions", type=int, default=10)
    parser.add_argument("--nodes", type=int, default=300_000)
    options, engine = parser.parse_args(), Engine()

    def think(game: Game) -> Result:
        return engine.think(Request(game, limits=Limits(nodes=options.nodes), seed=0))

    def is_won(game: Game) -> bool:
        while not game.outcome:
            game = game.play(think(game).move)
        return game.outcome.winner is Side.WHITE

    for variant in options.variants:
        for ending in TEXTBOOK.get(variant, ()):
            engine.forget()
            games, count = placements(variant, ending, Random(0)), options.positions
            if ending.is_won:
                verdict = f"won {sum(map(is_won, islice(games, count)))} of {count}"
            else:
                lines = (think(game).lines[0] for game in islice(games, 10 * count))
                chances = [
                    winning_chances(line.score) for line in islice((x for x in lines if not x.proven_plies), count)
                ]
                verdict = (
                    f"called {sum(c > CALLED_WON for c in chances)} of {len(chances)} won, at most {max(chances):.0%}"
                )
            print(f"{variant}, {ending}: {verdict}", flush=True)


if __name__ == "__main__":
    main()
