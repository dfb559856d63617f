"""A house deck of Mon Entreprise Agile. All the coach's workshops share it."""

from sqlalchemy.orm import Mapped, mapped_column

from workshop.games.contract import Json
from workshop.store.database import Model
from workshop.store.models.keys import NEVER_REUSE_IDS, Id


class HouseDeck(Model):
    __tablename__ = "house_decks"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    name: Mapped[str]
    author: Mapped[str] = mapped_column(default="")  # who adapted it, for the credit
    starting_team: Mapped[str]
    cards: Mapped[list[Json]]  # including cards with zero copies
