"""A day of random steps, and of the slips that people make between them."""

import random
import re
from urllib.parse import urljoin

from tests.helpers.access.world import STAGES, TABLES
from tests.helpers.visitors import PHONE_ADDRESS, Visitor
from tests.helpers.walk import knowing, stale
from tests.helpers.walk.choosing import Chooser
from tests.helpers.walk.devices import Device, Filled, with_query
from tests.helpers.walk.filling import MARKER, Typist, prefilled
from tests.helpers.walk.venue import Venue

PHONES = ("player", "group", "observer", "unseated")
HOSTS = {"scribe": "paper", "referee": "screen", "Consultant": "ring"}
RECENT = 15


class Walk:
    def __init__(self, world, seed):
        self.world, self.seed, self.chance = world, seed, random.Random(seed)
        self.venue, self.typist = Venue(world), Typist(self.chance)
        self.chooser, self.steps = Chooser(self.venue, self.chance), 0
        self.devices = self._devices()
        self.cookies = [(d.visitor, world.cookie(d.visitor)) for d in self.devices]

    def _devices(self):
        day = self.world.day
        visitors = self.world.visitors | {"projector": Visitor(self.world.app, PHONE_ADDRESS)}
        homes = {
            **dict.fromkeys(("coach", "tablet"), f"/w/{day.id}/"),
            **{name: f"/t/{day.tables[table]}/" for name, table in HOSTS.items()},
            **dict.fromkeys(PHONES, f"/me/{day.id}/"),
            "projector": f"/wall/{day.token}/",
        }
        return [Device(self.venue, name, visitors[name], home) for name, home in homes.items()]

    def through_the_day(self, steps):
        """That many steps from each stage."""
        kinds = {
            self.take_an_offer: 80,
            self.send_a_kept_form: 5,
            self.repeat_an_old_request: 3,
            self.go_home: 5,
            self.hand_a_table_over: 1,
            self.let_bots_play: 3,
            self.restart: 0.4,
        }
        for stage in STAGES[1:]:
            self._start_at(stage)
            planned = self.chance.choices(list(kinds), list(kinds.values()), k=steps)
            planned[self.chance.randrange(steps)] = self.hand_a_table_over
            for step in planned:
                self.steps += 1
                self.venue.app.extensions.pop("rate_limits", None)  # steps are a minute apart
                step()
                if self.world.day.id not in self.venue.rows()["workshops"]:
                    self._start_at(stage)
        self.restart()

    def _start_at(self, stage):
        self.stage, self.kept, self.sent = stage, [], []
        for device in self.devices:
            device.close()
        self.world.go_to(stage)
        self.venue.app.extensions.pop("paces", None)
        for (note,) in self.world.database.execute("SELECT id FROM notes").fetchall():
            marked = "UPDATE notes SET text = ? WHERE id = ?"
            self.world.database.execute(marked, (self.typist.marker(), note))
        self.venue.read_again()
        for visitor, cookie in self.cookies:
            visitor.client.set_cookie(*cookie)
        for device in self.devices:
            device.visit(device.home)
        if stage != "planned":
            tablet = self.devices[1]
            tablet.visit(f"/t/{self.world.day.tables[self.chance.choice(TABLES)]}/")

    def _tell(self, text):
        self.venue.trail.append(f"seed {self.seed}, {self.stage}, step {self.steps}: {text}")

    def take_an_offer(self):
        self._take(*self.chooser.choose(self.devices))

    def _take(self, device, offer, drawn):
        if offer.kind == "post":
            form = self._fill(device, offer, drawn)
            if self.chance.random() < (0.5 if form.prefilled else 0.1):
                self._cross(device, offer, drawn)
            self._send(form)
            self._keep_a_form(device)
            return
        url = with_query(offer.url, self.typist.fill(offer))
        self._tell(f"{device.name} opens {url}")
        if offer.kind == "link":
            device.visit(url)
        elif forms := device.open_dialog(url):
            self.chooser.found(device, offer, forms)
            if self.chance.random() < 0.8:
                self._take(device, *self.chance.choice(forms))

    def _fill(self, device, offer, drawn):
        url = urljoin(device.url, offer.url)
        return Filled(device, url, self.typist.fill(offer), prefilled(offer), drawn)

    def _cross(self, device, offer, drawn):
        """Someone gets there first, in another tab: with this form, or one about the same row."""
        row = re.match(r".*\d|", offer.url)[0]
        near = [
            (other, rows)
            for other, rows in device.offers()
            if other.kind == "post" and row.count("/") > 2 and re.match(rf"{row}\b", other.url)
        ]
        self._send(self._fill(device, *self.chance.choice([(offer, drawn), *near])))

    def _keep_a_form(self, device):
        if forms := [each for each in device.offers() if each[0].kind == "post"]:
            self.kept = [*self.kept, self._fill(device, *self.chance.choice(forms))][-RECENT:]

    def send_a_kept_form(self):
        if self.kept:
            self._send(self.kept.pop(self.chance.randrange(len(self.kept))), "sends a stale")

    def _send(self, form, verb="sends"):
        device, before = form.device, self.venue.rows()
        self._tell(f"{device.name} {verb} {form.url} {_summary(form.fields)}")
        response = device.post(form.url, form.fields)
        self.venue.trail[-1] += f" -> {response.status_code}"
        after = self.venue.rows()
        if response.status_code >= 400:
            if changed := before.differences(after):
                self.venue.fault("a refused form changed something", form.url, str(changed))
            return
        self.chooser.accepted["POST", self.venue.endpoint(form.url, "POST")] += 1
        for what in stale.faults_of(form, before, after):
            self.venue.fault(what, form.url)
        self._check_privacy(form, after)
        self.sent = [*self.sent, form][-RECENT:]
        if self.chance.random() < 0.5:
            self._repeat(form)
        if url := response.headers.get("HX-Redirect"):
            device.visit(url)
        elif response.headers.get("HX-Refresh") or "dot" in form.fields:
            # After a ballot, dots.js makes the page what a reload would.
            device.visit(device.url)
        elif response.text:
            device.show(response.text)
        else:
            device.dialog = []
        self._settle(before)

    def _check_privacy(self, form, rows):
        typed = MARKER.findall(form.fields.get("text", "")) if form.fields.get("private") else ()
        for note in rows["notes"].values():
            if note.text in typed and note.visibility != "private":
                self.venue.fault("a private note is not stored as one", form.url, note.text)

    def _settle(self, before):
        if set(before.differences(self.venue.rows())) - {"receipts"}:
            for device in self.devices:
                device.catch_up()

    def _repeat(self, form):
        self._tell(f"{form.device.name} repeats {form.url} {_summary(form.fields)}")
        before = self.venue.rows()
        form.device.post(form.url, form.fields)
        if changed := before.differences(self.venue.rows()):
            self.venue.fault("a repeat changed something", form.url, str(changed))
            self._settle(before)

    def repeat_an_old_request(self):
        if self.sent:
            self._repeat(self.chance.choice(self.sent))

    def restart(self):
        self._tell("the server restarts")
        for device in self.devices:
            device.close()
        self.venue.restart()
        for device in self.devices:
            device.visitor.app = device.visitor.client.application = self.venue.app
            device.visit(device.url)
        for form in self.sent[-3:]:
            self._repeat(form)

    def go_home(self):
        """Those who are lost first. Whoever has no pass any more scans a QR code again."""
        lost = [device for device in self.devices if not device.stream]
        device = self.chance.choice(lost or self.devices)
        self._tell(f"{device.name} goes home")
        if device.visit(device.home).status_code == 200:
            return
        workshop = self.venue.rows()["workshops"][self.world.day.id]
        if device.name == "projector":
            device.visit(f"/wall/{workshop.projector_token}/")
        elif device.name == "tablet":
            self._invite(device, "tablet", None)
        else:
            device.home = f"/me/{workshop.id}/"
            device.visit(f"/j/{workshop.join_code}")

    def hand_a_table_over(self):
        """To any phone, and most often to one that plays at that table."""
        rows = self.venue.rows()
        ours = [t.id for t in rows["tables"].values() if t.workshop_id == self.world.day.id]
        phones = [device for device in self.devices if device.name in (*PHONES, *HOSTS)]
        anyone = [(phone, table) for phone in phones for table in ours]
        playing = [pair for pair in anyone if knowing.places_of(*pair, rows)]
        if pairs := playing if playing and self.chance.random() < 0.7 else anyone:
            phone, table = self.chance.choice(pairs)
            self._invite(phone, f"tables/{table}/host", table)

    def _invite(self, device, path, table):
        coach, workshop = self.devices[0], self.world.day.id
        self._send(self._bare(coach, f"/w/{workshop}/{path}"))
        for row in self.venue.rows()["passes"].values():
            if row.invitation and (row.workshop_id, row.table_id) == (workshop, table):
                device.visit(f"/in/{row.invitation}")
                self._send(self._bare(device, f"/in/{row.invitation}"))

    def _bare(self, device, url):
        return Filled(device, url, self.typist.key_alone(), {}, self.venue.rows())

    def let_bots_play(self):
        self._tell("the bots play")
        before = self.venue.rows()
        self.venue.let_bots_play()
        self._settle(before)


def _summary(fields):
    sent = (f"{name}={value[:30]}" for name, value in fields.items(True) if name != "form_key")
    return " ".join(" ".join(sent).split())[:200]
