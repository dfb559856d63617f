"""The pages that serve every game. What nearly every view needs is imported from here."""

from workshop.web.access import CONSOLE, LAPTOP, OPEN, PHONE, PROJECTOR, TABLE, blueprint
from workshop.web.language import lang, t
from workshop.web.pages import console_page, live_page
