"""The coach's name and logo. A workshop that has none of its own uses the last ones given."""

import base64
from dataclasses import dataclass

from workshop.exports import typesetting
from workshop.games.contract import Refusal
from workshop.store.database import db
from workshop.store.models import report_settings
from workshop.store.models.setting import keep_setting, setting

LOGO_MEGABYTES = 2
LOGO_PIXELS = 6000  # a side
# The most room that a logo takes on a page, in millimetres.
LOGO_WIDTH, LOGO_HEIGHT = 45, 18


@dataclass(frozen=True, slots=True)
class Signature:
    coach: str
    logo: bytes  # a PNG or a JPEG, or empty


def signature_of(workshop_id: int) -> Signature:
    settings = report_settings(workshop_id)
    if settings.coach is None:
        return Signature(setting("coach_name"), base64.b64decode(setting("coach_logo")))
    return Signature(settings.coach, settings.logo or b"")


def sign(workshop_id: int, signature: Signature) -> None:
    settings = report_settings(workshop_id)
    settings.coach, settings.logo = signature.coach, signature.logo
    db.session.add(settings)


def remember(signature: Signature) -> None:
    """Make this the default signature, for every workshop that has none of its own."""
    keep_setting("coach_name", signature.coach)
    keep_setting("coach_logo", base64.b64encode(signature.logo).decode())


def checked_logo(upload: bytes) -> bytes:
    """The logo redrawn at its printed size, which proves that a report can include it."""
    if len(upload) > LOGO_MEGABYTES * 2**20:
        raise too_large()
    width, _ = logo_size(upload)
    if not typesetting.available():
        return upload
    import typst

    try:
        data = {"logo": list(upload), "width": width}
        return typesetting.pngs("report/logo.typ", data, ppi=400)[0]
    except typst.TypstError as error:
        raise Refusal("report.logo_unreadable") from error


def too_large() -> Refusal:
    return Refusal("report.logo_too_large", megabytes=LOGO_MEGABYTES, pixels=LOGO_PIXELS)


def logo_size(logo: bytes) -> tuple[float, float]:
    """The logo's width and height on the page, in millimetres."""
    from docx.image.image import Image

    try:
        image = Image.from_blob(logo)
        pixels = image.px_width, image.px_height
    except Exception as error:  # a truncated header fails in many undocumented ways
        raise Refusal("report.logo_unreadable") from error
    if image.content_type not in ("image/png", "image/jpeg") or not min(pixels):
        raise Refusal("report.logo_unreadable")
    if max(pixels) > LOGO_PIXELS:
        raise too_large()
    scale = min(LOGO_WIDTH / pixels[0], LOGO_HEIGHT / pixels[1])
    return pixels[0] * scale, pixels[1] * scale


def logo_type(logo: bytes) -> str:
    return "image/png" if logo.startswith(b"\x89PNG") else "image/jpeg"
