"""The print kit's page, and the pieces that every game has."""

from flask import Response, abort, render_template
from flask.typing import ResponseReturnValue

from workshop.content.texts import LANGUAGES, Translator
from workshop.content.typography import plain
from workshop.exports import typesetting
from workshop.exports.kit import guides
from workshop.exports.kit.pieces import PAPERS, Cards, Piece, as_pdf
from workshop.plugin import plugin_of
from workshop.store.models.setting import keep_setting, setting
from workshop.web import LAPTOP, blueprint, forms, heavy, lang, t
from workshop.web.guides import guide_or_404

bp = blueprint(__name__, LAPTOP)


class PaperForm(forms.Form):
    paper = forms.choice("kit.paper", PAPERS)


class LanguageForm(forms.Form):
    language = forms.preference(LANGUAGES, None)


@bp.get("/library/kit")
def page() -> str:
    return render_template("kit/page.html", paper=paper(), has_pdf=typesetting.available())


@bp.post("/library/kit/paper")
def choose_paper() -> Response:
    keep_setting("paper", forms.checked(PaperForm).paper)
    return forms.done(t("kit.paper_kept"))


@bp.get("/library/kit/aids/<game:game_id>")
def aid(game_id: str) -> ResponseReturnValue:
    kit = plugin_of(game_id).kit or abort(404)
    return printed(kit.aid(asked_language()))


@bp.get("/library/kit/guides/<guide_id>")
def guide(guide_id: str) -> ResponseReturnValue:
    return printed(guides.guide(guide_or_404(guide_id), asked_language()))


def paper() -> str:
    return setting("paper") or PAPERS[0]


def asked_language() -> Translator:
    return Translator(forms.checked(LanguageForm).language or lang())


def printed(piece: Piece) -> ResponseReturnValue:
    if not typesetting.available():
        template = "kit/cards.html" if isinstance(piece, Cards) else "kit/document.html"
        return render_template(template, piece=piece)
    title = piece.title if isinstance(piece, Cards) else f"{piece.kicker} {piece.title}"
    name = f"{plain(title).replace(' ', '-')}.pdf"
    pdf = heavy.typeset(as_pdf, piece, paper())
    return heavy.attachment(pdf, "application/pdf", name, inline=True)
