"""Receipts replace the keys of notes and actions, and a reveal names the step that it showed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

LAST_STANDING_STEP = """
    UPDATE tables SET revealed_step = (
        SELECT max(number) FROM entries
        WHERE table_id = tables.id AND undoes IS NULL AND number NOT IN (
            SELECT undoes FROM entries WHERE table_id = tables.id AND undoes IS NOT NULL
        )
    )
    WHERE revealed
"""


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("go", sa.String(), nullable=True),
        sa.Column("refresh", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_receipts")),
        sa.UniqueConstraint("key", name=op.f("uq_receipts_key")),
        sqlite_autoincrement=True,
    )
    op.add_column("tables", sa.Column("revealed_step", sa.Integer(), nullable=True))
    op.execute(LAST_STANDING_STEP)
    # Rebuilding a table resets its counter to its highest id, and a deleted id would come back.
    counters = op.get_bind().execute(sa.text("SELECT name, seq FROM sqlite_sequence")).all()
    for table, column in (("tables", "revealed"), ("notes", "form_key"), ("actions", "form_key")):
        with op.batch_alter_table(table, table_kwargs={"sqlite_autoincrement": True}) as batch:
            batch.drop_column(column)
    op.execute("DELETE FROM sqlite_sequence")
    sequence = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))
    op.bulk_insert(sequence, [counter._asdict() for counter in counters])
