"""One PDF with all that a day needs on paper, and nothing else."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from workshop.content.typography import plain
from workshop.debrief.guides import guides, usual_guide_id
from workshop.exports import typesetting
from workshop.exports.kit import guides as printed_guides
from workshop.exports.kit.pieces import Cards, Piece, as_one_pdf, sheet_count
from workshop.plugin import plugin_of
from workshop.room import agenda, head_count, seats
from workshop.store.models import Workshop
from workshop.web import LAPTOP, blueprint, forms, heavy
from workshop.web.kit import paper

bp = blueprint(__name__, LAPTOP)


class PackForm(forms.Form):
    no_cards = forms.present()  # for a coach who has kept the cards of an earlier day


def pack_of(workshop: Workshop) -> list[Piece]:
    pieces: list[Piece] = []
    for game in seats.planned_games(workshop):
        if kit := plugin_of(game).kit:
            pieces += kit.pack(head_count.foreseen(seats.seating_of(workshop, game)))
    if workshop.one_screen:  # the room sees the laptop, so the coach leads from paper
        steps = [step for step in agenda.steps_of(workshop) if step.kind == "debrief"]
        ids = (step.guide_id or step.variant or usual_guide_id(step.game or "") for step in steps)
        needed = [guides()[each] for each in dict.fromkeys(ids) if each in guides()]
        pieces += [printed_guides.guide(guide, workshop.t) for guide in needed]
    return pieces


@bp.get("/w/<id:workshop>/pack/count")
def count(workshop: Workshop) -> str:
    """Fetched by the checklist, as the documents must be typeset to know their pages."""
    pieces = pack_of(workshop)
    decks = [piece for piece in pieces if isinstance(piece, Cards)]
    documents = [piece for piece in pieces if not isinstance(piece, Cards)]
    can_count = documents and typesetting.available()
    other_sheets = heavy.typeset(sheet_count, documents, paper()) if can_count else 0
    return render_template(
        "day/pack.html",
        workshop=workshop,
        is_empty=not pieces,
        has_pdf=typesetting.available(),
        cards=sum(len(deck.cards) for deck in decks),
        card_sheets=sum(len(deck.pages()) for deck in decks),
        other_sheets=other_sheets,
    )


@bp.get("/w/<id:workshop>/pack")
def download(workshop: Workshop) -> ResponseReturnValue:
    no_cards = forms.checked(PackForm).no_cards
    pieces = [each for each in pack_of(workshop) if not (no_cards and isinstance(each, Cards))]
    if not (pieces and typesetting.available()):
        return redirect(url_for("kit.page"))
    # The cards come first, so that their heavier paper is loaded once.
    pieces.sort(key=lambda piece: not isinstance(piece, Cards))
    title = f"{workshop.t('prepare.pack')} {workshop.title}"
    name = f"{plain(title).replace(' ', '-')}.pdf"
    pdf = heavy.typeset(as_one_pdf, pieces, paper(), title)
    return heavy.attachment(pdf, "application/pdf", name, inline=True)
