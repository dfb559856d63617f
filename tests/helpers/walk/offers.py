"""What a page offers: its links, its dialogs and its forms."""

import re
from dataclasses import dataclass
from functools import cached_property

import lxml.html

# The selectors of `hx-include` are few and plain, so each part has its XPath here.
SELECTOR_PARTS = {
    r"#([\w-]+)": "//*[@id='{}']",
    r"\.([\w-]+)": "//*[contains(concat(' ', @class, ' '), ' {} ')]",
    r"\[name=(\w+)\]": "//*[@name='{}']",
    r":(checked)": "//input",
}
CONTROLS = "descendant-or-self::*[self::input or self::select or self::textarea][@name]"


@dataclass(frozen=True)
class Offer:
    kind: str  # "link" opens a page, "dialog" fetches a fragment, "post" changes something
    url: str
    element: lxml.html.HtmlElement

    @property
    def form(self):
        """The form whose fields go with the request. A dialog's button sends none."""
        if self.kind != "post" and self.element.tag != "form":
            return None
        name = self.element.get("form")
        path = f"//form[@id='{name}']" if name else "ancestor-or-self::form"
        return next(iter(self.element.xpath(path)), None)

    @property
    def seen(self):
        own = self.element.get("data-seen")
        return self.form.get("data-seen") if own is None and self.form is not None else own

    @cached_property
    def is_pushed(self):
        """Whether it is in a region, or its fields are."""
        parts = [self.element, *(self.controls() if self.kind == "post" else ())]
        return any(part.xpath("ancestor::*[@data-slot]") for part in parts)

    def controls(self):
        holders = [self.element, *self._parts("not(self::button)"), *self._included()]
        found = dict.fromkeys(each for holder in holders for each in holder.xpath(CONTROLS))
        return [each for each in found if not each.xpath("ancestor-or-self::*[@disabled]")]

    def buttons(self):
        """Those that send the form. Scripts enable a disabled one once something is picked."""
        if self.element.tag != "form":
            return [self.element]
        sends = "self::button and not(@type='button' or @type='reset' or @hx-post or @hx-get)"
        return self._parts(sends)

    def _parts(self, test):
        if self.form is None:
            return []
        apart = f" | //*[@form='{name}'][{test}]" if (name := self.form.get("id")) else ""
        return self.form.xpath(f".//*[@name or self::button][{test}]{apart}")

    def _included(self):
        selectors = self.element.get("hx-include", "")
        if selectors == "closest form":
            return self.element.xpath("ancestor::form")
        paths = ("".join(map(_path, one.split())) for one in selectors.split(",") if one)
        return [found for path in paths for found in self.element.xpath(path)]


def _path(part):
    for pattern, path in SELECTOR_PARTS.items():
        if match := re.fullmatch(pattern, part):
            return path.format(match[1])
    raise NotImplementedError(f"Add the selector {part} to SELECTOR_PARTS.")


def offers_in(html):
    if "<" not in html:
        return []
    path = "//*[@hx-post or @hx-get or self::form[@action] or self::a[@href]][not(@disabled)]"
    found = (_offer(element) for element in lxml.html.fromstring(html).xpath(path))
    return [offer for offer in found if offer.url.startswith(("/", "?"))]


def _offer(element):
    if url := element.get("hx-post"):
        return Offer("post", url, element)
    if url := element.get("hx-get"):
        return Offer("dialog", url, element)
    kind = "post" if element.get("method") == "post" else "link"
    return Offer(kind, (element.get("action") or element.get("href")).partition("#")[0], element)
