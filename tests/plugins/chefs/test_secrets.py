"""Two workshops whose games differ only in secrets must look the same to all but the Consultant."""

import re
import shutil

import pytest

from tests.helpers.chefs.tables import Projet
from tests.helpers.devices import Device
from tests.helpers.visitors import Visitor, join, projected, projector_url, stored
from workshop.app import create_app
from workshop.debrief import notes
from workshop.games.chefs import moves as m
from workshop.games.chefs.events import Probed
from workshop.games.chefs.roles import ROLES
from workshop.games.contract import Refusal
from workshop.store.database import db
from workshop.store.models import Workshop

ANA, BOB, CLEO, DAN, EVE, FAY, GUS, HAL, IDA, JON = range(10)
GO = m.Proceed()

# In both, Ana is a plain member, and Bob and Cleo leave after the first COPIL.
ONE = (
    "E1 E2 E3 B1 B2 Coach PM Evangelist Secretary Manager",
    [m.Pair((DAN, FAY)), GO, m.Probe(EVE), GO, m.Dismiss(BOB), m.Influence(expel=CLEO)],
)
OTHER = (
    "E1 E2 E3 Secretary Manager B1 Evangelist Coach B2 PM",
    [m.Pair((GUS, HAL)), GO, m.Probe(ANA), GO, m.Dismiss(CLEO), m.Influence(expel=BOB)],
)


SPECIALS = ["coach", "product-manager", "evangelist", "secretary", "manager"]


def deal_to_phones(projet, cast):
    with projet.stacked(cast):
        return projet.deal(specials=SPECIALS)


class Witnesses:
    """Those who must learn nothing: the projector, two players and the coach."""

    def __init__(self, data, cast):
        self.app = create_app(data)
        self.coach = Visitor(self.app).as_coach()
        self.id = self.coach.create_workshop()
        self.phones = [join(self.app, self.id, name) for name in ("Ana", "Bob")]
        self.projet = Projet(self.app, self.coach, self.id, phones=["Ana", "Bob"])
        deal_to_phones(self.projet, cast)
        self.coach.send(f"/w/{self.id}/scene", scene="table", table=self.projet.id)

    def see(self):
        pages = [
            projected(self.app, self.id),
            *(phone.page(f"/me/{self.id}/") for phone in self.phones),
            self.coach.page(self.projet.url),
        ]
        return [re.search(r"<main.*</main>", page, re.DOTALL)[0] for page in pages]

    def export(self):
        return self.coach.page(f"/w/{self.id}/report/download/md")


@pytest.fixture
def twins(blank_data, tmp_path):
    twins = [
        Witnesses(shutil.copytree(blank_data, tmp_path / name), cast)
        for name, (cast, _) in (("one", ONE), ("other", OTHER))
    ]
    yield twins
    for twin in twins:
        with twin.app.app_context():
            db.engine.dispose()


@pytest.mark.slow
def test_games_that_differ_only_in_secrets_look_and_export_the_same_until_they_end(twins):
    one, other = twins
    assert one.see() == other.see()
    for twin, (_, steps) in zip(twins, (ONE, OTHER), strict=True):
        twin.projet.do(GO)
        dark = twin.see()
        twin.projet.do(*steps)
        assert twin.see() == dark
    # One Consultant slips, so the two logs don't even have the same length.
    one.projet.undo()
    one.projet.do(ONE[1][-1])
    assert one.see() == other.see()
    for twin in twins:
        twin.projet.do(GO)
    assert one.see() == other.see()
    assert "Bob" in one.see()[0]
    assert one.export() == other.export()
    assert list(one.projet.log.story.items()) == list(other.projet.log.story.items())
    for twin in twins:
        twin.projet.do(m.Stop())
    assert one.see()[0] != other.see()[0]
    assert one.export() != other.export()


def test_between_a_copils_steps_the_streams_carry_only_heartbeats(app, coach, workshop_id, server):
    ana, console = Device(server), Device(server).as_coach()
    ana.post(f"/j/{stored(app, Workshop, workshop_id).join_code}", name="Ana")
    projet = deal_to_phones(Projet(app, coach, workshop_id, phones=["Ana"]), ONE[0]).do(GO)
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=projet.id)
    answers = [
        ("I am coming round", {"partners": [DAN, FAY]}),
        ("Coach, open", {}),
        ("Here is their card", {"target": EVE}),
        ("Little bosses, open", {}),
        ("Product Manager, open", {"target": BOB}),
        ("The COPIL is over", {"target": CLEO}),
        ("Talk it over", {}),
    ]
    with (
        Device(server).stream(projector_url(app, workshop_id)) as projector,
        ana.stream(f"/me/{workshop_id}/") as phone,
        console.stream(f"{projet.url}?lead=1") as desk,
    ):
        projector.until("COPIL 1")
        phone.until("COPIL 1")
        for next_words, answer in answers:
            console.post(f"{projet.url}/answer", prompt=projet.log.prompt(), **answer)
            desk.until(next_words)
        assert projector.until("Iteration 1") == []
        # The phone's other slots come once, as it connects.
        assert not any(phone.until("Iteration 1"))


def test_the_consultants_phone_asks_for_all_eight_pictures_first(app, coach, workshop_id):
    desk = deal_to_phones(Projet(app, coach, workshop_id), ONE[0]).desk()
    asked = re.findall(r'pictures/chefs/([\w-]+)\.svg[^>]*loading="(\w+)"', desk)
    assert asked[:8] == [(role, "eager") for role in ROLES]


def test_an_observers_note_is_sealed_until_the_end_and_cannot_cite_a_secret(
    app, coach, workshop_id
):
    ana, bob = (join(app, workshop_id, name) for name in ("Ana", "Bob"))
    projet = deal_to_phones(Projet(app, coach, workshop_id, phones=["Ana", "Bob"]), ONE[0])
    projet.do(GO, *ONE[1], GO)
    pad = f"/me/{workshop_id}/chefs/pad"
    assert ana.post(pad, text="Still playing").status_code == 409
    assert "chefs-card" not in bob.page(f"/me/{workshop_id}/")
    for _ in range(2):
        bob.send(pad, text="Dan is a boss", form_key="twice")

    def readable(table):
        found = notes.for_report(table.workshop, private=True)
        return [(note.text, note.source, note.author) for note in found]

    def cite_the_probe(table):
        probe = next(r.id for r in projet.log.events if isinstance(r.event, Probed))
        notes.add_note(table.workshop, "Seen", events=[(table.id, probe)])

    assert projet.inside(readable) == []
    with pytest.raises(Refusal):
        projet.inside(cite_the_probe)
    projet.do(m.Stop())
    assert projet.inside(readable) == [("Dan is a boss", "observer", None)]
    projet.inside(cite_the_probe)
