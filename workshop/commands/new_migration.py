"""`python -m workshop.commands.new_migration "what changed"` writes the models' migration."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command
from alembic.script import ScriptDirectory

import workshop.app  # noqa: F401 - importing it declares every model, including the games'
from workshop.store.migrations import config, connection_to, migrate

with TemporaryDirectory() as folder:
    migrate(Path(folder))
    number = int(ScriptDirectory.from_config(config()).get_current_head() or 0) + 1
    with connection_to(Path(folder)) as connection:
        command.revision(config(connection), sys.argv[1], autogenerate=True, rev_id=f"{number:04}")
