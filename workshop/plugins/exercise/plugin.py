"""All that exercises add to the app."""

from workshop.games.exercise.game import GAME
from workshop.plugin import Charts, Plugin, Screens
from workshop.plugins.exercise import charts, example
from workshop.plugins.exercise.debrief import DEBRIEFING
from workshop.plugins.exercise.runs import VARIANTS
from workshop.plugins.exercise.views import desk, editor, library, phone, projector, setup

PLUGIN = Plugin(
    name="exercise",
    rules=GAME,
    screens=Screens(
        blueprints=(setup.bp, desk.bp, phone.bp, projector.bp, library.bp, editor.bp),
        icon="timer",
        pitch="exercise_desk.pitch",
        new_table="exercise.setup.page",
        run_table="exercise.desk.page",
        projector=projector.one_run,
        tile=projector.tile,
        scenes=projector.SCENES,
        phone=phone.phone_region,
        styles=("exercise/grid",),
        projector_styles=("exercise/projector",),
        phone_scripts=("exercise/grid",),
        library_links="exercise/library_link.html",
        mirror_bar="exercise/mirror_bar.html",
        mirror_parts={"exercise": projector.mirrored_controls},
    ),
    debriefing=DEBRIEFING,
    nudge=desk.nudge,
    variants=VARIANTS,
    charts=Charts(charts.charts),
    example=example.add_run,
)
