"""The page that teaches the game: its roles, its rules and the Consultant's script."""

from flask import render_template

from workshop.games.chefs.roles import role_name
from workshop.plugins.chefs import content
from workshop.web.access import OPEN, blueprint
from workshop.web.language import lang

bp = blueprint(__name__, OPEN)
bp.add_app_template_global(content.role_cards, "chefs_cards")
bp.add_app_template_global(role_name, "chefs_role_name")


@bp.get("/rules/petits-chefs")
def page() -> str:
    return render_template("chefs/rules.html", rules=content.rules(lang()), script=content.script())
