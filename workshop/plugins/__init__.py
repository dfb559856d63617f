"""One package for each game, with all that it adds to the app. Its plugin.py lists the parts.

That list is not in `__init__.py`, or each simulation's worker would import the whole web app.
"""
