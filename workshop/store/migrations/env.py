"""Run by Alembic, on the connection that `migrate` opened."""

from alembic import context

from workshop.store.database import Model

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Model.metadata,
    render_as_batch=True,
)
context.run_migrations()
