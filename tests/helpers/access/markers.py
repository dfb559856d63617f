"""The secrets planted in the world, and who may read each."""

import html
import re

from tests.helpers.access.rules import CONSOLE, LAPTOP
from tests.helpers.access.world import CARD_SEED, RING_SEED
from tests.helpers.plugins import PLUGINS

HINTS = [hint.en for game in PLUGINS for p in PLUGINS[game].guide.phases for hint in p.hints]


def secrets_of(world):
    day, config = world.day, world.app.config
    passes = world.database.execute("SELECT token FROM passes WHERE token NOT NULL").fetchall()
    return {
        **dict.fromkeys(("PRIVATE", "HELD", "DELETED", *HINTS), CONSOLE),
        **dict.fromkeys((day.invitation, day.token, str(CARD_SEED)), CONSOLE),
        **dict.fromkeys((day.tablet_invitation, "FOREIGN"), LAPTOP),
        **dict.fromkeys(("SEALED", str(RING_SEED), config["SECRET_KEY"], config["COACH_KEY"]), ()),
        **dict.fromkeys((token for (token,) in passes), ()),
    }


def leaks(secrets, name, url, text):
    """What that visitor must not have read there. What is in the URL, they knew already."""
    if url.endswith("/mirror") and name in CONSOLE:
        # The room sees this page too. Its button that opens the projector holds that link.
        name, text = "projector", re.sub('href="/wall/.*?"', "", text)
    elif url.startswith("/wall/"):
        name = "projector"
    text = html.unescape(text)
    return [
        (name, url, secret)
        for secret, readers in secrets.items()
        if name not in readers and secret in text and secret not in url
    ]
