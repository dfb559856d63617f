"""A guide as a file to share. docs/reference.md gives its format."""

import json
from typing import get_args

from pydantic import ValidationError

from workshop.content.guides import PURPOSES, Grouping, Guide, Heard
from workshop.content.written_guides import from_json, to_json
from workshop.debrief.own_guides import check
from workshop.games.contract import Refusal, phrase
from workshop.room.json_files import read_json, wrong_key

FORMAT = "agile-workshop-guide"
VERSION = 1
MOST_BYTES = 2 * 1024 * 1024
CHOICES = {"purpose": PURPOSES, "grouping": get_args(Grouping), "heard": get_args(Heard)}


def write_guide(guide: Guide) -> bytes:
    written = {"format": FORMAT, "version": VERSION, **to_json(guide)}
    return f"{json.dumps(written, ensure_ascii=False, indent=2)}\n".encode()


def read_guide_file(data: bytes) -> Guide:
    """A guide that can be led, or a Refusal that says what is wrong and where."""
    if len(data) > MOST_BYTES:
        raise Refusal("guide_file.too_large", limit=MOST_BYTES // 1024)
    written = read_json(data, FORMAT, Refusal("guide_file.not_a_guide"))
    del written["format"]
    version = written.pop("version", None)
    if type(version) is not int or version < 1:
        raise wrong_key("int_type", phrase("json_file.in_file"), "version")
    if version > VERSION:
        raise Refusal("guide_file.newer", version=str(version)[:10], known=VERSION)
    try:
        guide = from_json(written)
    except ValidationError as error:
        raise _refusal_for(error) from error
    check(guide)
    return guide


def _refusal_for(error: ValidationError) -> Refusal:
    fault = error.errors()[0]
    match fault["loc"]:
        case ("phases", int(index), *keys) if keys:
            where = phrase("guide_file.in_phase", n=index + 1)
        case _:
            where, keys = phrase("json_file.in_file"), list(fault["loc"])
    path = [str(key + 1 if isinstance(key, int) else key) for key in keys]
    return wrong_key(fault["type"], where, ".".join(path), CHOICES.get("".join(path[-1:]), ()))
