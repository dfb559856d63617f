"""The real command, with one more route: the least that a live change can cost on this server."""

from flask import g, request

from workshop import app
from workshop.cli import main
from workshop.live.region import Region
from workshop.store.changes import touch
from workshop.store.models import Workshop
from workshop.store.models.setting import keep_setting
from workshop.web import OPEN, blueprint, forms, live_page
from workshop.web.features import Feature

bp = blueprint("floor", OPEN)
NO_WORKSHOP = 0
fragment = ""


def draw():
    return fragment


@bp.get("/floor/<int:crowd>")
def page(crowd):
    g.workshop = Workshop(id=NO_WORKSHOP)
    return live_page("base.html", {"floor": Region(draw, (), (f"floor:{crowd}",))})


@bp.post("/floor/<int:crowd>")
def push(crowd):
    global fragment
    fragment = request.form["number"].ljust(int(request.form["size"]), ".")
    keep_setting("floor", request.form["number"])
    touch(NO_WORKSHOP, f"floor:{crowd}")
    return forms.done()


if __name__ == "__main__":
    app.FEATURES += (Feature([bp]),)
    main()
