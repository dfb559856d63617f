"""Brings a database up to this version's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, NullPool, create_engine

from workshop.store.database import FILE_NAME


def config(connection: Connection | None = None) -> Config:
    settings = Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return settings


def connection_to(data: Path) -> Connection:
    # Foreign keys stay off here: altering a table drops it, which would cascade to its children.
    url = URL.create("sqlite", database=str(data / FILE_NAME))
    return create_engine(url, poolclass=NullPool).connect()


def migrate(data: Path) -> None:
    with connection_to(data) as connection:
        # sqlite3 opens no transaction for schema changes, and half a migration breaks the file.
        connection.exec_driver_sql("BEGIN")
        # Or a rebuilt table would leave its old pages in the file, where erasing can't reach.
        connection.exec_driver_sql("PRAGMA secure_delete=ON")
        command.upgrade(config(connection), "head")
        connection.commit()
