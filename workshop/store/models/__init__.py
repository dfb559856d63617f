"""The database's tables. A game may declare more in its plugin."""

# These three modules' relationships refer to each other, so they must be imported together.
from workshop.store.models import people, table, workshop

__all__ = ["people", "table", "workshop"]
