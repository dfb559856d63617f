from collections import OrderedDict

from tests.helpers.entreprise.phones import StoredTable
from workshop.games.entreprise.moves import Deal
from workshop.plugins.entreprise.views.hands import draw_hand
from workshop.store.database import db
from workshop.store.models import Table
from workshop.web import reuse
from workshop.web.console import draw_tables
from workshop.web.projector import draw_projector


def test_a_reused_drawing_is_what_would_be_drawn_afresh(app, coach, workshop_id, monkeypatch):
    table, _ = StoredTable(app, workshop_id, rounds=5, seed=4), StoredTable(app, workshop_id)
    coach.send(f"/w/{workshop_id}/scene", scene="tables")

    def screens():
        with app.test_request_context():
            row = db.session.get(Table, table.id)
            hands = [draw_hand(row, place, "/hand") for place in (0, 1)]
            return [*hands, draw_projector(row.workshop), draw_tables(row.workshop, True)]

    move = Deal()
    while move:
        table.play(move)
        reusing = screens()
        with monkeypatch.context() as patch:
            patch.setattr(reuse, "_drawings", OrderedDict())
            patch.setattr(reuse, "KEPT", 0)
            assert screens() == reusing
        move = None if table.log.status.over else table.next_move()
