"""What a `ForkedServer` finds done. Only the process that forks them imports this."""

import gc
import importlib
import tempfile
from pathlib import Path

from workshop.app import opened
from workshop.content.texts import text_files, texts_of
from workshop.debrief.suggestions import warm_up

importlib.import_module("workshop.commands.group")
with tempfile.TemporaryDirectory() as folder, opened(Path(folder)):
    for area in text_files():
        texts_of(area)
warm_up()
gc.freeze()  # a collection would touch every object, and so copy its memory in each server
