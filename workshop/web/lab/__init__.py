"""The screens for seating bots and for rehearsing."""

from workshop.web.features import Feature
from workshop.web.lab import bots, rehearsal

FEATURE = Feature([bots.bp, rehearsal.bp], table_parts={"bots": bots.panel})
