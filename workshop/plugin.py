"""What one game adds to the app. Shared code knows a game through its Plugin alone.

Only `rules` and `screens` are required. The app hides the buttons of any part that is left out.
Endpoints, templates and style sheets are given by name, and texts by key.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from flask import current_app

from workshop.content.guides import GENERAL_GUIDE, Guide, read_guide
from workshop.games.contract import AnyGame, Json, Phrase, Recorded, Status, Words, phrase

# Every layer imports this module, so these imports are for type checking only.
if TYPE_CHECKING:
    import click
    from flask import Blueprint

    from workshop.content.texts import Translator
    from workshop.debrief.charts.canvas import Chart, Look
    from workshop.demo.script import Remark
    from workshop.exports.kit.pieces import Piece
    from workshop.live.region import Region
    from workshop.room.seating import Shape
    from workshop.room.seats import Seating
    from workshop.room.timing import Length
    from workshop.store.log import Log
    from workshop.store.models import Seat, Table, Workshop
    from workshop.web.scenes import Scene

Events: TypeAlias = Sequence[Recorded[Any]]
Facts: TypeAlias = Mapping[str, object]


@dataclass(frozen=True)
class Finale:
    """The reveal of a finished game, step by step."""

    render: Callable[[Table, int], str]
    steps: Callable[[Table], int]
    # Whether that state's result is kept from the room until the reveal: see room/secrecy.py.
    veils: Callable[[Any], bool] | None = None


@dataclass(frozen=True)
class Nudge:
    """What the coach's Next would do to a table in play."""

    stage: int  # the tables at the lowest stage are nudged first, and together
    label: Phrase
    act: Callable[[], object]
    ends_play: bool = True  # if so, it waits while the agenda has more play of this game to come
    cuts_short: bool = False  # if so, Next doesn't invite a press until the time is up
    warns: bool = False  # it shows what Back can't hide again, so the room gets a warning first


@dataclass(frozen=True)
class Screens:
    blueprints: Sequence[Blueprint]  # their endpoints start with the plugin's name
    icon: str
    pitch: str  # the text that helps a coach choose this game
    new_table: str  # the endpoint that opens a table, with CONSOLE access
    run_table: str  # the endpoint that runs a table, with TABLE access
    # These render HTML for the projector, so they must show only what the whole room knows.
    projector: Callable[[Table], str]
    cover: str | None = None  # one of static/pictures, 8 by 5, where a game is chosen; else `icon`
    tile: Callable[[Table], str] | None = None  # up to eight share the screen; default: `projector`
    # With this, tiles shrink to a strip, and each table is shown above it in turn.
    in_turn: Callable[[Table], str] | None = None
    finale: Finale | None = None
    as_it_stood: Callable[[Table, int], str] | None = None  # a table after round n; 0 is the start
    # For the host, the move that Undo would take back. By default, its line in the public story.
    last_move: Callable[[Log], Phrase | None] | None = None
    scenes: Mapping[str, Scene] = field(default_factory=dict)

    phone: Callable[[Seat], Region] | None = None  # what a seated participant sees
    chooses_place: bool = False  # before the deal, people pick a place and not just the table
    styles: Sequence[str] = ()  # for the projector and phones
    projector_styles: Sequence[str] = ()
    projector_scripts: Sequence[str] = ()
    phone_scripts: Sequence[str] = ()

    rules_page: str | None = None  # the endpoint of the rules page, with OPEN access
    library_links: str | None = None  # a template of more links for the Library
    # For tables on paper: the CONSOLE endpoint of a page that tracks them all, and a template
    # that tracks them from the mirrored mode's bar.
    all_paper_tables: str | None = None
    mirror_bar: str | None = None
    # For the bare entry screen: a paper table's HTML, with no secret and no link that leads away,
    # and a template of what it needs once on that page.
    entry: Callable[[Table], str] | None = None
    entry_tools: str | None = None
    # Live regions for `mirror_bar` to place, by the name of their slot.
    mirror_parts: Mapping[str, Callable[[Workshop], Region]] = field(default_factory=dict)

    def tracks(self, status: Status) -> bool:
        """Whether a table with this status belongs on the `all_paper_tables` page."""
        return self.all_paper_tables is not None and status.on_paper and not status.over


@dataclass(frozen=True)
class Debriefing:
    """What a game brings to a debrief. Anyone may see it, so it must hold no secret."""

    guide: Path = GENERAL_GUIDE
    guides: Mapping[str, Path] = field(default_factory=dict)  # any others, by id
    # The id of the guide that suits a table. An id that names no guide stands for `guide`.
    guide_for: Callable[[Log], str] | None = None
    about: str | None = None  # the text that presents the game to a client who wasn't there
    round_text: str = "notes.round"
    # The values for the placeholders in the guide's questions, from one table's events.
    facts: Callable[[Events], Facts] | None = None
    # The facts that a coach's questions may name, each with the text that says what it is.
    fact_names: Mapping[str, str] = field(default_factory=dict)
    # The names of the cards, roles and steps that lead to practices, by id.
    topic_names: Callable[[], Mapping[str, Words | Phrase]] = dict
    # Other topics to try, when an event's own topics lead to no practice.
    similar_topics: Callable[[Sequence[str]], Sequence[str]] | None = None
    what_if_link: str | None = None  # a template for the guide's "what if" phase; it gets `tables`

    def round_name(self, number: int) -> Phrase:
        return phrase(self.round_text, n=number)


@dataclass(frozen=True)
class Variant:
    """What is played, as the room knows it. A game with no variants is its own, with no id."""

    game: str
    id: str | None
    title: str | Words | Phrase = field(compare=False)
    credit: Words | Phrase = field(compare=False)
    about: str | Words | Phrase = field(compare=False)  # for a client who wasn't there
    minutes: int | None = field(default=None, compare=False)  # its usual length


@dataclass(frozen=True)
class Variants:
    """For rules that content makes into many things to play, each under a title of its own.

    One table holds the whole room, so it is debriefed alone, and it runs the room's timer itself.
    Beside the games, such a plugin gets a link and no panel.
    """

    name: str  # the text that names any one of them
    offered: Callable[[], Sequence[Variant]]
    of_log: Callable[[Log], Variant]
    # For the agenda: opens a table of an offered variant, asking nothing; ends a table's play.
    open: Callable[[Workshop, str], Table]
    finish: Callable[[Table], None]


@dataclass(frozen=True)
class Charts:
    of_table: Callable[[Events, Look], Iterable[Chart]]
    side_by_side: Callable[[Sequence[tuple[str, Events]], Look], Iterable[Chart]] | None = None


@dataclass(frozen=True)
class Briefing:
    template: str  # rendered with `slide`, `game` and what `material` returns
    slides: Sequence[str]
    material: Callable[[], Mapping[str, object]]
    styles: Sequence[str]
    # The HTML of more slides, where a workshop's tables depart from the usual rules.
    departures: Callable[[Workshop], Sequence[str]] = lambda workshop: ()


@dataclass(frozen=True)
class Kit:
    section: Callable[[], str]  # the HTML of the game's section on the print kit's page
    aid: Callable[[Translator], Piece]
    sheet: Callable[[Table], Piece]  # the sheet that a table fills in by hand
    pack: Callable[[Seating], Iterable[Piece]]  # all that a room seated like this needs on paper


@dataclass(frozen=True)
class SeatingRules:
    shape: Shape
    options: str  # the template of the game's own fields, in the form that opens the tables
    # Reads the `options` fields. Given each table's group names, returns each table's settings.
    settings: Callable[[Seating, Sequence[Sequence[str]]], Iterable[object]]
    # Text keys.
    table_name: str
    advice: str  # shown until there is a seating plan
    group_names: str | None = None  # separated by commas; None when people play alone
    host_title: str | None = None  # when the shape is hosted; if it isn't, paper needs a scribe
    caution: str | None = None
    length: Length | None = None  # None when the game has no set number of rounds


@dataclass(frozen=True)
class Bots:
    """The event that seats a bot must be stored as "handed": lab/driver.py looks for it."""

    strategies: Sequence[str]
    hand_over: Callable[[int, str | None], object]  # the move that seats a bot, or frees its place
    next_moves: Callable[[Table], Sequence[object]]  # the moves that bots make unprompted now
    panel: str  # a template that extends lab/bots.html


@dataclass(frozen=True)
class Rehearsal:
    form: str  # the template of the home page's form that starts a rehearsal
    skip_to_the_end: Callable[[Table], None]
    phone_url: Callable[[Table], str | None] | None = None  # replaces the participant's page
    controls: Callable[[Table], str] | None = None  # HTML of extra controls, until the game is over


@dataclass(frozen=True)
class Plugin:
    name: str  # the name of the game's folders
    rules: AnyGame
    screens: Screens
    debriefing: Debriefing = Debriefing()
    nudge: Callable[[Table], Nudge | None] | None = None
    variants: Variants | None = None
    charts: Charts | None = None
    briefing: Briefing | None = None
    kit: Kit | None = None
    seating: SeatingRules | None = None
    bots: Bots | None = None
    rehearsal: Rehearsal | None = None
    # Plays the game's tables in the example workshop, and returns the remarks for their debrief.
    example: Callable[[Workshop], Sequence[Remark]] | None = None
    # On the command line.
    replay: Callable[[Json], Json] | None = None
    simulate: click.Command | None = None
    commands: Sequence[click.Command] = ()

    @property
    def guide(self) -> Guide:
        return read_guide(self.debriefing.guide)


def plugins() -> Mapping[str, Plugin]:
    """The current app's plugins, by game id."""
    installed: Mapping[str, Plugin] = current_app.extensions["plugins"]
    return installed


def plugin_of(game_id: str) -> Plugin:
    return plugins()[game_id]
