"""`python -m tests.benchmark [NAME...]` prints the figures of docs/measures.md."""

import asyncio
import inspect
import sys

from tests.benchmark import crashes, heavy, pages, pushes, stalls, suggestions, undos, work

MEASURES = {
    "moves": pushes.moves,
    "questions": pushes.questions,
    "votes": pushes.votes,
    "memory": pushes.memory,
    "stalls": stalls.stalls,
    "start": work.start,
    "undos": undos.undos,
    "first-load": work.first_load,
    "report": work.report,
    "handout": heavy.handout,
    "heavy-pdf": heavy.pdf,
    "heavy-word": heavy.word,
    "heavy-archive": heavy.archive,
    "pdf-memory": heavy.pdf_memory,
    "bots": work.bots,
    "pages": pages.pages,
    "suggestions": suggestions.suggestions,
    "crashes": crashes.crashes,
}

for name in sys.argv[1:] or MEASURES:
    if name not in MEASURES:
        sys.exit(f"No such measure. There are: {', '.join(MEASURES)}")
    print(f"{name}:", flush=True)
    if inspect.iscoroutine(result := MEASURES[name]()):
        asyncio.run(result)
