"""Writing a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

UNFINISHED = "unfinished-"


@contextmanager
def written_whole(file: Path) -> Iterator[Path]:
    """Yields a path to write to, which takes the file's name once it is all on disk."""
    draft = file.with_name(UNFINISHED + secrets.token_hex(4))
    try:
        yield draft
        with draft.open("r+b") as written:  # Windows syncs only what is open for writing
            os.fsync(written.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def clear_unfinished(folder: Path) -> None:
    """Remove what a killed process was writing."""
    for draft in folder.glob(f"{UNFINISHED}*"):
        draft.unlink(missing_ok=True)
