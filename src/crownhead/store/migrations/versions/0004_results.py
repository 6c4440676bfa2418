"""Results and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("side", sa.Text, primary_key=True),
        sa.Column("guest_id", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("ended_on", sa.BigInteger, nullable=False),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.Column("level", sa.Text),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("opponent_rating", sa.Double),
        sa.Column("opponent_deviation", sa.Double),
        sa.Column("number", sa.Integer),
        sa.Column("rating_before", sa.Integer),
        sa.Column("rating_after", sa.Integer),
        sa.Column("review_due_on", sa.BigInteger),
        sa.Column("accuracy", sa.Integer),
        sa.Column("faults", sa.Text),
    )
    op.create_index("results_by_guest", "results", ["guest_id", "variant", "ended_on"])
    is_due = sa.text("review_due_on IS NOT NULL")
    op.create_index("results_by_review_due", "results", ["review_due_on"], sqlite_where=is_due, postgresql_where=is_due)
    op.create_table(
        "ratings",
        sa.Column("guest_id", sa.Text, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("volatility", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("played_on", sa.BigInteger, nullable=False),
        sa.Column("first_results", sa.Text, nullable=False),
    )
    op.create_table("hidden_ratings", sa.Column("guest_id", sa.Text, primary_key=True))
