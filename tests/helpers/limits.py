"""The rows of the reference's table of limits, written from the values that the code enforces."""

from workshop import app
from workshop.commands import replay
from workshop.commands.group import simulate
from workshop.content import guides, written_guides
from workshop.debrief import guide_file, kept_questions, own_guides, photos, themes, voting
from workshop.exports import archive, jobs, orders
from workshop.exports.archive import checking
from workshop.exports.report import signature
from workshop.games.chefs import paper, roles
from workshop.games.entreprise import house
from workshop.games.entreprise import setup as cards
from workshop.games.exercise import exercise, figures
from workshop.live import connections
from workshop.plugins.chefs.views.moves import DebateForm
from workshop.plugins.entreprise.decks import file as deck_file
from workshop.plugins.entreprise.decks import storage as decks
from workshop.plugins.entreprise.views import setup as card_form
from workshop.plugins.entreprise.views.paper import all_tables, sheet
from workshop.plugins.exercise import file as exercise_file
from workshop.plugins.exercise import storage as exercises
from workshop.room import agenda
from workshop.room.roster import limits as roster
from workshop.store import limits
from workshop.store.models.rating import SCALE
from workshop.web import forms, heavy, join, visitor
from workshop.web.day import presses
from workshop.web.debrief import actions
from workshop.web.notes import note_editor
from workshop.web.projector_controls import MinutesForm

KB, MB = 2**10, 2**20


def span(allowed):
    return f"{allowed[0]} to {allowed[-1]}".replace("-", "−")


def most(field):
    """The highest number, or the longest text, that a form's field takes."""
    return field.args[1][-1].max


def longest(model, field):
    return model.model_fields[field].metadata[-1].max_length


def of_a_workshop():
    return {
        "in a workshop": f"{limits.PARTICIPANTS} participants, {limits.TABLES} tables, "
        f"{limits.NOTES:,} notes, {limits.ACTIONS:,} actions, {limits.LESSONS} lessons, "
        f"{limits.RATINGS} ratings",
        "a head count": f"{limits.PARTICIPANTS}, and at least 1, or what the agenda's games need",
        "an agenda": f"{agenda.MOST_STEPS} steps; {agenda.LONGEST_DAY} minutes for a step, "
        "or for the time that it is fitted to",
        "Back": f"the last {presses.KEPT} presses of Next; before those, "
        "it goes a whole step at a time",
        "a timer": f"{most(MinutesForm.minutes)} minutes",
        "a date": f"in the years {limits.FIRST_DAY.year} to {limits.LAST_DAY.year}",
        "a name, or a search": f"{limits.NAME_LENGTH} characters",
        "a note": f"{limits.NOTE_LENGTH:,} characters; {themes.NAME_LENGTH} for a theme's name",
        "a paste": f"{note_editor.MOST_LINES} notes, and {note_editor.PASTE_LENGTH:,} characters",
        "notes merged or shared at once": f"{forms.MOST_IDS}",
        "a debrief": f"{guides.SHORTEST} to {guides.LONGEST} minutes",
        "a vote": f"2 to {voting.MOST_CANDIDATES} notes, and {voting.MOST_DOTS} dots a person",
        "an action, in characters": f"{actions.TEXT_LENGTH} for its text, and for its sign",
        "a rating": f"marks of {span(SCALE)}, and {limits.WORDS} words",
        "a rating, in characters": f"{limits.STATEMENT_LENGTH} for the statement, "
        f"{limits.WORD_LENGTH} for a phone's word, "
        f"{limits.HEARD_LENGTH:,} for the words that you heard",
        "a report's texts, in characters": f"{limits.GOAL_LENGTH:,} for the goal, "
        f"{limits.NOTE_LENGTH:,} for each of your three others, "
        f"{limits.LESSON_TITLE_LENGTH} for a lesson's title",
        "photos": f"{limits.PHOTOS} in a workshop, each of {limits.PHOTO_MEGABYTES} MB and "
        f"{limits.PHOTO_MEGAPIXELS} megapixels, shrunk to about {photos.KEPT_PIXELS / 1e6:.0f} "
        f"megapixels and {limits.KEPT_PHOTO_BYTES // KB} KB. JPEG, PNG, WebP or GIF, not HEIC",
        "a logo": f"a PNG or JPEG of {signature.LOGO_MEGABYTES} MB "
        f"and {signature.LOGO_PIXELS:,} pixels a side",
    }


def of_the_games():
    company, player, team = (game.rules.phones_per_place for game in app.GAMES)
    assert cards.LONGEST_NAME == limits.NAME_LENGTH
    return {
        "a card table": f"{span(cards.COMPANIES)} companies, {span(cards.ROUNDS)} rounds, "
        f"a seed of {card_form.LARGEST_SEED:,}",
        "typed cards, in characters": f"{most(all_tables.TypedForm.entry)} for a line, "
        f"{sheet.CELL_LENGTH} for a cell of the sheet",
        "Les petits chefs": f"{roles.FEWEST_PLAYERS} to {roles.MOST_PLAYERS} players, "
        f"{most(DebateForm.minutes)} minutes of debate, {paper.LAST_ROUND} Iterations on paper",
        "phones at one place": f"{company} for a company, {player} for a player, "
        f"{team} for an exercise's team",
        "an exercise": f"{exercise.MINUTES} minutes, {exercise.TEAMS} teams, {exercise.ROUNDS} "
        f"rounds of {exercise.ROUND_SECONDS // 60} minutes, {exercise.MEASURES} measures, "
        f"{exercise.INSTRUCTIONS} instructions, {exercise.MATERIALS} materials, "
        f"{exercise.PRACTICES} practices, {exercise.SOURCES} sources",
        "an exercise's texts, in characters": f"{exercise.TEAM_LENGTH} for a team, "
        f"{exercise.MEASURE_LENGTH} for a measure, {exercise.TITLE_LENGTH} for the title, "
        f"{exercise.LINE_LENGTH} for a rule or a line, "
        f"{exercise.CREDIT_LENGTH} for the summary or the credit",
        "a figure": f"{figures.LARGEST:,}, with two decimals, "
        f"typed in {figures.TYPED_LENGTH} characters",
    }


def of_the_library():
    guide, phase = written_guides.WrittenGuide, written_guides.WrittenPhase
    return {
        "your own exercises": f"{exercises.MOST_OWN}, "
        f"and {exercise_file.MOST_BYTES // KB} KB for a file",
        "house decks": f"{decks.MOST_DECKS}, and {deck_file.MOST_BYTES // KB} KB for a file",
        "a deck": f"{house.FEWEST_CARDS} to {house.MOST_CARDS} cards, of {house.MOST_KINDS} "
        f"kinds, of which {house.MOST_TEAMS} are teams",
        "a card": f"{house.COPIES[-1]} copies, a cost of {house.COSTS[-1]}, {span(house.POINTS)} "
        f"points, gains of {span(house.GAINS)}; {house.NAME_LENGTH} characters for its name, "
        f"{house.FLAVOUR_LENGTH} for its flavour",
        "a power's amount": f"{house.AMOUNTS['larger_hand'][-1]} for a larger hand, "
        f"{house.AMOUNTS['percent_bonus'][-1]} for a percentage, "
        f"{min(allowed[-1] for allowed in house.AMOUNTS.values())} for the others",
        "your own guides": f"{own_guides.MOST_GUIDES}, and {guide_file.MOST_BYTES // MB} MB "
        f"for a file; {kept_questions.MOST_KEPT} kept questions",
        "a guide": f"{own_guides.MOST_PHASES} phases, each with {own_guides.MOST_QUESTIONS} "
        f"questions, {own_guides.MOST_HINTS} hints and {longest(phase, 'paces')} paces; "
        f"{own_guides.MOST_WORDINGS} wordings of a question; {longest(guide, 'help')} entries "
        f"of `help`, and {longest(guide, 'limits')} of `limits`",
        "a guide's texts, in characters": f"{limits.NAME_LENGTH} for a title or a name, "
        f"{own_guides.QUESTION_LENGTH} for a question, {own_guides.TEXT_LENGTH:,} for the others",
    }


def of_files_and_requests():
    options = (option for game in simulate.commands.values() for option in game.params)
    [games] = {(option.type.min, option.type.max) for option in options if option.name == "games"}
    return {
        "a roster": f"{roster.FILE_BYTES // MB} MB, {roster.UNPACKED_BYTES // MB} MB once "
        f"unpacked, {roster.SHEETS} sheets, {roster.ROWS:,} rows, {roster.CELLS:,} cells, "
        f"{roster.XML_TAGS:,} XML tags. What lies past {roster.COLUMNS} columns, "
        f"or {roster.CELL_LETTERS} characters in a cell, isn't read",
        "an archive": f"{archive.MEGABYTES} MB unpacked, besides its photos; "
        f"{checking.MOST_ROUNDS:,} rounds in a game",
        "a file for `replay`": f"{replay.FILE_MEGABYTES} MB",
        "a file for `suggest`": f"{roster.FILE_BYTES // MB} MB, and {limits.NOTES:,} lines",
        "a simulation": f"{games[0]} to {games[1]:,} games",
        "a request with no photo or archive": f"{app.REQUEST_BYTES // MB} MB",
        "a request that stalls": f"{connections.LONGEST_SILENCE} seconds with no byte sent or "
        "read, after which its connection is closed. A slow upload that progresses goes on",
        "files being made, or waiting": f"{jobs.FILES.most} exports or imports, of which "
        f"{heavy.MOST_POSTS} imports; {jobs.PRINTS.most} prints, {jobs.HANDOUTS.most} handouts "
        f"and {jobs.PREVIEWS.most} previews; {orders.MOST_MINUTES} minutes for each",
        "from one participant": f"{limits.NOTES_A_MINUTE} notes a minute",
        "wrong join codes, from one address": f"{join.WRONG_CODES_A_MINUTE} a minute",
        "passes in one browser": f"the last {visitor.PASSES_KEPT}",
    }


def rows():
    return of_a_workshop() | of_the_games() | of_the_library() | of_files_and_requests()
