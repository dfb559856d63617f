"""The People tab: bringing in a roster, and keeping the list."""

import zlib

from flask import Response, render_template

from workshop.content.typography import plain
from workshop.games.contract import Refusal
from workshop.live.region import Region
from workshop.room import agenda, joining, namesakes, seats
from workshop.room.roster import Roster, limits, read_roster
from workshop.store.database import db, owned_or_404
from workshop.store.models import Participant, Workshop
from workshop.web import CONSOLE, blueprint, console_page, forms, t

bp = blueprint(__name__, CONSOLE)


class RosterForm(forms.Form):
    file = forms.upload(limits.FILE_BYTES)
    names = forms.as_sent()

    @property
    def content(self) -> bytes:
        return self.names.encode() if self.file is None else self.file


class PickForm(forms.Form):
    # The roster and sheet that the choices below were made for. They don't apply to any other.
    source = forms.line(required=False)
    shown_sheet = forms.as_sent()
    sheet = forms.as_sent()
    column = forms.optional_number("people.column", 0, limits.COLUMNS, None)
    last_column = forms.optional_number("people.last_column", 0, limits.COLUMNS, None)


class NameForm(forms.Form):
    name = forms.line("people.name")


class PersonForm(NameForm):
    observer = forms.flag("people.observer")


@bp.get("/people")
def page(workshop: Workshop) -> str:
    people = Region(draw_people, (workshop,))
    return console_page("people/page.html", {"people": people})


def draw_people(workshop: Workshop) -> str:
    people = sorted(workshop.participants, key=lambda person: plain(person.name))
    return render_template("people/list.html", workshop=workshop, people=people)


def _source(data: bytes) -> str:
    return str(zlib.crc32(data))


def _read(data: bytes) -> Roster:
    """The file is sent again with each choice, so that nothing but names is ever stored."""
    pick = forms.checked(PickForm)
    if pick.source != _source(data):
        return read_roster(data)
    chosen = (pick.column, pick.last_column)
    columns = tuple(dict.fromkeys(column for column in chosen if column is not None))
    return read_roster(data, pick.sheet, columns if pick.sheet == pick.shown_sheet else ())


def _new_names(workshop: Workshop, names: list[str]) -> tuple[list[str], list[str]]:
    """Split the names into new and known, so that an updated roster can be imported again."""
    pairs = list(zip(names, namesakes.listed(workshop, names), strict=True))
    return [name for name, person in pairs if not person], [
        name for name, person in pairs if person
    ]


def _maybe_listed(workshop: Workshop, names: list[str]) -> list[str]:
    """The new names that are like one which only the workshop has, such as a first name alone."""
    found = namesakes.listed(workshop, names)
    others = [person for person in workshop.participants if person not in found]
    return [
        f"{name} ({alike[0].name})"
        for name, person in zip(names, found, strict=True)
        if not person and (alike := namesakes.alike(others, name))
    ]


@bp.post("/people/preview")
def preview(workshop: Workshop) -> str:
    form = forms.checked(RosterForm)
    data = form.content
    if form.file is None and not data.strip():
        return ""
    try:
        roster = _read(data)
    except Refusal as refusal:
        return render_template("people/preview.html", refusal=refusal.phrase)
    new, known = _new_names(workshop, roster.names)
    return render_template(
        "people/preview.html",
        roster=roster,
        new=new,
        known=known,
        maybe=_maybe_listed(workshop, roster.names),
        source=_source(data),
    )


@bp.post("/people/roster")
def add_roster(workshop: Workshop) -> Response:
    names = _read(forms.checked(RosterForm).content).names
    if not names:
        raise Refusal("roster.no_names")
    new, _ = _new_names(workshop, names)
    for name in new:
        joining.add_participant(workshop, forms.one_line(name))
    # A list of those who are coming beats the guess made without it, unless it is only a few names.
    listed, said = len(workshop.participants), t("people.added", n=len(new))
    is_whole = workshop.head_count and 3 * listed >= 2 * workshop.head_count
    if is_whole and listed != workshop.head_count and not agenda.begun(agenda.steps_of(workshop)):
        workshop.head_count, said = listed, f"{said} {t('prepare.now_expected', n=listed)}"
    return forms.done(said, refresh=True)


def _refuse_if_listed(workshop: Workshop, name: str, but: Participant | None = None) -> None:
    if same := [person for person in namesakes.named(workshop, name) if person is not but]:
        free = namesakes.free_name(workshop, same[0].name)
        raise forms.Invalid("name", "people.already_listed", name=same[0].name, free=free)


@bp.post("/people")
def add(workshop: Workshop) -> Response:
    name = forms.checked(NameForm).name
    _refuse_if_listed(workshop, name)
    joining.add_participant(workshop, name)
    return forms.done(t("people.added", n=1))


@bp.post("/people/<id:person>")
def change(workshop: Workshop, person: int) -> Response:
    participant = owned_or_404(Participant, person, workshop)
    form = forms.checked(PersonForm)
    if form.name != participant.name:
        _refuse_if_listed(workshop, form.name, but=participant)
    if form.observer:
        seats.make_observer(participant)
    form.populate_obj(participant)
    return forms.done()


@bp.post("/people/<id:person>/remove")
def remove(workshop: Workshop, person: int) -> Response:
    participant = owned_or_404(Participant, person, workshop)
    db.session.delete(participant)
    return forms.done(t("people.removed", name=participant.name))
