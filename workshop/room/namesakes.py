"""Whether a name that someone gives is that of a person who is already on the list."""

from collections.abc import Sequence

from workshop.content.names import NUMBER, unused, words_of
from workshop.store.limits import NAME_LENGTH
from workshop.store.models import Participant, Workshop


def free_name(workshop: Workshop, name: str) -> str:
    """The name under which one more person would be listed."""
    return unused(name, [person.name for person in workshop.participants], NAME_LENGTH)


def named(workshop: Workshop, name: str) -> list[Participant]:
    """Whatever the case, the accents and the order of first and last name."""
    words = sorted(words_of(name))
    return [person for person in workshop.participants if sorted(words_of(person.name)) == words]


def listed(workshop: Workshop, names: Sequence[str]) -> list[Participant | None]:
    """For each name its participant, if any. A name given twice is "Ana", then "Ana (2)"."""
    left = list(workshop.participants)
    found: list[Participant | None] = [None] * len(names)
    for read in (words_of, _bare_words):
        own_words = {person: sorted(read(person.name)) for person in left}
        for at, name in enumerate(names):
            words = sorted(words_of(name))
            fitting = (person for person in left if own_words[person] == words)
            if found[at] is None and (person := next(fitting, None)):
                found[at] = person
                left.remove(person)
    return found


def alike(people: Sequence[Participant], name: str) -> list[Participant]:
    """Those who may have typed this name: it is theirs, a part of theirs, or theirs and more."""
    typed = _bare_words(name)
    return [
        person
        for person in people
        if _part_of(typed, own := _bare_words(person.name)) or _part_of(own, typed)
    ]


def _bare_words(name: str) -> tuple[str, ...]:
    return words_of(NUMBER.sub("", name))


def _part_of(few: Sequence[str], many: Sequence[str]) -> bool:
    """An initial stands for a word, as long as another word is given in full."""
    missing = set(few) - set(many)
    initials = {word[0] for word in set(many) - set(few) if word[0].isalpha()}
    return missing != set(few) and missing <= initials
