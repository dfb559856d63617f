"""A page as its browser holds it: the frame that came once, and the fragments pushed since."""

import re

import lxml.html

FORM_VALUES = ("value", "checked", "selected", "data-seen")


def _start(html, slot):
    found = re.search(f'<div id="live-{slot}"[^>]*>', html)
    return found and found.end()


def frame_of(html, fragments):
    """The page with its slots emptied, and the slots that held something else than was pushed."""
    wrong = []
    for slot, fragment in fragments.items():
        if start := _start(html, slot):
            if html.startswith(f"{fragment}</div>", start):
                html = html[:start] + html[start + len(fragment) :]
            else:
                wrong.append((slot, difference(f"{fragment}</div>", html[start:])))
    return html, wrong


def filled(frame, fragments):
    for slot, fragment in fragments.items():
        if start := _start(frame, slot):
            frame = frame[:start] + fragment + frame[start:]
    return frame


def without_form_values(html):
    """What a person has typed, chosen or unfolded is theirs: it need not follow the server."""
    page = lxml.html.fromstring(html)
    for element in page.xpath("//input | //option | //textarea | //*[@data-seen]"):
        for name in FORM_VALUES:
            element.attrib.pop(name, None)
        if element.tag == "textarea":
            element.text = ""
    for fold in page.xpath("//details[@open]"):
        del fold.attrib["open"]
    # And the page fetches these parts by itself.
    for target in page.xpath("//*[concat('#', @id) = //@hx-target or @hx-target = 'this']"):
        target.clear(keep_tail=True)
    for token in page.xpath("//meta[@name='csrf']"):
        token.drop_tree()
    return lxml.html.tostring(page, encoding="unicode")


def difference(one, other):
    start = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
    before = " ".join(one[max(0, start - 80) : start].split())
    return f"after {before!r}: {one[start : start + 100]!r} against {other[start : start + 100]!r}"
