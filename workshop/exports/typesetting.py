"""Typst templates, turned into a PDF or into pictures.

A template reads its data with `json(bytes(sys.inputs.data))`, so what people typed reaches it as
strings, never as markup. Typst keeps the memory of each document that it sets, so a view never
calls it but through web/heavy.py.
"""

import json
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, cast

from workshop.content.files import ROOT, STATIC, TEMPLATES
from workshop.games.contract import Json, Refusal

if TYPE_CHECKING:
    import typst


def available() -> bool:
    """False on Windows on ARM, where the browser's own printing takes over."""
    return find_spec("typst") is not None


def pdf(template: str, data: Json) -> bytes:
    """Typeset a file of templates/, such as "report/document.typ". It may read "/static/..."."""
    return cast(bytes, _compile(template, data, format="pdf"))


def pngs(template: str, data: Json, ppi: float = 144) -> list[bytes]:
    """One picture for each page."""
    pages = _compile(template, data, format="png", ppi=ppi)
    return pages if isinstance(pages, list) else [pages]


def _compile(template: str, data: Json, **output: Any) -> bytes | list[bytes]:
    if not available():
        raise Refusal("typesetting.unavailable")
    import typst

    result = typst.compile(
        TEMPLATES / template,
        root=ROOT,
        font_paths=_fonts(),
        sys_inputs={"data": json.dumps(data)},
        **output,
    )
    return cast(bytes | list[bytes], result)


@cache
def _fonts() -> "typst.Fonts":
    """Nunito, then the system's fonts: a missing letter would be a box, with no error."""
    import typst

    return typst.Fonts(include_system_fonts=True, font_paths=[str(STATIC / "fonts" / "print")])
