"""A workshop kept at each stage of its day, beside another client's, with every kind of visitor."""

import io
import random
import re
import sqlite3
from contextlib import contextmanager

from sqlalchemy import select

from tests.helpers.chefs.games import numbered
from tests.helpers.entreprise.paper import open_cards
from tests.helpers.exercise import Run, make_exercise
from tests.helpers.pictures import from_a_phone
from tests.helpers.report_workshops import png
from tests.helpers.visitors import PHONE_ADDRESS, Visitor, join
from workshop.debrief import leading, moderation, notes, photos, sorting, themes, voting
from workshop.games.chefs import moves as chefs
from workshop.games.chefs.bots import bot_moves
from workshop.games.chefs.rules import Settings
from workshop.games.chefs.steps import asked
from workshop.games.entreprise import moves as cards
from workshop.games.entreprise.bots import bot_move
from workshop.plugins.entreprise.what_if.decisions import decisions
from workshop.room import joining
from workshop.store.database import FILE_NAME, db
from workshop.store.log import log_of, open_table, play
from workshop.store.models import Participant, Pass, Review, Workshop

STAGES = [
    *("empty", "planned", "lobby", "copil", "vote", "hands"),
    *("traps", "over", "debrief", "dots", "rehearsal"),
]
TABLES = ("paper", "screen", "ring", "script")
# The other client's rows count from 1, and ours from here.
OURS = 5000
CARD_SEED, RING_SEED = 918273645, 546372819


class World:
    def __init__(self, app):
        self.app, self.snapshots = app, {}
        self.database = sqlite3.connect(app.config["DATA"] / FILE_NAME, isolation_level=None)
        self.database.execute("PRAGMA synchronous=OFF")  # for `go_to`: the app has its own setting
        self.coach = Visitor(app).as_coach()
        self.coach.send("/library/decks", name="House")
        self.guide = self.coach.send("/library/guides", source="petits-chefs").split("/")[3]
        self.practice = self.coach.send("/library/own", name="Own").rpartition("/")[2]

        self.exercise = make_exercise(self.coach)

        other = Day(self.coach, "FOREIGN")
        for stage in STAGES[1:-1]:  # a new rehearsal would rightly erase an old one
            getattr(other, stage)()
        self.database.execute("DELETE FROM sqlite_sequence")
        sequences = [(name, OURS) for name in db.metadata.tables]
        self.database.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", sequences)

        self.day = day = Day(self.coach, "Ours")
        self.keep("empty")
        for stage in STAGES[1:]:
            getattr(day, stage)()
            self.keep(stage)

        elsewhere = Visitor(app, PHONE_ADDRESS)
        proxied = Visitor(app)
        proxied.client.environ_base["HTTP_X_FORWARDED_FOR"] = PHONE_ADDRESS
        for thief in (elsewhere, proxied):
            thief.client.set_cookie(*self.cookie(self.coach))
        self.visitors = day.visitors | {
            "none": Visitor(app, PHONE_ADDRESS),
            "none at the laptop": Visitor(app),
            "coach": self.coach,
            "coach's cookie elsewhere": elsewhere,
            "coach's cookie through a proxy": proxied,
            "another workshop's": other.visitors["everything"],
        }
        del self.visitors["everything"]
        for visitor in self.visitors.values():
            visitor.post("/nowhere")  # fetches a CSRF token, which the cookie must hold from now on

    def cookie(self, visitor):
        name = self.app.config["SESSION_COOKIE_NAME"]
        return name, getattr(visitor.client.get_cookie(name), "value", "")

    @contextmanager
    def unchanged(self, visitor):
        """What the visitor does meanwhile leaves no trace in their cookie."""
        cookie = self.cookie(visitor)
        yield visitor
        visitor.client.set_cookie(*cookie)

    def keep(self, stage):
        self.snapshots[stage] = sqlite3.connect(":memory:")
        self.database.backup(self.snapshots[stage])

    def go_to(self, stage):
        self.stage = stage
        self.snapshots[stage].backup(self.database)
        self.app.extensions.pop("rate_limits", None)
        self.app.config["NETWORK"].lan = False
        self.version = self.value("PRAGMA data_version")

    def changed(self):
        """Whether the app has written anything since the stage was set."""
        return self.value("PRAGMA data_version") != self.version

    def value(self, query, *values):
        return next((row[0] for row in self.database.execute(query, values).fetchall()), None)

    def foreign_rows(self):
        """Every row that belongs to the other workshop, or points to something of its own."""
        return [
            self.database.execute(f"SELECT * FROM {name} WHERE {key} < {OURS}").fetchall()
            for name, key in FOREIGN_KEYS
        ]

    def urls(self, rule, table="ring", /, **chosen):
        """The rule's addresses in our workshop: one for each word of an `any`."""
        day = self.day
        values = {
            "workshop": day.id,
            "table": day.tables[table],
            "token": day.token,
            "code": day.code,
            "invitation": day.invitation,
            "key": "guessed",
            "place": 0,
            "deck_id": 1,
            "exercise_id": self.exercise,
            "table_id": day.tables["run" if "/exercise/" in rule.rule else "paper"],
            "card_id": "devops",
            "game": "entreprise-agile",
            "game_id": "petits-chefs",
            "practice_id": self.practice,
            "guide_id": self.guide,
            "phase_id": "feelings",
            "question": 1,
            "kind": "md",
            "filename": "css/base.css",
            "pair": 2,
            **dict.fromkeys(("note", "action", "debrief", "vote", "step", "person"), OURS + 1),
            **dict.fromkeys(("rating", "review"), OURS + 1),
        }
        options = [{}]
        for words, name in re.findall(r"<any\((.*?)\):(\w+)>", rule.rule):
            options = [{name: word} for word in re.findall(r"[\w-]+", words)]
        given = {name: values.get(name) for name in rule.arguments}
        return [rule.build(given | option | chosen)[1] for option in options]

    def routes(self):
        return [
            (method, rule)
            for rule in sorted(self.app.url_map.iter_rules(), key=lambda r: (r.rule, r.endpoint))
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"})
        ]

    def close(self):
        for database in (self.database, *self.snapshots.values()):
            database.close()
        with self.app.app_context():
            db.engine.dispose()


FOREIGN_KEYS = [
    ("workshops", "id"),
    *((name, k.parent.name) for name, t in db.metadata.tables.items() for k in t.foreign_keys),
]


class Day:
    """Each method takes the workshop to the stage of its name. Secrets are written in capitals."""

    def __init__(self, coach, mark):
        self.app, self.coach, self.mark, self.rng = coach.app, coach, mark, random.Random(1)
        self.id = coach.create_workshop(mark)
        with self.workshop() as workshop:
            self.token, self.code = workshop.projector_token, workshop.join_code
        self.visitors = {"unseated": join(self.app, self.id, f"{mark} unseated")}

    @contextmanager
    def workshop(self):
        with self.app.app_context():
            yield db.session.get(Workshop, self.id)
            db.session.commit()

    def send(self, path, **fields):
        return self.coach.send(f"/w/{self.id}/{path}", **fields)

    def planned(self):
        for name in ("group", "player", "observer", "revoked", "everything"):
            self.visitors[name] = join(self.app, self.id, f"{self.mark} {name}")
        self.send("people/roster", names="\n".join(f"{self.mark} {name}" for name in "ABCDEFGHIJK"))
        with self.workshop() as workshop:
            two = [person.id for person in workshop.participants[:2]]
        self.send("seating/apart", person=two)
        self.send("seating/entreprise-agile/shuffle", count=2)
        self.send("agenda/plan", plan="half-day")
        self.send("timer", minutes=5)

    def lobby(self):
        coach, mark = self.coach, self.mark
        companies = (f"{mark} A", f"{mark} B")
        open_cards(coach, self.id, f"{mark} paper", companies, full_detail=1)
        open_cards(coach, self.id, f"{mark} screen", companies, cards="screen", seed=CARD_SEED)
        with self.workshop() as workshop:
            ring = open_table(workshop, f"{mark} ring", "petits-chefs", Settings((), RING_SEED))
            script = Settings(numbered(10), RING_SEED, delivery="paper")
            open_table(workshop, f"{mark} script", "petits-chefs", script)
            self.tables = dict(zip(TABLES, (table.id for table in workshop.tables), strict=True))
            _, group, player, observer, revoked, _, *listed = workshop.participants
            joining.seat(group, workshop.tables[1], 0)
            joining.seat(observer, ring, None)
            observer.observer = True
            for person in (player, *listed[:9]):
                joining.seat(person, ring, None)
        self._devices(player, revoked)
        for name, table in (("paper group", "paper"), ("seated Consultant", "ring")):
            self.visitors[name] = join(self.app, self.id, f"{mark} {table}")
            with self.workshop() as workshop:
                person, hosts = db.session.scalar(self._named(table)), table == "ring"
                at = workshop.tables[TABLES.index(table)]
                joining.seat(person, at, None if hosts else 0, host=hosts)

    def _devices(self, player, revoked):
        coach, visitors, ring = self.coach, self.visitors, self.tables["ring"]
        for name in ("revoked", "everything"):
            self._let_in(visitors[name], "tablet")
            self._let_in(visitors[name], f"tables/{ring}/host")
            if name == "revoked":
                self.send("phones/sign-out", participant=revoked.id)
                self.send("tablet/revoke")
                self.send(f"tables/{ring}/host/revoke")
        visitors["scribe"] = coach.invite_host(self.id, self.tables["paper"])
        visitors["referee"] = coach.invite_host(self.id, self.tables["screen"])
        visitors["Consultant"] = coach.invite_host(self.id, ring)
        visitors["tablet"] = coach.pair_tablet(self.id)
        visitors["pending"] = Visitor(self.app, PHONE_ADDRESS)
        visitors["pending"].send(f"/j/{self.code}/claim", participant=player.id)
        self.invitation = self._invitation(f"tables/{ring}/host")
        self.tablet_invitation = self._invitation("tablet")

    def _invitation(self, path):
        self.send(path)
        with self.workshop():
            newest = select(Pass.invitation).order_by(Pass.id.desc())
            return db.session.scalar(newest)

    def _let_in(self, visitor, path):
        visitor.send(f"/in/{self._invitation(path)}")

    def _play_cards(self, table, moves):
        for _ in range(moves):
            state = log_of(table).state
            if state.waiting:
                play(table, bot_move(state, state.waiting[0], "general", self.rng))

    def _play_ring(self, table, until):
        while not until(state := log_of(table).state):
            for move in bot_moves(state, self.rng):
                play(table, move)

    def copil(self):
        ring = self.tables["ring"]
        self.coach.send(
            f"/t/{ring}/chefs/deal", prompt=self._prompt(2), bosses=2, delivery="phones"
        )
        with self.workshop() as workshop:
            paper, screen, ring, script = workshop.tables
            play(paper, cards.Lay(0, "pair-programming"))
            play(screen, cards.Deal())
            play(script, chefs.NoteDeparture(1, 1, "vote", None))
            self._play_ring(ring, lambda state: asked(state).step == "dismiss")
            for text in ("shared", "shared too"):
                notes.add_note(workshop, f"{self.mark} {text}", practices=["slack"])
            notes.add_note(workshop, f"{self.mark} PRIVATE", private=True, practices=["slack"])
        self.visitors["observer"].send(f"/me/{self.id}/chefs/pad", text=f"{self.mark} SEALED")
        self.send("scene", scene="tables")

    def _debrief_id(self):
        with self.workshop():
            return leading.under_way(self.id).id

    def _prompt(self, number):
        with self.workshop() as workshop:
            return log_of(workshop.tables[number]).prompt()

    def vote(self):
        with self.workshop() as workshop:
            paper, screen, ring, _ = workshop.tables
            play(paper, cards.EndRound())
            self._play_cards(screen, 7)
            self._play_ring(ring, lambda state: asked(state).step == "vote")
            play(ring, chefs.OpenPoll("phones"))
            joining.ask_for_seat(db.session.scalar(self._named("unseated")), screen, 0)
        self.send("day/next", prompt=self._next_prompt())
        self.send("scene", scene="table", table=self.tables["ring"])

    def _named(self, name):
        return select(Participant).filter_by(name=f"{self.mark} {name}")

    def _next_prompt(self):
        page = self.coach.page(f"/w/{self.id}/agenda")
        return re.search('id="day-next".*?name="prompt" value="(.*?)"', page, re.DOTALL)[1]

    def hands(self):
        with self.workshop() as workshop:
            ring = workshop.tables[2]
            play(ring, chefs.OpenPoll("hands"))
            self._hand_over(ring, bot=True)

    def _hand_over(self, ring, bot):
        for place in log_of(ring).state.present:
            play(ring, chefs.HandOver(place, bot))

    def traps(self):
        with self.workshop() as workshop:
            play(workshop.tables[0], cards.EndNow())

    def over(self):
        with self.workshop() as workshop:
            paper, screen, ring, script = workshop.tables
            play(paper, cards.Finish(((), ())))
            self._play_cards(screen, 20)
            play(screen, cards.EndNow())
            self._play_cards(screen, 20)
            self.decision = decisions(log_of(screen).events)[0].event_id
            self._hand_over(ring, bot=False)
            self._play_ring(ring, lambda state: state.over)
            # This table plays on, so that one observer's note stays sealed through the debrief.
            notes.add_note(workshop, f"{self.mark} SEALED", source="observer", table=script)
            for note in notes.read(notes.for_coach(workshop)):
                note.text = note.text.replace("SEALED", "HELD")
        self.send("scene", scene="finale", table=self.tables["ring"])

    def debrief(self):
        run = Run(self.coach, self.id, "ball-point")
        run.enter(1, 0, 1, "12")
        self.tables["run"], self.visitors["team"] = run.id, run.phone(f"{self.mark} team", 0)
        self.send("debrief", game="entreprise-agile", length=30, table=0)
        self.send(f"debrief/{self._debrief_id()}/keep", phase="work", own="Who decided?")
        self.send("debrief/actions", text=f"{self.mark} action", practice="slack")
        self.send("report/signature", logo=(io.BytesIO(png()), "logo.png"))
        self.send("report/choices", handout=1, sections=["notes", "actions", "moments"])
        with self.workshop() as workshop:
            debrief = leading.under_way(self.id)
            said = [
                notes.add_note(workshop, f"{self.mark} said"),
                notes.add_note(workshop, f"{self.mark} HELD", source="participant"),
                notes.add_note(workshop, f"{self.mark} HELD", source="participant"),
                notes.add_note(workshop, f"{self.mark} PRIVATE", private=True),
                notes.add_note(workshop, f"{self.mark} DELETED"),
            ]
            for note in said:
                leading.file_note(workshop, note, debrief.asked_id)
                notes.set_links(workshop, note, [(self.tables["paper"], "2")], ["slack"])
            moderation.merge(workshop, said[:2])
            said[-1].deleted = True
            loose = [notes.add_note(workshop, f"{self.mark} {word}") for word in ("one", "two")]
            db.session.flush()
            sorting.decide(workshop, loose[0], None)
            themes.gather(workshop, f"{self.mark} theme", loose)

    def dots(self):
        with self.workshop() as workshop:
            notes.read(notes.for_projector(workshop))[0].photo = photos.read(from_a_phone(), "")
            voting.call_vote(leading.under_way(self.id), notes.for_projector(workshop), 3)
            earlier = {"agreed_on": workshop.date, "owner": "", "sign": ""}
            db.session.add(Review(workshop_id=self.id, text=f"{self.mark} review", **earlier))
        self.send("ratings", statement=f"{self.mark} statement")
        self.send("debrief/show/vote")

    def rehearsal(self):
        with self.workshop() as workshop:
            workshop.rehearsal = True
