"""The two Server-Sent Events that static/js/live.js reads."""

import json
import time


def fragment(slot: str, html: str) -> bytes:
    """A slot's HTML on one line, with U+001E for line breaks. JSON would add 1 ms to a move."""
    return b"event: %s\ndata: %s\n\n" % (slot.encode(), html.encode().replace(b"\n", b"\x1e"))


def heartbeat(lang: str) -> bytes:
    """The heartbeat carries the server's time, which every screen's timer follows."""
    return b"data: %s\n\n" % json.dumps({"now": time.time(), "lang": lang}).encode()
