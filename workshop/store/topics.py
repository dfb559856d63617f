"""What can change in a workshop. A commit announces its topics, and regions watch them."""

from typing import NewType, TypeAlias

Topic = NewType("Topic", str)
Change: TypeAlias = tuple[int, Topic]  # (workshop id, topic)

WORKSHOP = Topic("workshop")  # its settings, and the scene on the projector
ACCESS = Topic("access")  # every open page must have its access checked again
PEOPLE = Topic("people")  # participants, seats and passes
SEATING = Topic("seating")
AGENDA = Topic("agenda")
TIMER = Topic("timer")
TABLES = Topic("tables")  # any move at any table
TABLE_LIST = Topic("table-list")  # a table is opened, renamed, dealt or ended, or its places change
ROUNDS = Topic("rounds")  # a move that may bring a game nearer to its end
DEBRIEF = Topic("debrief")
DEBRIEF_ON_PHONES = Topic("debrief-on-phones")  # the question, and the notes that are up for a vote
NOTES = Topic("notes")
VOTES = Topic("votes")
RATINGS = Topic("ratings")
RATINGS_ON_PHONES = Topic("ratings-on-phones")  # which one is open
ACTIONS = Topic("actions")
REPORT = Topic("report")
ALL = Topic("all")  # something rare, such as a rename, that redraws every region

# For a region that is on screen during play and shows no move. A new topic belongs here too.
ALL_BUT_MOVES = (
    WORKSHOP,
    PEOPLE,
    SEATING,
    AGENDA,
    TIMER,
    TABLE_LIST,
    DEBRIEF,
    NOTES,
    VOTES,
    RATINGS,
    ACTIONS,
    REPORT,
)

# Announced by any commit that may have made already loaded ORM rows out of date.
ROWS: Change = (0, Topic("rows"))


def table(table_id: int) -> Topic:
    return Topic(f"table:{table_id}")


def person(participant_id: int) -> Topic:
    return Topic(f"person:{participant_id}")


def device(pass_id: int) -> Topic:
    return Topic(f"pass:{pass_id}")
