"""A paper table, driven through its forms."""

import re

from workshop.games.contract import ROOM
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models import Table

COMPANIES = ("Atlas", "Bamboo", "Cobalt", "Écho")


def open_cards(coach, workshop_id, name="Table 1", companies=COMPANIES, **settings):
    names = {f"company{place}": company for place, company in enumerate(companies)}
    fields = {"name": name, "cards": "paper", "rounds": 12, **names, **settings}
    return int(re.search(r"\d+", coach.send(f"/w/{workshop_id}/entreprise/new", **fields))[0])


def log(app, table_id):
    with app.app_context():
        return log_of(db.session.get(Table, table_id))


def view(app, table_id):
    return log(app, table_id).view(ROOM)


def laid(app, table_id, place):
    """A company's cards and their rounds, less the starting team."""
    return [(each.card.id, each.round) for each in view(app, table_id).companies[place].laid[1:]]


def enter(visitor, table_id, what, **fields):
    """Post an entry with the prompt that its form would carry."""
    by_company = what in ("lay", "remove", "redate", "rename", "develop", "deploy")
    prompt = log(visitor.app, table_id).prompt(fields["place"] if by_company else None)
    return visitor.post(f"/t/{table_id}/cards/{what}", **{"prompt": prompt, **fields})
