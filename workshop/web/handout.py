"""The participants' handout, on their phones once the coach allows it."""

from flask import Response, abort, render_template

from workshop.exports import typesetting
from workshop.exports.formats import FORMATS, file_name
from workshop.exports.jobs import HANDOUTS
from workshop.exports.orders import Order
from workshop.live.region import Region
from workshop.store import topics
from workshop.store.models import Participant, report_settings
from workshop.web import PHONE, blueprint, heavy, lang, t
from workshop.web.features import Feature

bp = blueprint(__name__, PHONE)


def draw_offer(workshop_id: int) -> str:
    if not report_settings(workshop_id).handout:
        return ""
    return render_template("report/handout.html", workshop_id=workshop_id)


@bp.get("/handout")
def download(me: Participant) -> Response:
    from workshop.exports import handout  # imported here to keep the app's start fast

    if not report_settings(me.workshop_id).handout:
        abort(403)
    kind = "pdf" if typesetting.available() else "html"
    file = heavy.result(HANDOUTS, Order(handout.file, (lang(), kind), me.workshop_id, renews=True))
    name = file_name(me.workshop, "handout", kind, t)
    return heavy.attachment(file.content, FORMATS[kind].media_type, name)


def offer(me: Participant) -> Region:
    return Region(draw_offer, (me.workshop_id,), (topics.REPORT,))


FEATURE = Feature([bp], phone_parts={"handout": offer})
