"""The database's tables. A game may declare more in its plugin."""

from workshop.store.models.agenda import AgendaStep, Press
from workshop.store.models.brief import Brief, LessonList, brief_of, lesson_list_of
from workshop.store.models.debrief import Ballot, Candidate, Debrief, Vote
from workshop.store.models.guide import KeptQuestion, OwnGuide
from workshop.store.models.notes import Action, Note, NoteEvent, NotePractice, Photo
from workshop.store.models.people import Participant, Pass, Seat
from workshop.store.models.practice import OwnPractice
from workshop.store.models.rating import Rater, Rating
from workshop.store.models.receipt import Receipt
from workshop.store.models.record import KeptMoment, Question
from workshop.store.models.report import ReportSettings, report_settings
from workshop.store.models.review import Review
from workshop.store.models.seating import Apart, Placement
from workshop.store.models.setting import Setting
from workshop.store.models.table import Entry, Table
from workshop.store.models.timer import Timer, clear_timer, start_timer, timer_of
from workshop.store.models.workshop import Workshop, new_join_code, new_token
