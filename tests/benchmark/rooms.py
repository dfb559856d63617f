"""The workshops that are measured, and the server that holds them."""

from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import func, select

from tests.benchmark.crowd import Client
from tests.helpers.entreprise.phones import StoredTable
from tests.helpers.servers import Server
from tests.helpers.visitors import Visitor, join, projector_url
from workshop.app import create_app
from workshop.content.practices import practices
from workshop.content.texts import english
from workshop.demo.example import add_demo
from workshop.exports.archive.packing import pack
from workshop.exports.archive.restoring import restore
from workshop.games.entreprise.bots import bot_move
from workshop.games.entreprise.moves import Deal
from workshop.store.database import db
from workshop.store.log import log_of, play
from workshop.store.models import Note, NotePractice, Table, Vote

COMPANIES = ("Atlas", "Bamboo", "Cobalt", "Dune")


class Room:
    """Prepared through an app in this process, then served by the real command."""

    def __init__(self, data):
        self.data, self.app = data, create_app(data)
        self.coach = Visitor(self.app).as_coach()
        self.id = self.coach.create_workshop()
        self.tables, self.phones, self.groups = [], [], {}

    def join(self, count):
        first = len(self.phones)
        self.phones += [join(self.app, self.id, f"Person {first + n}") for n in range(count)]
        return self.phones[first:]

    def seat_tables(self, count, rounds):
        """Tables of four groups of three phones."""
        for seed in range(count):
            table = StoredTable(self.app, self.id, COMPANIES, rounds=rounds, seed=seed)
            for place in range(len(COMPANIES)):
                self.groups[table.id, place] = self.join(3)
                for phone in self.groups[table.id, place]:
                    phone.send(f"/me/{self.id}/seat", table=table.id, place=place)
            table.play(Deal())
            self.tables.append(table)
        self.coach.send(f"/w/{self.id}/scene", scene="tables")

    def play_to(self, table, round):
        with self.app.app_context():
            row = db.session.get(Table, table.id)
            while (log := log_of(row)).state.round < round and not log.status.over:
                play(row, bots_move(log, table.rng))
            db.session.commit()

    async def play_again(self, table):
        """The same phones at a new table, by the coach's own forms, so that open pages follow."""
        again = StoredTable(self.app, self.id, COMPANIES, rounds=24, seed=table.id + 100)
        for place in range(len(COMPANIES)):
            self.groups[again.id, place] = self.groups[table.id, place]
            for phone in self.groups[again.id, place]:
                await self.clients[phone].post(f"/me/{self.id}/seat", table=again.id, place=place)
        await self.laptop.post(f"/t/{again.id}/referee/deal", prompt=again.log.prompt())
        return again

    def add_past_workshops(self, count):
        """Copies of the example, which has three finished games and their debriefs."""
        with self.app.app_context():
            archive = pack(add_demo(english), english)
            db.session.rollback()
            for _ in range(count):
                restore(archive)
                db.session.commit()

    def add_notes(self, count, **columns):
        sentence = "we shipped sooner once we stopped starting new work, and it showed in the score"
        with self.app.app_context():
            for number, practice in zip(range(count), cycle(practices())):
                note = Note(**{"workshop_id": self.id, **columns}, text=f"{number}: {sentence}")
                note.practices = [NotePractice(practice_id=practice)]
                db.session.add(note)
            db.session.commit()

    def next_vote(self):
        with self.app.app_context():
            return (db.session.scalar(select(func.max(Vote.id))) or 0) + 1

    def serve(self):
        self.server = Server(self.data, module="tests.benchmark.floor").start()
        self.laptop = Client(self.server, self.coach)
        self.clients = {phone: Client(self.server, phone) for phone in self.phones}

    async def connect(self, *console_pages):
        """Every phone, the projector, and those pages of the console."""
        urls = [projector_url(self.app, self.id), *console_pages]
        self.screens = [await self.laptop.watch(url) for url in urls]
        self.screens += [await client.watch(f"/me/{self.id}/") for client in self.clients.values()]

    async def reconnect(self):
        """As a page does when its seat has changed, and the server has ended its stream."""
        for index, client in enumerate(
            self.clients.values(), len(self.screens) - len(self.clients)
        ):
            if self.screens[index].ended:
                self.screens[index].close()
                self.screens[index] = await client.watch(f"/me/{self.id}/")

    def next_move(self, table):
        """A bot's choice, as one of the group's phones would send it."""
        move = bots_move(table.log, table.rng)
        phone = self.clients[self.groups[table.id, move.place][0]]
        return phone.post(f"/me/{self.id}/hand", **table.fields(move))


def bots_move(log, rng):
    return bot_move(log.state, log.state.waiting[0], "general", rng)


@contextmanager
def room():
    with TemporaryDirectory() as folder:
        made = Room(Path(folder) / "data")
        try:
            yield made
        finally:
            if hasattr(made, "server"):
                made.server.kill()
            with made.app.app_context():
                db.engine.dispose()
