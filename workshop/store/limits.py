"""How much a workshop can hold. Going past a limit raises a Refusal that states the limit."""

import datetime

PARTICIPANTS = 300
TABLES = 40
NOTES = 10_000
ACTIONS = 1_000
NAME_LENGTH = 80
NOTE_LENGTH = 5_000
GOAL_LENGTH = 1_000
LESSONS, LESSON_TITLE_LENGTH = 12, 160
RATINGS, STATEMENT_LENGTH = 40, 200
WORDS, WORD_LENGTH, HEARD_LENGTH = PARTICIPANTS, 30, 1_000  # of one rating
NOTES_A_MINUTE = 30
PHOTOS = 100
PHOTO_MEGABYTES, PHOTO_MEGAPIXELS = 25, 70  # as it is sent
KEPT_PHOTO_BYTES = 2**19
FIRST_DAY, LAST_DAY = datetime.date(2000, 1, 1), datetime.date(2099, 12, 31)
