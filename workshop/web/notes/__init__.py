"""The coach's notes: taking them from anywhere, and finding them again."""

from workshop.web.features import Feature
from workshop.web.notes import note_editor, notes

FEATURE = Feature([notes.bp, note_editor.bp])
