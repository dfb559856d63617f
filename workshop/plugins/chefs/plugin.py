"""All that Les petits chefs adds to the app."""

from workshop.games.chefs import scenario
from workshop.games.chefs.game import GAME
from workshop.plugin import Bots, Briefing, Charts, Finale, Kit, Plugin, Rehearsal, Screens
from workshop.plugins.chefs import briefing, charts, example, kit, simulate
from workshop.plugins.chefs.bots import hand_over, next_moves
from workshop.plugins.chefs.debrief import DEBRIEFING
from workshop.plugins.chefs.last_move import last_move
from workshop.plugins.chefs.nudge import nudge
from workshop.plugins.chefs.seating import SEATING
from workshop.plugins.chefs.views import (
    balance,
    bots,
    desk,
    finale,
    lobby,
    moves,
    paper,
    phone,
    play_again,
    printing,
    projector,
    rehearsal,
    rules,
    tables,
)

PLUGIN = Plugin(
    name="chefs",
    rules=GAME,
    screens=Screens(
        blueprints=(
            *(tables.bp, lobby.bp, desk.bp, moves.bp, paper.bp, phone.bp, play_again.bp),
            *(rules.bp, printing.bp, bots.bp, balance.bp, rehearsal.bp),
        ),
        icon="briefcase-business",
        cover="chefs/cover",
        pitch="chefs_setup.pitch",
        new_table="chefs.tables.new",
        run_table="chefs.desk.page",
        projector=projector.one_table,
        tile=projector.tile,
        finale=Finale(finale.render, finale.steps),
        as_it_stood=finale.as_it_stood,
        last_move=last_move,
        phone=phone.phone_region,
        styles=("chefs/seats",),
        projector_styles=("chefs/room", "chefs/projector", "chefs/tile"),
        phone_scripts=("chefs/peek",),
        rules_page="chefs.rules.page",
        library_links="lab/library_link.html",
        entry=paper.entry,
        entry_tools="chefs/entry_tools.html",
    ),
    debriefing=DEBRIEFING,
    nudge=nudge,
    charts=Charts(charts.charts, charts.side_by_side),
    briefing=Briefing(
        "chefs/briefing.html", briefing.SLIDES, briefing.material, ["chefs/briefing"]
    ),
    kit=Kit(printing.section, kit.aid, printing.table_sheet, printing.pack),
    seating=SEATING,
    bots=Bots(["general"], hand_over, next_moves, "chefs/bots.html"),
    rehearsal=Rehearsal(
        "chefs/rehearsal_form.html",
        rehearsal.skip_to_the_end,
        rehearsal.phone_url,
        rehearsal.controls,
    ),
    example=example.add_table,
    replay=scenario.replay,
    simulate=simulate.command,
)
