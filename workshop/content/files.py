"""Where the app's own files are, and how a content file is read."""

import tomllib
from pathlib import Path
from typing import TypeVar

from markupsafe import Markup
from pydantic import TypeAdapter, ValidationError

from workshop.content.typography import typeset

T = TypeVar("T")

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the three data folders inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "data").is_dir()
ROOT = PACKAGE / "data" if INSTALLED else PACKAGE.parent
CONTENT = ROOT / "content"
STATIC = ROOT / "static"
TEMPLATES = ROOT / "templates"


class ContentError(Exception):
    """A content file is wrong. The message names the file and the key."""


def read_toml(path: Path, shape: type[T]) -> T:
    """A TOML file as `shape`, with every `fr` and `en` string typeset for its language."""
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return TypeAdapter(shape).validate_python(_typeset_all(data, None))
    except tomllib.TOMLDecodeError as error:
        raise ContentError(f"{path}: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(str(part) for part in first["loc"])
        raise ContentError(f"{path}: {key}: {first['msg']}") from error


def read_markdown(stem: Path, lang: str) -> Markup:
    """The file `<stem>.<lang>.md`, as HTML."""
    from markdown_it import MarkdownIt  # slow to import, and the first page has no need of it

    text = stem.with_name(f"{stem.name}.{lang}.md").read_text(encoding="utf-8-sig")
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    return Markup(markdown.render(typeset(text, lang)))


def _typeset_all(data: object, lang: str | None) -> object:
    if isinstance(data, dict):
        return {
            key: _typeset_all(value, key if key in ("fr", "en") else lang)
            for key, value in data.items()
        }
    if isinstance(data, list):
        return [_typeset_all(value, lang) for value in data]
    return typeset(data, lang) if lang and isinstance(data, str) else data
