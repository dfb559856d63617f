"""Filling in a form as a person might. Each typed text is a word that no other text holds."""

import itertools
import json
import re

from werkzeug.datastructures import MultiDict

from tests.helpers.access.samples import KNOWN

MARKER = re.compile(r"Zq\d+x")
BY_TYPE = {"date": "2026-03-04", "time": "09:30", "url": "https://example.org/"}
PICKED = ("checkbox", "radio")


class Typist:
    def __init__(self, chance):
        self.chance, self.numbers = chance, itertools.count(1)

    def marker(self):
        return f"Zq{next(self.numbers)}x"

    def key_alone(self):
        return MultiDict({"form_key": f"{self.chance.getrandbits(96):x}"})

    def fill(self, offer):
        """The fields that the browser sends. Many forms are sent with few changes, or none."""
        self.eagerness = self.chance.choice((0.1, 0.5, 0.9))
        values = json.loads(offer.element.get("hx-vals", "{}"))
        fields, groups = MultiDict({name: str(value) for name, value in values.items()}), {}
        for control in offer.controls():
            if control.get("type") in PICKED:
                groups.setdefault(control.name, []).append(control)
            elif control.get("type") != "file":
                fields.add(control.name, self._value(control))
        for name, group in groups.items():
            for control in self._picked(group):
                fields.add(name, control.get("value", "on"))
        buttons = offer.buttons()
        if buttons and (button := self.chance.choice(buttons)).get("name"):
            fields[button.get("name")] = button.get("value", "")
        if offer.kind == "post":
            self._as_the_scripts_do(offer, fields)
        return fields

    def _changes(self):
        return self.chance.random() < self.eagerness

    def _value(self, control):
        kind, given = control.get("type"), control.value or ""
        if kind == "hidden" or "readonly" in control.attrib:
            return given
        if not self._changes() and (given or not _wants_words(control)):
            return given
        if control.tag == "select":
            return self.chance.choice(control.value_options or [""])
        if kind in ("number", "range") or control.get("inputmode") == "numeric":
            low = int(control.get("min", 0))
            return str(self.chance.randint(low, min(int(control.get("max", 99)), low + 6)))
        if kind in BY_TYPE:
            return BY_TYPE[kind]
        known = KNOWN.get(control.name)
        return known if isinstance(known, str) and self.chance.random() < 0.8 else self.marker()

    def _picked(self, group):
        ticked = [control for control in group if control.checked]
        if len(group) == 1 and group[0].get("type") == "checkbox":
            return group if bool(ticked) != (self.chance.random() < self.eagerness / 2) else []
        if ticked and not self._changes():
            return ticked
        count = 1 if group[0].get("type") == "radio" else self.chance.choice((1, 1, 2, 2, 3))
        return self.chance.sample(group, min(count, len(group)))

    def _as_the_scripts_do(self, offer, fields):
        fields["form_key"] = self.key_alone()["form_key"]
        if offer.seen is not None:
            fields["seen"] = offer.seen
        for chip in offer.element.xpath(".//*[@data-chips]/*[@data-chip]"):
            fields.add(chip.get("data-chip"), chip.get("data-value"))
        if "data-ballot" in offer.element.attrib:
            notes = offer.element.xpath(".//@data-note")
            fields.setlist("dot", self.chance.sample(notes, min(1, len(notes))))
            fields["key"] = "kept-by-this-phone"


def _wants_words(control):
    return "required" in control.attrib or control.name in ("text", "entry")


def prefilled(offer):
    """What a person finds already typed or chosen in the form, by the field's name."""
    values = {}
    for control in offer.controls():
        if control.get("type") in PICKED:
            if control.checked:
                values[control.name] = control.get("value", "on")
        elif control.get("type") != "hidden" and control.value:
            values[control.name] = control.value.strip()
    return values
