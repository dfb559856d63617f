"""How much a workshop can hold. Going past a limit raises a Refusal that states the limit."""

PARTICIPANTS = 300
TABLES = 40
NOTES = 10_000
NAME_LENGTH = 80
NOTE_LENGTH = 5_000
NOTES_A_MINUTE = 30
