"""All that Mon Entreprise Agile adds to the app."""

from workshop.games.entreprise import moves, scenario
from workshop.games.entreprise.bots import STRATEGIES
from workshop.games.entreprise.game import GAME
from workshop.plugin import Bots, Briefing, Charts, Finale, Kit, Plugin, Rehearsal, Screens
from workshop.plugins.entreprise import bots, briefing, charts, example, veil
from workshop.plugins.entreprise.commands import score, simulate
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.debrief import DEBRIEFING
from workshop.plugins.entreprise.last_move import last_move
from workshop.plugins.entreprise.nudge import nudge
from workshop.plugins.entreprise.seating import SEATING
from workshop.plugins.entreprise.views import (
    deck_cards,
    decks,
    hands,
    printing,
    projector,
    referee,
    rehearsal,
    rules,
    setup,
    strategies,
    table_actions,
    what_if,
)
from workshop.plugins.entreprise.views.paper import all_tables, entries, own_cards, sheet, tracking
from workshop.plugins.entreprise.what_if.scenes import SCENES

PLUGIN = Plugin(
    name="entreprise",
    rules=GAME,
    screens=Screens(
        blueprints=(
            *(setup.bp, table_actions.bp, referee.bp, hands.bp),
            *(tracking.bp, all_tables.bp, entries.bp, own_cards.bp, sheet.bp),
            *(rules.bp, printing.bp, decks.bp, deck_cards.bp),
            *(rehearsal.bp, strategies.bp, what_if.bp),
        ),
        icon="building-2",
        cover="entreprise/cover",
        pitch="cards.pitch",
        new_table="entreprise.setup.page",
        run_table="entreprise.tracking.page",
        projector=projector.one_table,
        tile=projector.tile,
        in_turn=projector.in_turn,
        finale=Finale(projector.reveal, projector.reveal_steps, veil.has_ended),
        as_it_stood=projector.as_it_stood,
        last_move=last_move,
        scenes=SCENES,
        phone=hands.phone_region,
        chooses_place=True,
        styles=("cards", "entreprise/company", "entreprise/hand", "entreprise/picker"),
        projector_styles=(
            *("entreprise/projector", "entreprise/minis", "entreprise/standings"),
            *("entreprise/spotlight", "entreprise/reveal"),
        ),
        projector_scripts=("entreprise/spotlight",),
        phone_scripts=("entreprise/hand", "entreprise/picker"),
        rules_page="entreprise.rules.rules",
        library_links="entreprise/library_links.html",
        all_paper_tables="entreprise.all_tables.page",
        mirror_bar="entreprise/paper/mirror_bar.html",
        entry=tracking.entry,
        entry_tools="entreprise/paper/entry_tools.html",
    ),
    debriefing=DEBRIEFING,
    nudge=nudge,
    charts=Charts(charts.charts, charts.side_by_side),
    briefing=Briefing(
        "entreprise/briefing.html",
        briefing.SLIDES,
        briefing.material,
        ["entreprise/briefing"],
        briefing.house_slides,
    ),
    kit=Kit(printing.section, printing.aid, printing.table_sheet, printing.pack),
    seating=SEATING,
    bots=Bots(STRATEGIES, moves.HandOver, bots.next_moves, "entreprise/bots.html"),
    rehearsal=Rehearsal("entreprise/rehearsal_form.html", rehearsal.skip_to_the_end),
    example=example.add_tables,
    replay=lambda written: scenario.replay(written, standard_deck()),
    simulate=simulate.command,
    commands=[score.command],
)
