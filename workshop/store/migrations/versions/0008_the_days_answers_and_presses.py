"""What the coach answered when preparing, and the presses of Next."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "presses",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("workshop_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("before", sa.JSON(), nullable=False),
        sa.Column("after", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["workshop_id"],
            ["workshops.id"],
            name=op.f("fk_presses_workshop_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_presses")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_presses_workshop_id"), "presses", ["workshop_id"])

    # Not in batch mode, which would rebuild the table.
    for column in (
        sa.Column("head_count", sa.Integer(), nullable=True),
        sa.Column("medium", sa.String(), nullable=True),
        sa.Column("one_screen", sa.Boolean(), server_default=sa.text("0"), nullable=False),
        sa.Column("ticked", sa.JSON(), server_default="[]", nullable=False),
    ):
        op.add_column("workshops", column)
