"""Saving and restoring an archive. It holds every secret of a game, so a tablet can do neither.

The views import the export code themselves: importing it here would slow the app's start.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Response, g, url_for

from workshop.exports import archive, progress
from workshop.exports.formats import file_name
from workshop.exports.jobs import FILES
from workshop.exports.orders import Order
from workshop.games.contract import Refusal
from workshop.store.models import Workshop
from workshop.web import LAPTOP, blueprint, forms, heavy, t
from workshop.web.language import translator

FORM_BYTES = 4096  # what the form adds around the file


class ArchiveForm(forms.Form):
    archive = forms.upload(archive.FILE_BYTES)


def stage_upload() -> None:
    from workshop.exports.archive.restoring import stage_file

    file = forms.checked(ArchiveForm).archive
    if file is None:
        raise forms.Invalid("archive", "archive.no_file")
    try:
        g.staging = TemporaryDirectory(prefix="workshop-", ignore_cleanup_errors=True)
        upload = Path(g.staging.name) / "upload"
        upload.write_bytes(file)
    except OSError as error:
        raise Refusal("storage.disk_full") from error
    g.staged = heavy.result(FILES, Order(stage_file, (upload,)))


bp = blueprint(
    __name__, LAPTOP, most_bytes=archive.FILE_BYTES + FORM_BYTES, before_lock=stage_upload
)


@bp.teardown_request
def clear_staging(_: BaseException | None) -> None:
    if staging := g.pop("staging", None):
        staging.cleanup()


@bp.get("/w/<id:workshop>/archive")
def download(workshop: Workshop) -> Response:
    from workshop.exports.archive.packing import pack

    content = heavy.result(FILES, Order(pack, (translator(),), workshop.id))
    name = file_name(workshop, "archive", archive.EXTENSION, t)
    return heavy.attachment(content, archive.MEDIA_TYPE, name)


@bp.post("/archives")
def add() -> Response:
    from workshop.exports.archive.merging import merge

    workshop = merge(g.staged)
    return forms.done(
        t("archive.restored", title=workshop.title), go=url_for("console.tables", workshop=workshop)
    )


@bp.get("/archives/progress")
def import_progress() -> str:
    return heavy.progress_of(None, progress.IMPORT)
