"""Requests that are likely to be accepted: the pages' own forms, and what the form classes ask."""

import io
import re
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import lxml.html
import wtforms
from werkzeug.datastructures import MultiDict
from wtforms.validators import Length, NumberRange

from tests.helpers.access.rules import table_for
from tests.helpers.access.world import OURS
from tests.helpers.pictures import from_a_phone
from tests.helpers.report_workshops import png
from workshop.room import agenda
from workshop.store.log import log_of
from workshop.web.forms import Among

# For the fields that a script fills in, or that only a person can.
KNOWN = {
    "card": "devops",
    "entry": "paper end",
    "date": "2026-03-04",
    "names": "Zoé\nYann",
    "person": [OURS + 8, OURS + 9],
}
PHONE_FOR = {
    **{"pad": "observer", "hand": "group", "figure": "team", "seat": "unseated"},
    "host": "seated Consultant",
}
RELEASED = Path(__file__).parents[2] / "released" / "0.1.0"
LAPTOP_ADDRESS = "192.0.2.1"  # only ever a form's value


def _waiting_seat(world):
    seat = world.value(f"SELECT id FROM seats WHERE pending AND id > {OURS}")
    return {"request": f"seats-{seat}", "agreed": 1}


def _step_prompt(world):
    with world.day.workshop() as workshop:
        return {"prompt": agenda.prompt_of(agenda.steps_of(workshop))}


def _laid_card(world):
    with world.day.workshop() as workshop:
        if not workshop.tables:
            return {}
        log = log_of(workshop.tables[0])
        return {"place": 0, "number": log.state.next_number - 1, "prompt": log.prompt(0)}


def _finding(world):
    world.day.send("what-if/strategies")
    job = world.app.extensions["jobs"]["what-if", world.day.id]
    job.thread.join()
    return {"job": job.id}


# And for the forms that need several things to agree, by the end of their address. Bytes are files.
CHOSEN = {
    "/j": lambda world: {"code": world.day.code},
    "/archives": lambda world: {"archive": (RELEASED / "1-in-play.workshop").read_bytes()},
    "/decks/import": lambda world: {"file": (RELEASED / "deck.json").read_bytes()},
    "/exercises/import": lambda world: {
        "file": world.coach.get("/library/exercises/ball-point/file").data
    },
    "/guides/import": lambda world: {"file": (RELEASED.parent / "guide-1.json").read_bytes()},
    "/library/guides": lambda world: {"source": "general"},
    "/phases/feelings/order": lambda world: {"later": "happened"},
    "/debrief/other": lambda world: {"guide": "starfish"},
    r"/debrief/\d+/keep": lambda world: {"phase": "work"},
    "/people/preview": lambda world: {"file": "Prénom;Nom\nZoé;Roy\nYann;Le Gall".encode()},
    "/report/signature": lambda world: {"logo": png(), "no_logo": None},
    "/report/lessons(/title|/remove)?": lambda world: {"lesson": "practice-slack"},
    "/report/lessons/order": lambda world: {"lesson": "practice-slack", "later": "practice-slack"},
    "/agenda/back": _step_prompt,
    "/day/jump": _step_prompt,
    "/exercise/next": lambda world: {"prompt": "0/1-0-0"},
    r"/cards/\d+/remove": _laid_card,
    "/cards/(.*/)?hold": lambda world: {"card": "detailed-planning"},
    "/agenda/fit": lambda world: {"minutes": 200},
    "/seating/.*/move": lambda world: {"table": 0, "group": 0, "person": OURS + 8},
    "/phones/address": lambda world: {"address": LAPTOP_ADDRESS},
    "/phones/seat": lambda world: {"seat": f"{world.day.tables['screen']}:1"},
    r"/t/\d+/consent": _waiting_seat,
    "/notes/photos": lambda world: {"photo": from_a_phone()},
    "/notes/merge": lambda world: {"note": [OURS + 1, OURS + 2]},
    r"/debrief/sort/\d+": lambda world: {"name": "slack"},
    "/debrief/themes": lambda world: {"note": [OURS + 1, OURS + 2]},
    "/debrief/vote": lambda world: {"among": "picked", "note": [OURS + 1, OURS + 2]},
    r"/me/\d+/vote/\d+": lambda world: {"dot": OURS + 1},
    "/what-if/card(/.*)?": lambda world: {"table": world.day.tables["paper"], "into": "devops"},
    "/what-if/decision": lambda world: {
        "table": world.day.tables["screen"],
        "event": world.day.decision,
    },
    "/what-if/(show|note)": _finding,
}
TEXT_FIELDS = "descendant::input[@name]|descendant::textarea[@name]|descendant::select[@name]"


@dataclass(frozen=True)
class Sample:
    visitor: str
    method: str
    url: str
    fields: dict

    def with_field(self, name, value):
        return replace(self, fields=self.fields | {name: value})

    def send(self, world):
        fields = {
            name: (io.BytesIO(value), "file") if isinstance(value, bytes) else value
            for name, value in self.fields.items()
            if value is not None
        }
        with world.unchanged(world.visitors[self.visitor]) as visitor:
            if self.method == "POST":
                return visitor.post(self.url, **fields)
            with visitor.open(self.url, query_string=fields) as response:
                response.get_data()
            return response


def bare_samples(world, method, rule):
    """With no fields, from someone who may send it."""
    if rule.rule.startswith("/me/"):
        usual = "paper group" if "/cards/" in rule.rule else "player"
        visitor = PHONE_FOR.get(rule.rule.rpartition("/")[2], usual)
    else:
        visitor = "none" if re.match("/(j|in)\\b", rule.rule) else "coach"
    return [Sample(visitor, method, url, {}) for url in world.urls(rule, table_for(rule))]


def forms_in(page, visitor):
    """Each form and query of a page, filled in as a person might."""
    if "<" not in page:
        return
    for element in lxml.html.fromstring(page).xpath("//*[@hx-post or @hx-get or @action]"):
        url = urlsplit(element.get("hx-post") or element.get("hx-get") or element.get("action"))
        form = next(iter(element.xpath("ancestor-or-self::form")), element)
        fields = MultiDict(parse_qsl(url.query))
        for control in form.xpath(TEXT_FIELDS):
            name, kind = control.get("name"), control.get("type")
            if kind == "radio" and name in fields and "checked" not in control.attrib:
                continue
            if kind == "radio":
                fields[name] = control.get("value")
            else:
                fields.add(name, _value_of(control))
        for button in [element, *form.xpath("descendant::button")]:
            if button.tag == "button" and button.get("name"):
                fields.setdefault(button.get("name"), button.get("value"))
        filled = {n: [v for v in values if v is not None] or None for n, values in fields.lists()}
        posts = element.get("hx-post") or (
            element.get("method") == "post" and "csrf_token" in fields
        )
        yield Sample(visitor, "POST" if posts else "GET", url.path, filled)


def _value_of(control):
    if control.get("type") == "file":
        return None
    if control.tag == "select":
        options = control.xpath(".//option[@selected]") or control.xpath(".//option")
        return options[0].get("value", options[0].text) if options else ""
    if control.get("type") == "checkbox":
        return control.get("value", "on") if control.checked else None
    needed = "required" in control.attrib
    return control.value or (control.get("min", "Some words") if needed else "")


def completed(world, sample, shapes):
    """With each field of the form classes that its view has read, and a value that they accept."""
    fields = dict(sample.fields)
    for field in (field for shape in shapes for field in shape()):
        if field.name not in fields or (fields[field.name] in (None, [""]) and _needed(field)):
            fields[field.name] = _fitting(world, field) if _needed(field) else None
    for name in KNOWN.keys() & fields.keys():
        if fields[name] in (None, [""], ["Some words"], "Some words"):
            fields[name] = KNOWN[name]
    for ending, chosen in CHOSEN.items():
        if re.search(f"{ending}$", sample.url):
            fields |= chosen(world)
    return replace(sample, fields=fields)


def _needed(field):
    return field.flags.required or any(
        (isinstance(rule, Among) and not _is_a_list(field))
        or (isinstance(rule, Length) and rule.min > 0)
        for rule in field.validators
    )


def _options(world, rule):
    with world.app.app_context():
        return list(rule.by_name())


def _is_a_list(field):
    return isinstance(field, wtforms.SelectMultipleField)


def _fitting(world, field):
    for rule in field.validators:
        if isinstance(rule, Among):
            return _options(world, rule)[0]
        if isinstance(rule, NumberRange):
            return OURS + 1 if rule.max > 10**9 else rule.min
    return KNOWN["date"] if isinstance(field, wtforms.DateField) else "Some words"


def edges(world, shapes, name):
    """The values that only just pass the form, and so go on to the rules."""
    for field in (field for shape in shapes for field in shape() if field.name == name):
        if isinstance(field, wtforms.DateField):
            yield from ("0001-01-01", "9999-12-31")
        for rule in field.validators:
            if isinstance(rule, Among):
                yield from _options(world, rule)
            elif isinstance(rule, NumberRange):
                yield from (rule.min, rule.max)
            elif isinstance(rule, Length):
                yield "W" * rule.max
