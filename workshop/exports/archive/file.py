"""The archive as a file: a zip of workshop.json and a short README."""

import io
import json
import zipfile
import zlib

from pydantic import ValidationError

from workshop.exports.archive import BYTES, MEGABYTES
from workshop.exports.archive.shapes import FORMAT, VERSION, Archive
from workshop.games.contract import Refusal, phrase

CONTENT, README = "workshop.json", "README.txt"


def zipped(archive: Archive) -> bytes:
    members = {README: f"{archive.notice}\n".encode(), CONTENT: archive.model_dump_json().encode()}
    if sum(map(len, members.values())) > BYTES:
        raise Refusal("archive.too_large", limit=MEGABYTES)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, content in members.items():
            bundle.writestr(name, content)
    return file.getvalue()


def unzipped(file: bytes) -> Archive:
    content = _content(file)
    try:
        return Archive.model_validate_json(content)
    except ValidationError as error:
        _check_version(content)
        first = error.errors()[0]
        where = ".".join(str(part)[:40] for part in first["loc"]) or CONTENT
        if first["type"] in ("too_long", "string_too_long"):
            limit = first["ctx"]["max_length"]
            raise damaged("archive.over_limit", where=where, limit=limit) from error
        key = "archive.missing_value" if first["type"] == "missing" else "archive.wrong_value"
        raise damaged(key, where=where) from error


def damaged(cause: str, /, **values: object) -> Refusal:
    return Refusal("archive.damaged", cause=phrase(cause, **values))


def _content(file: bytes) -> bytes:
    if len(file) > BYTES:
        raise Refusal("archive.too_large", limit=MEGABYTES)
    if not file.startswith(b"PK"):
        raise Refusal("archive.not_an_archive")
    try:
        with zipfile.ZipFile(io.BytesIO(file)) as bundle:
            if sum(member.file_size for member in bundle.infolist()) > BYTES:
                raise Refusal("archive.too_large", limit=MEGABYTES)
            # An archive that was unpacked and zipped again may have its files in a folder.
            members = [m for m in bundle.infolist() if m.filename.rpartition("/")[2] == CONTENT]
            if len(members) != 1:
                raise Refusal("archive.not_an_archive")
            if members[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged("archive.cut_short")
            with bundle.open(members[0]) as member:
                # Limit the read, so that a zip that lies about its size can't fill the memory.
                return member.read(BYTES).removeprefix(b"\xef\xbb\xbf")
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise damaged("archive.cut_short") from error


def _check_version(content: bytes) -> None:
    """Refuse a newer version's archive as newer, so that it isn't reported as damaged."""
    try:
        head = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise damaged("archive.not_json") from error
    if not isinstance(head, dict) or head.get("format") != FORMAT:
        raise Refusal("archive.not_an_archive")
    if isinstance(head.get("version"), int) and head["version"] > VERSION:
        raise Refusal("archive.newer", version=str(head["version"])[:10], known=VERSION)
