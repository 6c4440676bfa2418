"""A result for each game that ended under the first release. It is not rated, since nothing says if it had a hint."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from crownhead.rules import Game, Position, Side

revision = "0012"
down_revision = "0011"

_BATCH = 1_000
_SHORTEST_DRAW = 8
"""The plies with no capture that a third repetition takes. Any other game that the board ended was won."""

_FINISHED = sa.text("""
    SELECT g.id, g.variant, g.created_on, g.start_fen, g.moves, g.state, p.guest_id
    FROM players p JOIN games g ON g.id = p.game_id
    WHERE (p.game_id, p.guest_id) > (:game, :guest) AND p.open_guest_id IS NULL
    ORDER BY p.game_id, p.guest_id LIMIT :batch
""")
_ADD = sa.text("""
    INSERT INTO results (game_id, side, guest_id, variant, ended_on, opponent, level, score, helped)
    VALUES (:id, :side, :guest_id, :variant, :created_on, :opponent, :level, :score, :helped) ON CONFLICT DO NOTHING
""")


def upgrade() -> None:
    connection, after = op.get_bind(), {"game": "", "guest": ""}
    while rows := connection.execute(_FINISHED, after | {"batch": _BATCH}).all():
        if results := [result for row in rows for result in _results(row)]:
            connection.execute(_ADD, results)
        after = {"game": rows[-1].id, "guest": rows[-1].guest_id}


def _results(row: sa.Row[Any]) -> Iterator[dict[str, Any]]:
    state = json.loads(row.state)
    ending, is_from_a_later_release = state["ending"], "rated" in state
    if is_from_a_later_release or state["opponent"] == "local" or (ending and ending["reason"] == "aborted"):
        return
    first = Position.from_fen(row.start_fen)
    winner = ending["winner"] if ending else _winner_on_the_board(first, row.moves.split())
    for seat in state["seats"]:
        if seat["guest"] and seat["guest"]["id"] == row.guest_id:
            yield row._asdict() | {
                "side": seat["side"],
                "opponent": state["opponent"],
                "level": state["level"],
                "score": 0.5 if winner is None else float(winner == seat["side"]),
                "helped": not state["ballot"] and first != Position.start(),
            }


def _winner_on_the_board(first: Position, moves: list[str]) -> Side | None:
    if any("x" in move for move in moves[-_SHORTEST_DRAW:]):
        return first.turn if len(moves) % 2 else first.turn.opponent
    outcome = Game.from_moves(moves, first).outcome
    return outcome.winner if outcome else None
