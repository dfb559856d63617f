"""The debrief's scenes. They read notes only through `for_projector`, and never show hints."""

import textwrap
from collections.abc import Sequence
from functools import partial
from math import ceil

from flask import render_template
from markupsafe import Markup

from workshop.content.texts import Translator
from workshop.debrief import evidence, leading, note_map, notes, voting
from workshop.debrief.actions import actions_of
from workshop.debrief.charts import Chart
from workshop.debrief.library import library
from workshop.debrief.stickies import Sticky, stickies_of
from workshop.games.contract import Json
from workshop.plugin import plugin_of
from workshop.store.log import log_of
from workshop.store.models import Note, Workshop
from workshop.web import lang
from workshop.web.debrief import votes
from workshop.web.notes.cards import cards
from workshop.web.scenes import Scene, table_on_show

ANSWERS_A_PAGE = 12
WORDS_A_PAGE = 24  # when every answer is short
PHOTOS_A_PAGE = 6  # when any answer is a photo
SHORT_ANSWER = 24  # characters
ANSWERS_SHOWN = 96
MAP_PAGE = 7
RANKS_A_PAGE = 6
ACTIONS_A_PAGE = 4
NOTE_PAGE, CAPTION_PAGE = 600, 200  # characters


def question(workshop: Workshop, scene: Json) -> str | None:
    debrief = leading.under_way(workshop.id)
    if not debrief:
        return None
    asked = leading.asked(debrief)
    shared = notes.for_projector(workshop).filter_by(question_id=asked.id)
    answers = stickies_of(reversed(notes.newest(shared, ANSWERS_SHOWN)))
    in_a_word = all(len(answer.text) <= SHORT_ANSWER for answer in answers)
    return render_template(
        "debrief/scenes/question.html",
        debrief=debrief,
        phases=leading.phases_of(debrief),
        now=leading.phase_of(debrief),
        asked=asked,
        undone=asked.about and notes.Citations(workshop).is_undone(asked.about),
        several_tables=len(workshop.tables) > 1,
        answers=answers,
        size=page_size(answers, WORDS_A_PAGE if in_a_word else ANSWERS_A_PAGE),
        short=SHORT_ANSWER,
    )


def page_size(shown: Sequence[Sticky | voting.Choice], usual: int) -> int:
    return PHOTOS_A_PAGE if any(each.photo for each in shown) else usual


def phase_count(workshop: Workshop, scene: Json) -> int:
    debrief = leading.under_way(workshop.id)
    return len(leading.phases_of(debrief)) if debrief else 1


def follow_the_clicker(workshop: Workshop, scene: Json) -> None:
    if debrief := leading.under_way(workshop.id):
        leading.move_to(debrief, leading.phases_of(debrief)[scene["step"]].id)


def charts_on_show(workshop: Workshop, scene: Json) -> list[Chart]:
    table = table_on_show(workshop, scene)
    tables = [table] if table else [t for t in workshop.tables if t.game == scene.get("game")]
    return evidence.pictures(tables, lang(), "dark" if workshop.dark else "light")


def picture(workshop: Workshop, scene: Json) -> str | None:
    charts = charts_on_show(workshop, scene)
    if not charts:
        return None
    table = table_on_show(workshop, scene)
    return render_template("debrief/scenes/picture.html", chart=charts[scene["step"]], table=table)


def stood(workshop: Workshop, scene: Json) -> str | None:
    table = table_on_show(workshop, scene)
    as_it_stood = plugin_of(table.game).screens.as_it_stood if table else None
    if not table or not as_it_stood:
        return None
    html = Markup(as_it_stood(table, scene["step"]))
    round = plugin_of(table.game).debriefing.round_name(scene["step"]) if scene["step"] else None
    return render_template("debrief/scenes/stood.html", round=round, html=html)


def round_count(workshop: Workshop, scene: Json) -> int:
    table = table_on_show(workshop, scene)
    return log_of(table).status.round + 1 if table else 1


def note_on_show(workshop: Workshop, scene: Json) -> Sequence[Note]:
    return notes.read(notes.for_projector(workshop).where(Note.id == scene.get("note")))


def note_pages(workshop: Workshop, scene: Json) -> list[str]:
    shown = note_on_show(workshop, scene)
    if shown and shown[0].about and shown[0].kind == "fact":
        return [Translator(lang(), names=False).say(shown[0].about.text)]
    if shown and shown[0].photo:
        return textwrap.wrap(shown[0].text, CAPTION_PAGE) or [""]
    return textwrap.wrap(shown[0].text, NOTE_PAGE) if shown else []


def one_note(workshop: Workshop, scene: Json) -> str | None:
    pages = note_pages(workshop, scene)
    if not pages:
        return question(workshop, scene)
    [card] = cards(workshop, note_on_show(workshop, scene), offering=False)
    return render_template("debrief/scenes/note.html", card=card, text=pages[scene["step"]])


def tied(workshop: Workshop) -> notes.Notes:
    return note_map.tied_notes(workshop, leading.under_way(workshop.id))


def the_map(workshop: Workshop, scene: Json) -> str:
    drawn = note_map.map_of(workshop, tied(workshop), scene["step"], MAP_PAGE)
    return render_template(
        "debrief/scenes/map.html", workshop=workshop, map=drawn, entries=library(lang())
    )


def vote(workshop: Workshop, scene: Json) -> str | None:
    debrief = leading.under_way(workshop.id)
    last = voting.last_vote(debrief) if debrief else None
    if not last:
        return question(workshop, scene)
    # No totals until the vote is closed, so that the first ballots don't sway the rest.
    standing = voting.choices(workshop, last)
    if not last.closed:
        return render_template(
            "debrief/scenes/vote.html",
            vote=last,
            candidates=standing,
            turnout=voting.turnout(last),
            size=page_size(standing, ANSWERS_A_PAGE),
            short=SHORT_ANSWER,
        )
    ranking = voting.ranked(standing)
    return render_template(
        "debrief/scenes/ranking.html",
        ranking=page_of(ranking, scene, RANKS_A_PAGE),
        most=max((note.dots for note in ranking), default=0),
    )


def ranking_pages(workshop: Workshop, scene: Json) -> int:
    debrief = leading.under_way(workshop.id)
    last = voting.last_vote(debrief) if debrief else None
    voted = [each for each in voting.choices(workshop, last) if each.dots] if last else []
    return ceil(len(voted) / RANKS_A_PAGE) if last and last.closed else 1


def actions(workshop: Workshop, scene: Json) -> str:
    shown = page_of(actions_of(workshop)[::-1], scene, ACTIONS_A_PAGE)[::-1]
    return render_template("debrief/scenes/actions.html", actions=shown, entries=library(lang()))


def action_pages(workshop: Workshop, scene: Json) -> int:
    return ceil(len(actions_of(workshop)) / ACTIONS_A_PAGE)


def page_of(rows: Sequence[object], scene: Json, size: int) -> Sequence[object]:
    return rows[scene["step"] * size :][:size]


styled = partial(Scene, styles=("debrief-scenes", "map", "photo-scenes"))
SCENES = {
    "question": styled("debrief.scene_question", question, phase_count, follow_the_clicker),
    "picture": styled("debrief.scene_picture", picture, lambda w, s: len(charts_on_show(w, s))),
    "stood": styled("debrief.scene_stood", stood, round_count),
    "note": styled("notes.text", one_note, lambda w, s: len(note_pages(w, s))),
    "map": styled("debrief.map", the_map, lambda w, s: ceil(notes.count(tied(w)) / MAP_PAGE)),
    "vote": styled("vote.title", vote, ranking_pages, controls=votes.in_the_bar),
    "actions": styled("actions.title", actions, action_pages),
}
