"""The screens of seated bots and of rehearsals."""

from workshop.web.features import Feature
from workshop.web.lab import bots, rehearsal

FEATURE = Feature([bots.bp, rehearsal.bp], table_parts={"bots": bots.panel})
