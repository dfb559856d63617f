"""The database's tables. A game may declare more in its plugin."""

from workshop.store.models.agenda import AgendaStep as AgendaStep
from workshop.store.models.debrief import Ballot as Ballot
from workshop.store.models.debrief import Debrief as Debrief
from workshop.store.models.debrief import Vote as Vote
from workshop.store.models.notes import Action as Action
from workshop.store.models.notes import Note as Note
from workshop.store.models.notes import NoteEvent as NoteEvent
from workshop.store.models.notes import NotePractice as NotePractice
from workshop.store.models.people import Participant as Participant
from workshop.store.models.people import Pass as Pass
from workshop.store.models.people import Seat as Seat
from workshop.store.models.practice import OwnPractice as OwnPractice
from workshop.store.models.report import ReportSettings as ReportSettings
from workshop.store.models.seating import Apart as Apart
from workshop.store.models.seating import Placement as Placement
from workshop.store.models.setting import Setting as Setting
from workshop.store.models.table import Entry as Entry
from workshop.store.models.table import Table as Table
from workshop.store.models.timer import Timer as Timer
from workshop.store.models.workshop import Workshop as Workshop
