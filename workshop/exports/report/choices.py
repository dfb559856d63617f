"""What the coach chooses to include in the report."""

from dataclasses import dataclass

from workshop.content.texts import Translator
from workshop.store.models import Workshop, report_settings

SECTIONS = ("summary", "results", "charts", "moments", "notes", "actions", "practices")


@dataclass(frozen=True, slots=True)
class Choices:
    lang: str
    omitted_tables: frozenset[int] = frozenset()
    sections: frozenset[str] = frozenset(SECTIONS)
    names: bool = False
    all_moments: bool = False  # or else only those that were discussed
    private_notes: bool = False
    for_room: bool = False  # then a result that is still veiled is left out
    photo_files: bool = True  # off where they would be read for nothing: they are heavy

    @property
    def t(self) -> Translator:
        return Translator(self.lang, self.names)


def choices_of(workshop: Workshop, lang: str | None = None, *, private: bool = False) -> Choices:
    """What the coach decided in the Report tab."""
    settings = report_settings(workshop.id)
    return Choices(
        lang=lang or workshop.language,
        omitted_tables=frozenset(settings.omitted_tables),
        sections=frozenset(SECTIONS) - set(settings.omitted_sections),
        names=settings.names,
        all_moments=settings.all_moments,
        private_notes=private,
    )
