"""The published games' plugins, for tests that make no app."""

from workshop.app import GAMES

PLUGINS = {plugin.rules.id: plugin for plugin in GAMES}
