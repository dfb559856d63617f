import base64
import io
import json
import zipfile

import pypdf
import pytest

from tests.helpers.pictures import from_a_phone
from tests.helpers.report_readers import DOCUMENTS, Page, read, rendered, word_file
from tests.helpers.report_workshops import exported
from workshop.content.texts import english
from workshop.debrief import notes, photos
from workshop.exports import archive, handout
from workshop.exports.archive import file as archive_file
from workshop.exports.archive.packing import pack
from workshop.exports.archive.restoring import restore
from workshop.games.contract import Refusal
from workshop.store import limits
from workshop.store.models import Workshop

CAPTION = "Our [wall] *as it was*"


@pytest.fixture
def workshop(store):
    """Two shared photos, a private one and a deleted one, each of its own size."""
    workshop = Workshop(title="On paper", language="en")
    store.add(workshop)
    store.flush()
    for number, text in enumerate((CAPTION, "", "Mine", "Gone")):
        photo = photos.read(from_a_phone((160 + number, 120)), "")
        note = notes.add_note(workshop, text, photo=photo, private=text == "Mine")
        notes.set_links(workshop, note, [], ["slack"])
    note.deleted = True
    store.commit()
    return workshop


def jpegs(workshop):
    return [note.photo.jpeg for note in notes.read(notes.unsealed(workshop))]


def pictures_of(kind, content):
    if kind == "pdf":
        pages = pypdf.PdfReader(io.BytesIO(content)).pages
        return [
            image.indirect_reference.get_object().get_data() for p in pages for image in p.images
        ]
    if kind == "docx":
        return [part.blob for part in word_file(content).part.package.image_parts]
    links = (rendered(content) if kind == "md" else Page(content.decode())).links
    return [base64.b64decode(link.removeprefix("data:image/jpeg;base64,")) for link in links]


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_report_holds_the_shared_photos_with_their_captions(workshop, kind):
    content = exported(workshop, kind)
    assert sorted(pictures_of(kind, content)) == sorted(jpegs(workshop)[:2])
    assert CAPTION in read(kind, content)


def test_a_private_photo_goes_out_only_when_asked_for(workshop):
    assert pictures_of("html", exported(workshop, "html", private=True)) == jpegs(workshop)[:3]


def test_the_sheets_say_which_notes_are_photos(workshop):
    lines = exported(workshop, "csv").decode().splitlines()[1:]
    assert [line.split(",")[0] for line in lines] == [f"Photo: {CAPTION}", "Photo"]


def test_the_handout_has_a_lessons_caption_and_no_picture(workshop):
    content = handout.file(workshop, "en", "html").content
    assert pictures_of("html", content) == []
    assert Page(content.decode()).text.count("Photo") == 1


def rezipped(file, changes, folder=""):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(file)) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            if (content := changes.get(name, old.read(name))) is not None:
                new.writestr(folder + name, content)
    return result.getvalue()


def test_an_archive_brings_every_photo_back_unchanged(workshop):
    file = pack(workshop, english)
    for copy in (file, rezipped(file, {}, "in a folder/")):
        assert jpegs(restore(copy)) == jpegs(workshop)


def test_photos_at_their_limits_never_make_an_archive_too_large(workshop, monkeypatch):
    assert archive.FILE_BYTES - archive.BYTES >= limits.PHOTOS * limits.KEPT_PHOTO_BYTES
    with zipfile.ZipFile(io.BytesIO(pack(workshop, english))) as bundle:
        rest = sum(m.file_size for m in bundle.infolist() if "photos/" not in m.filename)
    monkeypatch.setattr(archive_file, "BYTES", rest)
    assert len(jpegs(restore(pack(workshop, english)))) == 4


def test_an_archives_photos_are_checked_on_the_way_in(workshop, monkeypatch):
    file = pack(workshop, english)
    content = json.loads(zipfile.ZipFile(io.BytesIO(file)).read("workshop.json"))

    def refusal(changes):
        with pytest.raises(Refusal) as refused:
            restore(rezipped(file, changes))
        return english.say(refused.value.phrase)

    assert "photos/2.jpg is missing" in refusal({"photos/2.jpg": None})
    for wrong in (b"<svg/>", from_a_phone(), jpegs(workshop)[0][:-50]):
        assert "photos/2.jpg is not a photo" in refusal({"photos/2.jpg": wrong})
    content["notes"][1]["photo"] = "../README.txt"
    assert "notes.1.photo" in refusal({"workshop.json": json.dumps(content)})
    monkeypatch.setattr(limits, "PHOTOS", 3)
    assert "photos is over the limit of 3" in refusal({})
