"""How each game's network is trained: what it starts from, and its generations of self-play."""

import json
from functools import partial
from typing import NamedTuple

from crownhead.engine.weights import SHIPPED_NETS
from crownhead.rules import DEFAULT_VARIANT, Variant

MOST_GENERATIONS = 30

_GROWTH, _DEEPENING = 1.3, 1.15
_GENERATIONS_FITTED = 5
_MOST_POSITIONS = 30_000_000
"""In a generation. The fit holds several generations in memory, at 32 bytes a position."""


class Generation(NamedTuple):
    positions: int
    nodes: int
    """Searched for each position."""
    learns_from: int
    """The earliest generation whose games are fitted."""
    steps: int
    rate: float
    foresight: float
    drills: float = 0
    """How many positions are drawn from the English endgame tables for each one from the games."""
    endings: float = 0
    """The share of games that begin from an ending set up at random."""
    table_pieces: int = 4
    """English games and drills use the tables up to this size and no larger, whatever the data folder holds."""
    cut_short: float = 0
    """The share of games that stop at ten pieces. Played out, most of a game's positions are of a dull ending."""
    specialises: bool = False
    """It leaves the general network as it is, and fits a specialist to each balance of material."""


_english = partial(Generation, rate=0.004, foresight=0.75, drills=0.1, table_pieces=6)
_specialists = partial(_english, rate=0.0012, cut_short=0.65, specialises=True)
_ENGLISH = (
    _english(150_000, 100, learns_from=1, steps=800, foresight=0.9, table_pieces=4),
    _english(300_000, 150, learns_from=1, steps=1_500, foresight=0.85, table_pieces=4),
    _english(600_000, 150, learns_from=2, steps=3_000, foresight=0.85),
    _english(1_500_000, 200, learns_from=3, steps=7_000, foresight=0.8),
    _english(3_500_000, 250, learns_from=4, steps=18_000, foresight=0.8),
    _english(8_000_000, 300, learns_from=5, steps=45_000, rate=0.003),
    _english(18_000_000, 350, learns_from=6, steps=90_000, rate=0.0025),
    _english(30_000_000, 400, learns_from=7, steps=200_000, rate=0.002),
    _english(7_000_000, 1_200, learns_from=9, steps=40_000, rate=0.0005, drills=0.05, cut_short=0.85),
    _specialists(25_000_000, 700, learns_from=10, steps=80_000),
    _specialists(50_000_000, 700, learns_from=10, steps=250_000),
)
_ENGLISH_ONWARD = (_specialists(8_000_000, 1_000, learns_from=1, steps=25_000, rate=0.0003),)

_other = partial(Generation, rate=0.004, foresight=0.8, endings=0.3)
_FROM_NOTHING = (
    _other(100_000, 100, learns_from=1, steps=600),
    _other(200_000, 100, learns_from=1, steps=1_200, foresight=0.85),
    _other(400_000, 120, learns_from=2, steps=2_200, foresight=0.85),
    _other(800_000, 150, learns_from=3, steps=4_000, foresight=0.85),
    _other(1_600_000, 150, learns_from=4, steps=9_000, foresight=0.85),
    _other(3_200_000, 200, learns_from=4, steps=20_000, rate=0.003),
    _other(6_400_000, 200, learns_from=5, steps=45_000, rate=0.003),
    _other(12_000_000, 250, learns_from=6, steps=80_000, rate=0.0025),
    _other(20_000_000, 250, learns_from=7, steps=150_000, rate=0.002),
)
_FROM_ANOTHER = (
    _other(300_000, 150, learns_from=1, steps=1_500, rate=0.002),
    _other(800_000, 200, learns_from=1, steps=4_000, rate=0.0015),
    _other(2_000_000, 250, learns_from=2, steps=12_000, rate=0.0015, foresight=0.75),
    _other(4_000_000, 300, learns_from=2, steps=28_000, rate=0.0015, foresight=0.75),
)
"""The rate is lower, so that the first few games do not wash out what was learned from many."""


class Plan(NamedTuple):
    starts_from: Variant | None
    """The game whose shipped network plays the first generation and is then refitted."""
    shipped: int
    """The generation that ships."""
    from_nothing: tuple[Generation, ...] = _FROM_NOTHING
    from_another: tuple[Generation, ...] = _FROM_ANOTHER

    def generations(self, count: int, *, is_from_nothing: bool) -> list[Generation]:
        """Beyond the schedule, each plays more positions than the last and searches them further."""
        planned = list((self.from_nothing if is_from_nothing else self.from_another)[:count])
        while len(planned) < count:
            last = planned[-1]
            earliest = max(last.learns_from, len(planned) + 2 - _GENERATIONS_FITTED)
            positions = min(round(last.positions * _GROWTH), _MOST_POSITIONS)
            larger = last._replace(positions=positions, steps=round(last.steps * positions / last.positions))
            planned.append(larger._replace(nodes=round(last.nodes * _DEEPENING), learns_from=earliest))
        return planned


def plan_for(variant: Variant) -> Plan:
    """The record beside a game's shipped weights says where they started and where they stopped."""
    record = json.loads((SHIPPED_NETS / f"{variant}.json").read_text(encoding="utf-8"))
    plan = Plan(record["start"] and Variant(record["start"]["name"]), len(record["generations"]))
    return plan._replace(from_nothing=_ENGLISH, from_another=_ENGLISH_ONWARD) if variant is DEFAULT_VARIANT else plan
