"""One package for each game, with all that it adds to the app. Its plugin.py lists the parts.

If a game's `__init__.py` listed them, each simulation worker would import the whole web app.
"""
