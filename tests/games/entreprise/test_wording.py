import re

from workshop.content.files import CONTENT
from workshop.content.texts import texts_of

# A name that is not introduced by a noun or a preposition, and is followed by a word.
AS_SUBJECT = re.compile(
    r"(?<!entreprise )(?<!groupe )(?<!par )(?<![cC]hez )\{(company|companies|rival)\} (\w+)"
)


def test_no_french_verb_agrees_with_a_company_name():
    """A name may be plural, as in "Les Castors"."""
    areas = [path.stem for path in CONTENT.glob("entreprise-agile/texts/*.toml")]
    found = [
        text.fr
        for area in areas
        for text in texts_of(area).values()
        for _, word in AS_SUBJECT.findall(text.fr)
        if word not in ("en", "se")  # "en tête"; and "se lancent", which has several subjects
    ]
    assert found == []
