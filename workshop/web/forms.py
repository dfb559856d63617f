"""The fields that forms are made of, and how a form is checked and answered.

    class NameForm(forms.Form):
        name = forms.line("people.name")

    name = forms.checked(NameForm).name  # a str

As with `dataclasses.field`, each function that declares a field is annotated with the type of
the field's value, which is what a checked form holds. A label is the key of a text.
"""

import datetime
import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar, cast

import wtforms
from flask import Response, g, request
from werkzeug.datastructures import CombinedMultiDict, FileStorage
from wtforms import Form as Form
from wtforms.validators import InputRequired, Length, NumberRange, Optional, ValidationError

from workshop.games.contract import Phrase, Refusal, phrase
from workshop.store import limits, receipts
from workshop.store.database import db
from workshop.store.log import Stale
from workshop.store.stamps import is_deleted, stamp, stamped_rows

T = TypeVar("T")
Default = TypeVar("Default")
AnyForm = TypeVar("AnyForm", bound=Form)

CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
CHOICE = "forms.choice"  # the label of a field that the page fills in, rather than a person
LARGEST_ID = 10**12
MOST_IDS = 500
ID = re.compile("[0-9]{1,12}")


class Invalid(Refusal):
    """A refusal that the page shows beside one field."""

    def __init__(self, field: str, code: str, /, **values: object) -> None:
        super().__init__(code, **values)
        self.field = field


def one_line(text: str | None) -> str:
    return " ".join(many_lines(text).split())


def many_lines(text: str | None) -> str:
    lines = "\n".join((text or "").splitlines())
    return unicodedata.normalize("NFC", CONTROLS.sub("", lines)).strip()


def line(label: str = CHOICE, *, required: bool = True, limit: int = limits.NAME_LENGTH) -> str:
    return cast(str, wtforms.StringField(label, [Length(int(required), limit)], filters=[one_line]))


def paragraph(label: str, *, required: bool = True, limit: int = limits.NOTE_LENGTH) -> str:
    return cast(
        str, wtforms.TextAreaField(label, [Length(int(required), limit)], filters=[many_lines])
    )


def added_paragraph(label: str, limit: int = limits.NOTE_LENGTH) -> str | None:
    """None if it isn't sent, so that a request made before the field existed erases nothing."""
    filters = [lambda text: text and many_lines(text)]
    return cast(str, wtforms.TextAreaField(label, [Length(0, limit)], filters=filters))


def as_sent() -> str:
    """Text with no cleaning or validation, for a view that compares or checks it by itself."""
    return cast(str, wtforms.StringField(CHOICE, default=""))


def number(label: str, low: int, high: int) -> int:
    return cast(int, wtforms.IntegerField(label, [InputRequired(), NumberRange(low, high)]))


def optional_number(label: str, low: int, high: int, default: T) -> int | T:
    """An empty or missing field gives `default`."""
    filters = [lambda value: default if value is None else value]
    return cast(
        int, wtforms.IntegerField(label, [Optional(), NumberRange(low, high)], filters=filters)
    )


def row_id() -> int:
    return number(CHOICE, 0, LARGEST_ID)


def optional_id() -> int | None:
    return optional_number(CHOICE, 0, LARGEST_ID, None)


def _plausible_day(_form: object, field: wtforms.Field) -> None:
    """A browser's date field takes "27" as the year 27."""
    if field.data and not limits.FIRST_DAY <= field.data <= limits.LAST_DAY:
        raise ValidationError


def day(label: str) -> datetime.date:
    return cast(datetime.date, wtforms.DateField(label, [InputRequired(), _plausible_day]))


def optional_day(label: str) -> datetime.date | None:
    return cast(datetime.date, wtforms.DateField(label, [Optional(), _plausible_day]))


def optional_time(label: str) -> datetime.time | None:
    return cast(datetime.time, wtforms.TimeField(label, [Optional()]))


def flag(label: str = CHOICE) -> bool:
    return cast(bool, wtforms.BooleanField(label))


def added_flag() -> bool | None:
    """None if it isn't sent. It suits radio buttons, as an unticked checkbox sends nothing."""
    return cast(
        bool,
        wtforms.StringField(CHOICE, filters=[lambda sent: None if sent is None else bool(sent)]),
    )


def present() -> bool:
    """Whether the query string has this name, even with no value: `?lead`."""
    return cast(bool, wtforms.BooleanField(CHOICE, false_values=()))


def upload(most_bytes: int) -> bytes | None:
    """A file's content, cut one byte past its limit so that its reader can refuse it."""

    def content(file: object) -> bytes | None:
        return file.read(most_bytes + 1) if isinstance(file, FileStorage) and file else None

    return cast(bytes, wtforms.FileField(CHOICE, filters=[content]))


def uploads() -> list[tuple[str, bytes]]:
    """The name and content of each file. Only the request's size limits them."""

    def contents(files: Iterable[object] | None) -> list[tuple[str, bytes]]:
        sent = (file for file in files or () if isinstance(file, FileStorage) and file)
        return [(one_line(file.filename)[: limits.NAME_LENGTH], file.read()) for file in sent]

    return cast(list[tuple[str, bytes]], wtforms.MultipleFileField(CHOICE, filters=[contents]))


Options: TypeAlias = Sequence[T] | Mapping[str, T]


class Among:
    """Checks that a field holds one of the options, and turns what was sent into that option."""

    def __init__(self, options: Options[object] | Callable[[], Iterable[object]]) -> None:
        self.options = options

    def by_name(self) -> Mapping[str, object]:
        if isinstance(self.options, Mapping):
            return self.options
        listed = self.options() if callable(self.options) else self.options
        return {str(option): option for option in listed}

    def __call__(self, _form: object, field: wtforms.Field) -> None:
        options, many = self.by_name(), isinstance(field.data, list)
        try:
            field.data = [options[name] for name in field.data] if many else options[field.data]
        except KeyError as error:
            raise ValidationError from error


def choice(label: str, options: Options[T] | Callable[[], Iterable[T]]) -> T:
    """An option is sent as its `str`, or as its key in a mapping.

    Options that are not known at import come from a function.
    """
    return cast(T, wtforms.StringField(label, [Among(options)]))


def preference(options: Iterable[T], default: Default) -> T | Default:
    """A choice in a query string: an unknown value gives the default rather than a refusal."""
    by_name = {str(option): option for option in options}
    return cast(T, wtforms.StringField(CHOICE, filters=[lambda name: by_name.get(name, default)]))


def several(label: str, options: Options[T]) -> list[T]:
    """A field that is sent once for each of its values, such as a group of checkboxes."""
    return cast(list[T], _many(label, Among(options)))


def several_as_sent() -> list[str]:
    return cast(list[str], _many(CHOICE))


def row_ids() -> list[int]:
    def as_ids(_form: object, field: wtforms.Field) -> None:
        if len(field.data) > MOST_IDS or not all(map(ID.fullmatch, field.data)):
            raise Stale  # nobody types these, so there is no field to point at
        field.data = [int(value) for value in field.data]

    return cast(list[int], _many(CHOICE, as_ids))


def _many(label: str, *validators: Any) -> object:
    return wtforms.SelectMultipleField(label, validators, validate_choice=False, default=())


def checked(form_class: type[AnyForm]) -> AnyForm:
    """Validate the request's form and return it with values in place of fields, or raise."""
    sent: Any = (
        request.args
        if request.method == "GET"
        else CombinedMultiDict([request.files, request.form])
    )
    form = form_class(sent)
    if not form.validate():
        field = next(field for field in form if field.errors)
        raise Invalid(
            field.name, "forms.invalid", label=phrase(str(field.label.text)), why=_fault(field)
        )
    vars(form).update(form.data)
    return form


def checked_fields(fields: Mapping[str, T]) -> dict[str, T]:
    """Like `checked`, for fields that depend on the table: one for each company, say."""
    return dict(checked(type("Fields", (Form,), dict(fields))).data)


def _fault(field: wtforms.Field) -> Phrase:
    if not any(str(value).strip() for value in field.raw_data or ()):
        return phrase("forms.required")
    for rule in field.validators:
        if isinstance(rule, Length) and len(field.data) > rule.max > 0:
            return phrase("forms.too_long", limit=rule.max, length=len(field.data))
        if isinstance(rule, NumberRange):
            return phrase("forms.out_of_range", low=rule.min, high=rule.max)
    if isinstance(field, wtforms.DateField):
        return phrase("forms.bad_date", first=limits.FIRST_DAY.year, last=limits.LAST_DAY.year)
    return phrase("forms.bad_value")


class PromptForm(Form):
    prompt = as_sent()


def sent_prompt() -> str:
    """The prompt that a move's form was made for. Without one, the move is stale."""
    return checked(PromptForm).prompt


class GuardForm(Form):
    """What static/js/requests.js adds to every form. Both are optional."""

    form_key = as_sent()  # random, and the same when a request is sent again
    seen = as_sent()  # the stamps of the rows that the form showed


def begin() -> Response | None:
    """Before any view that writes. A form that was already acted on gets its answer again."""
    form = checked(GuardForm)
    if form.form_key:
        g.receipt = hashlib.sha256(ascii((request.path, form.form_key)).encode()).digest()[:16]
        if receipt := receipts.find(g.receipt):
            return _answer(*receipt)
    rows = stamped_rows(form.seen)
    g.stamped = [(seen, stamp(row), row) for seen, row in rows.items()]
    g.not_stored = " ".join(seen for seen in form.seen.split() if seen not in rows)
    return None


def done(toast: str | None = None, *, go: str | None = None, refresh: bool = False) -> Response:
    """Commit, then answer. Live regions redraw by themselves; other pages `go` or `refresh`."""
    stamps = _new_stamps()
    if "receipt" in g:
        receipts.add(g.receipt, go, refresh)
    db.session.commit()
    response = _answer(go, refresh)
    if toast:
        response.headers["X-Toast"] = json.dumps(toast)
    if stamps:
        response.headers["X-Seen"] = json.dumps(stamps)
    return response


def _new_stamps() -> dict[str, str]:
    """The stamps of the rows that this request changed, or a refusal if its form was stale."""
    # A form may show the defaults of a row that its own request then stores.
    stamps = {seen: stamp(row) for seen, row in stamped_rows(g.get("not_stored", "")).items()}
    for seen, before, row in g.get("stamped", ()):
        after = "" if is_deleted(row) else stamp(row)
        if after != before:
            if seen != before:
                raise Stale("errors.changed_elsewhere")
            stamps[seen] = after
    return stamps


def _answer(go: str | None, refresh: bool) -> Response:
    response = Response(status=204)
    if go:
        response.headers["HX-Redirect"] = go
    if refresh:
        response.headers["HX-Refresh"] = "true"
    return response
