"""What every template can use."""

import re
import time
import warnings
import zlib
from collections.abc import MutableMapping
from functools import cache
from typing import Any

import segno
from flask import Flask, url_for
from flask.templating import Environment
from jinja2 import Undefined
from markupsafe import Markup

from workshop.content.direction import isolated
from workshop.content.files import STATIC
from workshop.content.guides import LONGEST, SHORTEST
from workshop.content.texts import LANGUAGES, Translator
from workshop.plugin import plugin_of, plugins
from workshop.room.variants import variant_of
from workshop.store import limits
from workshop.store.database import Model
from workshop.store.stamps import stamp
from workshop.web import lang
from workshop.web.language import translator
from workshop.web.reuse import reused
from workshop.web.visitor import is_coach, way_back


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # A plain dict: walking Jinja's ChainMap at each render costs a tenth of a fragment's time.
        return {**self.globals, **(d or {})}


class Missing(Undefined):
    """An undefined name renders as nothing in front of a room, but its warning fails any test."""

    def __str__(self) -> str:
        warnings.warn(f"A template shows nothing: {self._undefined_message}", stacklevel=2)
        return ""


def install(app: Flask) -> None:
    app.jinja_environment = Templates
    app.jinja_env.undefined = Missing
    app.jinja_env.globals.update(
        # Not the `language.t` proxy, which Jinja would resolve several times for each call.
        t=lambda key, /, **values: translator()(key, **values),
        lang=lang,
        icon=icon,
        picture=picture,
        picture_or_icon=picture_or_icon,
        qr=qr,
        posts=posts,
        seen=seen,
        reused=reused,
        css=css,
        js=js,
        plugins=plugins,
        plugin_of=plugin_of,
        variant_of=variant_of,
        is_coach=is_coach,
        way_back=way_back,
        server_time=time.time,
        limits=limits,
        LANGUAGES=LANGUAGES,
        SHORTEST=SHORTEST,
        LONGEST=LONGEST,
    )
    app.jinja_env.filters["isolated"] = isolated
    # Only a photo's note can have no text.
    app.jinja_env.filters["or_photo"] = lambda text: text or translator()("photos.photo")
    app.jinja_env.filters["say"] = lambda value: translator().say(value)
    # A moment speaks of roles, not of people, wherever the room can see it.
    app.jinja_env.filters["unnamed"] = lambda value: Translator(lang(), names=False).say(value)


@cache
def icon(name: str) -> Markup:
    drawing = (STATIC / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    shapes = re.sub(r"\s*\n\s*", "", drawing.split("<svg", 1)[1].split(">", 1)[1])
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}')


@cache
def picture(name: str, loading: str = "lazy") -> Markup:
    """One of static/pictures. The words beside it say what it shows.

    Browsers keep it for a year (web/guard.py), so its address changes when it is redrawn.
    """
    version = zlib.crc32((STATIC / "pictures" / f"{name}.svg").read_bytes())
    url = f"/static/pictures/{name}.svg?v={version:x}"
    return Markup('<img class="picture" src="{}" alt="" loading="{}">').format(url, loading)


def picture_or_icon(name: str) -> Markup:
    """A picture's name starts with its game's folder, and an icon's has no folder."""
    return picture(name) if "/" in name else icon(name)


def qr(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False)
    drawing = code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr", lineclass=None)
    return Markup(drawing.replace("<svg ", '<svg aria-hidden="true" ', 1))


def posts(endpoint: str, *edited: Model, **values: object) -> Markup:
    """A form's attributes: `<form {{ posts("table.take_back", table=table) }}>`.

    It gets the stamps of the `edited` rows, or else of the last row in its address.
    """
    url = url_for(endpoint, **values)  # type: ignore[arg-type]
    rows = [value for value in values.values() if isinstance(value, Model)]
    return Markup('method="post" action="{0}" hx-post="{0}" {1}').format(
        url, seen(*(edited or rows[-1:]))
    )


def seen(*rows: Model) -> Markup:
    """The stamps of the rows that a form, or a button with `hx-post`, may change."""
    return Markup('data-seen="{}"').format(" ".join(map(stamp, rows))) if rows else Markup()


def css(*names: str) -> Markup:
    link = Markup('<link rel="stylesheet" href="/static/css/{}.css">')
    return Markup("\n").join(link.format(name) for name in names)


def js(*names: str) -> Markup:
    script = Markup('<script type="module" src="/static/js/{}.js"></script>')
    return Markup("\n").join(script.format(name) for name in names)
