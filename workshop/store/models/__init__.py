"""The database's tables. A game may declare more in its plugin."""

# These three name each other in their relationships, so none can be used without the others.
from workshop.store.models import people, table, workshop

__all__ = ["people", "table", "workshop"]
