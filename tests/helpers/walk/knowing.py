"""What a device may know of each game, worked out from its passes and seats, not by the app."""

import json
from functools import lru_cache

from tests.helpers.walk import twins

OTHER_SECRETS = {"petits-chefs": twins.other_roles, "entreprise-agile": twins.other_hands}


@lru_cache(32)
def _tokens_in(app, cookie):
    return app.session_interface.get_signing_serializer(app).loads(cookie).get("passes", ())


def places_of(device, table_id, rows):
    """Where the people whose passes are in this device's cookie play at that table."""
    app = device.visitor.app
    cookie = device.visitor.client.get_cookie(app.config["SESSION_COOKIE_NAME"])
    tokens = _tokens_in(app, cookie.value) if cookie and cookie.value else ()
    passes = (row for row in rows["passes"].values() if row.token in tokens and not row.pending)
    people = {row.participant_id for row in passes if row.kind == "participant"}
    seats = (row for row in rows["seats"].values() if row.participant_id in people)
    return {row.place for row in seats if row.table_id == table_id and not row.pending} - {None}


def unknown_to(device, url, rows, logs):
    """By table, its log with all that this device may not know at this address changed."""
    changed = {}
    for table_id, log in logs.items():
        table, mine = rows["tables"][table_id], places_of(device, table_id, rows)
        # Whoever plays at a table has no right to its host's screen, whatever pass they hold.
        hosts_screens = (f"/t/{table_id}/", f"/w/{table.workshop_id}/rehearsal")
        runs_it = url.startswith(hosts_screens) and (device.at_console or not mine)
        if log.status.over:
            if table.game == "entreprise-agile" and _veiled_at(url, table, log, rows):
                changed[table_id] = twins.other_result(log)
        elif log.status.dealt and not log.status.on_paper and not runs_it:
            known = mine if url.startswith(("/me/", "/t/")) else ()
            changed[table_id] = OTHER_SECRETS[table.game](log, known)
    return changed


def _veiled_at(url, table, log, rows):
    """Until its reveal has begun, a result is on no screen that the room sees."""
    scene = json.loads(rows["workshops"][table.workshop_id].scene)
    revealing = scene.get("name") == "finale" and scene.get("table") == table.id
    before_the_room = url.startswith(("/wall/", "/me/")) or "mirror" in url
    revealed = table.revealed_step in (step.number for step in log.steps)
    return before_the_room and not revealed and not revealing
