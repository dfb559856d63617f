"""One server at a time on a data folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from workshop.games.contract import Refusal
from workshop.store.files import clear_unfinished, written_whole


class AlreadyServed(Refusal):
    def __init__(self, link: str) -> None:
        super().__init__("storage.already_served", link=link)
        self.link = link


@contextmanager
def lock_data_folder(data: Path) -> Iterator[Callable[[str], object]]:
    """Lock the folder. Yields a function that saves the coach's link for a second server to show.

    The system frees the lock when the process ends, however it ends.
    """
    data.mkdir(parents=True, exist_ok=True)
    lock, link_file = FileLock(data / "server.lock"), data / "server.link"
    try:
        lock.acquire(timeout=0)
    except Timeout:
        link = link_file.read_text(encoding="utf-8") if link_file.exists() else ""
        raise AlreadyServed(link) from None
    try:
        link_file.unlink(missing_ok=True)
        clear_unfinished(data)
        yield partial(_leave_link, link_file)
    finally:
        link_file.unlink(missing_ok=True)
        lock.release()


def _leave_link(file: Path, link: str) -> None:
    with written_whole(file) as draft:
        draft.touch(mode=0o600)
        draft.write_text(link, encoding="utf-8")
