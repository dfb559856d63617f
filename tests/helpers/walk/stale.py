"""What an accepted form may not have done. `drawn` is what was stored when its page was drawn."""

OPENNESS = {"private": 0, "held": 1, "withheld": 1, "shared": 2}


def faults_of(sent, before, after):
    yield from _published(sent.drawn, before, after)
    for cell in before.updates(after):
        if not _is_edited_by(sent, cell):
            continue
        where = f"{cell[0]}.{cell[2]}"
        if "seen" not in sent.fields:
            yield f"edits {where} with no data-seen"
        elif sent.drawn.cell(*cell) != before.cell(*cell):
            yield f"overwrote a change to {where} that it had not seen"


def _is_edited_by(sent, cell):
    """Whether the form came with this cell's value in a field."""
    shown = sent.drawn.cell(*cell)
    if isinstance(shown, str) and shown in sent.prefilled.values():
        return True
    return cell[2] in sent.prefilled and sent.prefilled[cell[2]] in (str(shown), "on", "1")


def _openness(rows, note_id):
    note = rows["notes"].get(note_id)
    return None if note is None else -1 if note.deleted else OPENNESS[note.visibility]


def _published(drawn, before, after):
    for note_id in before["notes"].keys() & after["notes"].keys():
        seen, was, now = (_openness(rows, note_id) for rows in (drawn, before, after))
        if now > was and (seen is None or was < seen):
            yield "made a note more public than it was last made"
