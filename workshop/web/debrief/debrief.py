"""The Debrief tab: starting a debrief, and leading the room through its guide."""

from flask import Response, render_template

from workshop.content.guides import LENGTHS, LONGEST, PAUSE, SHORTEST, USUAL_LENGTH, within_reach
from workshop.debrief import evidence, kept_questions, leading, notes, voting
from workshop.debrief.actions import actions_of
from workshop.debrief.facts import question_text
from workshop.debrief.guides import guides, usual_guide_id
from workshop.debrief.moments import more, top
from workshop.debrief.own_guides import QUESTION_LENGTH
from workshop.live.region import Region
from workshop.plugin import Variant, plugin_of, plugins
from workshop.room.agenda import games_today
from workshop.room.variants import by_variant, subject_of, whole_game
from workshop.store import limits, topics
from workshop.store.database import owned_or_404
from workshop.store.log import Stale, log_of
from workshop.store.models import Debrief, Note, Table, Workshop
from workshop.web import CONSOLE, blueprint, console_page, forms, t
from workshop.web.debrief.evidence import moment_list, show_question, unfinished_debrief
from workshop.web.debrief.votes import draw_vote
from workshop.web.guides import chosen_guide_id
from workshop.web.notes.cards import cards
from workshop.web.projector_controls import SwitchForm
from workshop.web.scenes import show

bp = blueprint(__name__, CONSOLE)

HELD_SHOWN = 40
ANSWERS_SHOWN = 100


class StartForm(forms.Form):
    game = forms.choice(forms.CHOICE, plugins)
    length = forms.choice(forms.CHOICE, (PAUSE, *LENGTHS))
    table = forms.optional_id()  # 0 means the whole workshop; None, all of the game's tables


class OtherStartForm(forms.Form):
    guide = forms.line("guides.guide")
    about = forms.line("debrief.scope", required=False)  # a table's id, a game's, or "workshop"
    length = forms.optional_number("guides.length", SHORTEST, LONGEST, None)
    people = forms.optional_number("guides.people", 1, limits.PARTICIPANTS, None)


class KeepForm(forms.Form):
    phase = forms.line()
    own = forms.line("debrief.own_question", limit=QUESTION_LENGTH)


class QuestionForm(forms.Form):
    phase = forms.line()
    question = forms.optional_number(forms.CHOICE, 0, 99, None)
    own = forms.line("debrief.own_question", required=False, limit=QUESTION_LENGTH)


@bp.get("/debrief")
def page(workshop: Workshop) -> str:
    ids = (workshop,)
    # A hot path: a room's answers and ballots all come within seconds.
    return console_page(
        "debrief/page.html",
        {
            "start": Region(draw_start, ids),
            "guide": Region(
                draw_guide, ids, (topics.DEBRIEF, topics.TABLES, topics.WORKSHOP, topics.PEOPLE)
            ),
            "evidence": Region(draw_evidence, ids, (topics.DEBRIEF, topics.TABLES, topics.NOTES)),
            "vote": Region(
                draw_vote,
                ids,
                (
                    topics.DEBRIEF_ON_PHONES,
                    topics.VOTES,
                    topics.PEOPLE,
                    topics.WORKSHOP,
                    topics.NOTES,
                ),
            ),
            "answers": Region(
                draw_answers,
                ids,
                (
                    topics.DEBRIEF_ON_PHONES,
                    topics.NOTES,
                    topics.TABLE_LIST,
                    topics.PEOPLE,
                    topics.ACTIONS,
                ),
            ),
        },
    )


def draw_start(workshop: Workshop) -> str:
    if leading.under_way(workshop.id):
        return ""
    played = by_variant(workshop.tables)
    debriefs, offers = leading.debriefs_of(workshop), []
    for variant, tables in _subjects(workshop):
        alone = tables[0] if variant.id else None
        offers.append(
            {
                "game": plugin_of(variant.game).rules,
                "title": alone.name if alone else variant.title,
                "tables": tables,
                "guide_id": usual_guide_id(variant.game, tables),
                "alone": alone,
                "debriefed": bool(_debriefs_about(workshop, variant.game, alone)),
                "in_play": any(not log_of(table).status.over for table in tables),
                "moments": top(m for m in evidence.moments_at(tables) if m.moment.text)[:3],
            }
        )
    return render_template(
        "debrief/start.html",
        workshop=workshop,
        offers=offers,
        several_games=len(played) > 1,
        earlier=[(each, _title(each)) for each in reversed(debriefs)],
        guides=guides(),
        lengths=LENGTHS,
        usual=USUAL_LENGTH,
        pause=PAUSE,
    )


def _subjects(workshop: Workshop) -> list[tuple[Variant, list[Table]]]:
    """What can be debriefed, the last played first: each game, and each table of a variant."""
    today = games_today(workshop).items()
    unplayed = (whole_game(game) for game, plugin in today if not plugin.variants)
    games: dict[Variant, list[Table]] = {game: [] for game in unplayed}
    subjects: list[tuple[Variant, list[Table]]] = []
    for variant, tables in (games | by_variant(workshop.tables)).items():
        subjects += [(variant, [table]) for table in tables] if variant.id else [(variant, tables)]
    return sorted(subjects, key=lambda subject: -max((t.id for t in subject[1]), default=0))


def _debriefs_about(workshop: Workshop, game_id: str, table: Table | None) -> list[Debrief]:
    """Those of a game, or of one of its tables, without its pauses."""
    debriefs = [each for each in leading.debriefs_of(workshop) if each.length != PAUSE]
    return [d for d in debriefs if d.game == game_id and (not table or d.table_id == table.id)]


def _title(debrief: Debrief) -> str:
    titles = (subject_of(debrief).title, leading.guide_of(debrief).title)
    return " · ".join(dict.fromkeys(map(t.say, titles)))


def draw_guide(workshop: Workshop) -> str:
    debrief = leading.under_way(workshop.id)
    if not debrief:
        return ""
    tables = leading.tables_of(workshop, debrief)
    facts, guide = leading.facts_for(workshop, debrief), leading.guide_of(debrief)
    own = debrief.own_question
    return render_template(
        "debrief/guide.html",
        workshop=workshop,
        debrief=debrief,
        title=_title(debrief),
        guide=guide,
        phones=voting.phones_in(workshop.id),
        takes_actions=leading.takes_actions(debrief, debrief.phase),
        kept=kept_questions.by_phase(guide.phases),
        is_kept=own and kept_questions.is_kept(own, debrief.guide_id),
        tables=tables,
        phases=guide.phases,
        now=leading.phase_of(debrief),
        asked=leading.asked(debrief),
        filled=lambda question: question_text(question, facts, t),
    )


def draw_evidence(workshop: Workshop) -> str:
    debrief = leading.under_way(workshop.id)
    if not debrief:
        return ""
    tables = leading.tables_of(workshop, debrief)
    moments = evidence.moments_at(tables)
    games = [table.game for table in tables]
    return render_template(
        "debrief/evidence.html",
        workshop=workshop,
        debrief=debrief,
        tables=evidence.with_pictures(tables),
        compared=[
            plugin.rules
            for game_id, plugin in plugins().items()
            if plugin.charts and plugin.charts.side_by_side and games.count(game_id) > 1
        ],
        more=len(more(moments)),
        **moment_list(workshop, top(moments)),
    )


def draw_answers(workshop: Workshop) -> str:
    debrief = leading.under_way(workshop.id)
    if not debrief:
        return ""
    coach_notes = notes.for_coach(workshop)
    # Observers' notes have no debrief_id, as they were written before any debrief began.
    held = coach_notes.where(
        Note.visibility == "held", (Note.debrief_id == debrief.id) | Note.debrief_id.is_(None)
    )
    answers = coach_notes.where(Note.visibility != "held", Note.debrief_id == debrief.id)
    from_play = coach_notes.where(Note.visibility != "held", Note.debrief_id.is_(None))
    this_phase = answers.where(Note.phase == debrief.phase)
    return render_template(
        "debrief/answers.html",
        workshop=workshop,
        debrief=debrief,
        # Oldest first: a new answer never moves the button that the coach is about to press.
        held=cards(workshop, notes.read(held.limit(HELD_SHOWN))),
        held_count=notes.count(held),
        said=cards(workshop, notes.newest(this_phase, ANSWERS_SHOWN)),
        said_count=notes.count(this_phase),
        actions=actions_of(workshop) if leading.takes_actions(debrief, debrief.phase) else (),
        from_play=cards(workshop, notes.newest(from_play, ANSWERS_SHOWN)),
    )


def show_debrief(
    workshop: Workshop,
    game_id: str,
    minutes: int,
    table: Table | None = None,
    guide_id: str | None = None,
    turn: int | None = None,
) -> None:
    """Put a debrief on the projector: resume it if it has begun, or else start it.

    Where the agenda plans several that are alike, `turn` says which, from 0.
    """
    played = [each for each in workshop.tables if each.game == game_id]
    begun = [
        debrief
        for debrief in _debriefs_about(workshop, game_id, table)
        if guide_id in (None, debrief.guide_id or debrief.game)
        # One table's debrief isn't the room's, unless the room has only that table.
        and (table or debrief.scope != "table" or len(played) == 1)
    ]
    if turn is not None:
        begun = [each for each in begun if not each.finished] or begun[turn : turn + 1]
    if begun:
        debrief = max(begun, key=lambda each: (not each.finished, each.id))
        leading.resume(debrief)
    else:
        length = within_reach(minutes)
        debrief = leading.start(workshop, game_id, length, table=table, guide_id=guide_id)
    show_question(workshop, debrief)


@bp.post("/debrief")
def start(workshop: Workshop) -> Response:
    form = forms.checked(StartForm)
    if leading.under_way(workshop.id):
        raise Stale
    table = owned_or_404(Table, form.table, workshop) if form.table else None
    game_id = table.game if table else form.game
    debrief = leading.start(workshop, game_id, form.length, table=table, whole=form.table == 0)
    show_question(workshop, debrief)
    return forms.done()


@bp.post("/debrief/other")
def start_other(workshop: Workshop) -> Response:
    """With any guide and any length, about any tables or none."""
    form = forms.checked(OtherStartForm)
    if leading.under_way(workshop.id):
        raise Stale
    guide_id = chosen_guide_id(form.guide) or usual_guide_id("")
    guide, whole = guides()[guide_id], form.about == "workshop"
    table = next((each for each in workshop.tables if str(each.id) == form.about), None)
    game_id = table.game if table else guide.game if whole else form.about
    if game_id and game_id not in plugins():
        raise Stale
    debrief = leading.start(
        workshop,
        game_id,
        form.length or guide.usual_length,
        table=table,
        whole=whole,
        guide_id=guide_id,
        people=form.people,
    )
    show_question(workshop, debrief)
    return forms.done()


@bp.post("/debrief/show")
def bring_up(workshop: Workshop) -> Response:
    """Project the debrief under way, or start the last game's. The mirrored mode needs this."""
    if debrief := leading.under_way(workshop.id):
        show_question(workshop, debrief)
    else:
        game_id = workshop.tables[-1].game if workshop.tables else next(iter(plugins()))
        alone = workshop.tables[-1] if workshop.tables and plugin_of(game_id).variants else None
        show_debrief(workshop, game_id, USUAL_LENGTH, alone)
    return forms.done()


@bp.post("/debrief/<id:debrief>/resume")
def resume(workshop: Workshop, debrief: int) -> Response:
    row = owned_or_404(Debrief, debrief, workshop)
    leading.resume(row)
    show_question(workshop, row)
    return forms.done()


@bp.post("/debrief/<id:debrief>/finish")
def finish(workshop: Workshop, debrief: int) -> Response:
    end_debrief(workshop, unfinished_debrief(workshop, debrief))
    return forms.done()


def end_debrief(workshop: Workshop, debrief: Debrief) -> None:
    leading.finish(debrief)
    if debrief.length != PAUSE and actions_of(workshop):
        show(workshop, "actions")
    elif debrief.table_id:
        show(workshop, "table", table=debrief.table_id)
    else:
        show(workshop, "welcome" if debrief.scope == "none" else "tables")


@bp.post("/debrief/<id:debrief>/ask")
def put_question(workshop: Workshop, debrief: int) -> Response:
    """Take the room to a phase, and to one of its questions or the coach's own."""
    row, form = unfinished_debrief(workshop, debrief), forms.checked(QuestionForm)
    leading.move_to(row, form.phase)
    if form.question is not None or form.own:
        leading.ask(row, form.question or 0, own=form.own)
    show_question(workshop, row)
    return forms.done()


@bp.post("/debrief/<id:debrief>/keep")
def keep_question(workshop: Workshop, debrief: int) -> Response:
    """Keep a question of the coach's for their next debriefs."""
    row, form = owned_or_404(Debrief, debrief, workshop), forms.checked(KeepForm)
    leading.check_phase(row, form.phase)
    phase = next(each for each in leading.phases_of(row) if each.id == form.phase)
    kept_questions.keep(form.own, row.guide_id, phase)
    return forms.done()


@bp.post("/debrief/<id:debrief>/listen")
def listen(workshop: Workshop, debrief: int) -> Response:
    unfinished_debrief(workshop, debrief).listening = forms.checked(SwitchForm).on
    return forms.done()
