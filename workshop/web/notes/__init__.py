"""The coach's notes: taking them from anywhere, and finding them again."""

from workshop.web.features import Feature
from workshop.web.notes import links, note_editor, notes, photos

FEATURE = Feature(
    [notes.bp, note_editor.bp, links.bp, photos.bp, photos.projector_bp, photos.phone_bp]
)
