"""One module per subcommand, each with a click `command`. `import_.py` is `workshop import`."""

from dataclasses import dataclass
from pathlib import Path

from workshop.content.texts import Translator


@dataclass(frozen=True)
class Context:
    """What `@click.pass_obj` gives to a command."""

    data: Path
    t: Translator  # in the system's language
