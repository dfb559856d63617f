"""The page that teaches the game: its roles, its rules and the Consultant's script."""

from flask import render_template

from workshop.content.files import read_markdown
from workshop.games.chefs.roles import role_name
from workshop.plugins.chefs import content
from workshop.plugins.chefs.names import button_names
from workshop.plugins.chefs.views.pictures import inline_picture
from workshop.plugins.chefs.views.ring import ring
from workshop.web import OPEN, blueprint, lang

bp = blueprint(__name__, OPEN)
bp.add_app_template_global(content.role_cards, "chefs_cards")
bp.add_app_template_global(role_name, "chefs_role_name")
bp.add_app_template_global(button_names, "chefs_button_names")
bp.add_app_template_global(ring, "chefs_sides")
bp.add_app_template_global(inline_picture, "chefs_inline_picture")


@bp.get("/rules/petits-chefs")
def page() -> str:
    rules = read_markdown(content.FOLDER / "rules", lang())
    return render_template("chefs/rules.html", rules=rules, script=content.script())
