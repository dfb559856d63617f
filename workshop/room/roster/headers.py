"""What a column's header means, in French or English. Words are compared without accents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from workshop.content.typography import plain


class Holds(Enum):
    FIRST = auto()
    LAST = auto()
    NAME = auto()  # "Nom" or "Name": what it holds depends on its neighbours
    FULL = auto()
    IDENTITY = auto()  # an e-mail address or a member's number
    STATUS = auto()
    COMING = auto()  # a "no" here leaves the person out
    CANCELLED = auto()  # a "yes" here leaves the person out
    CONNECTION = auto()  # a join time or a duration: the file is an attendance report
    TIME = auto()


class Whose(IntEnum):
    """Whose details a column holds, from the least to the most likely to be the attendee's."""

    BUYER = 0
    UNSURE = 1
    ANYONE = 2
    ATTENDEE = 3


@dataclass(frozen=True)
class Label:
    holds: Holds
    whose: Whose = Whose.ANYONE


SURE = 100  # the `header_strength` of a row with a cell that clearly means "name"
NAMES = (Holds.FIRST, Holds.LAST, Holds.NAME, Holds.FULL)


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words.split()).replace('_', ' ?')})\b")


FIRST = _any_of("prenoms? first_names? given_names? forenames? fname first")
LAST = _any_of("noms?_de_famille last_names? family_names? surnames? lname patronyme last")
FULL = _any_of("full_names? noms?_complets? display_name nom_d_affichage nom_affiche identite")
NAME = _any_of("noms? names?")
ATTENDEE = _any_of(
    "participante?s? attendees? inscrite?s? stagiaires? apprenante?s? adherente?s? membres?"
    " members? invitee?s? guests? students? etudiante?s? eleves? learners? trainees? joueurs?"
    " players? collaborateurs? employees? salariee?s? personnes? people person holder porteur"
    " beneficiaire titulaire registrants?"
)
BUYER = _any_of(
    "acheteurs? payeurs? buyers? purchasers? payers? billing facturation commande order"
)
FILLER = _any_of(
    "votre vos ton your s e et and de du des d l la le les of the quel quels est sont what is"
    " please enter indiquez saisissez merci usage usuel user utilisateur original preferred ou or"
)
SOMETHING_ELSE = _any_of(
    "company entreprise societe organi[sz]ation event evenement ticket billet tarif meeting"
    " reunion formation training course session atelier workshop group groupe team equipe file"
    " fichier manager responsable formateur trainer host organi[sz]er organisateur country pays"
    " region source product produit project projet service department structure club middle"
    " emergency urgence join leave e_mail mail date time id number nombre total count"
)
OTHER_COLUMNS = {
    Holds.IDENTITY: _any_of(
        "e_mail mail courriel upn matricule (?:user|member|participant|employee)_id"
        " (?:id|identifiant)_(?:du|de)?_(?:l_)?(?:membre|participant|utilisateur)"
    ),
    Holds.CANCELLED: re.compile(
        r"^(?:is |billet )?(?:refunded|rembourse|cancell?ed|annule|desactive|disabled)e?$"
    ),
    Holds.COMING: _any_of(
        "rsvp ^response$ ^reponse$ ^presence$ ^attending$"
        " serez_vous_presente? participerez_vous viendrez_vous"
        " will_you_(?:attend|come|be_attending) (?:can|are)_you_(?:attend|attending|coming)"
    ),
    Holds.STATUS: _any_of("status statut etat state"),
    Holds.CONNECTION: _any_of(
        "(?:join|leave)_time first_join last_leave duration duree time_in_session user_action"
        " action_de_l_utilisateur heure_d[e]?_(?:arrivee|depart|connexion|participation)"
    ),
    Holds.TIME: _any_of("date time timestamp horodateur horodatage heure rsvped"),
}
# A cheap first filter, as most rows of a file are not headers.
HINT = re.compile(
    r"nom|name|identit|particip|attend|inscri|stagiaire|memb|invit|person|people", re.I
)


def label_of(header: str) -> Label | None:
    if len(header) > 150 or re.search(r"[;|\t@~^]|\w:\w", header):
        return None
    whole = plain(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header))
    buyer = bool(BUYER.search(whole))
    if name := _name_label(header, buyer):
        return name
    for holds, pattern in OTHER_COLUMNS.items():
        if pattern.search(whole):
            return Label(holds, Whose.BUYER if buyer else Whose.ANYONE)
    return None


def _name_label(header: str, buyer: bool) -> Label | None:
    # Forms number their questions, and add remarks in brackets.
    bare = re.sub(r"\(.*?\)|#\d+|^\d+[.)] |(?<=[a-z])\d$", " ", header)
    rest = plain(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", bare))
    named = bool(re.search("nom|name|identite", rest))
    kinds = set()
    for holds, pattern in ((Holds.FULL, FULL), (Holds.LAST, LAST), (Holds.FIRST, FIRST)):
        if pattern.search(rest):
            kinds.add(holds)
            rest = pattern.sub("", rest)
    if NAME.search(rest):
        kinds.add(Holds.NAME)
    attendee = bool(ATTENDEE.search(rest))
    for pattern in (NAME, ATTENDEE, BUYER, FILLER):
        rest = pattern.sub("", rest)
    rest = rest.strip()
    if not kinds:
        return Label(Holds.FULL, Whose.UNSURE) if attendee and not rest else None
    if rest and (not named or (SOMETHING_ELSE.search(rest) and not attendee)):
        return None
    holds = kinds.pop() if len(kinds) == 1 else Holds.FULL
    if buyer:
        return Label(holds, Whose.BUYER)
    return Label(holds, Whose.UNSURE if rest else Whose.ATTENDEE if attendee else Whose.ANYONE)


def header_strength(cells: Sequence[str]) -> int:
    """A score of how likely the row is to be a header. 0 if it has no column of names."""
    hinted = [cell for cell in cells if HINT.search(cell) or cell.lower() in ("first", "last")][:20]
    names = [label for cell in hinted if (label := label_of(cell)) and label.holds in NAMES]
    if not names:
        return 0
    sure = sum(label.whose != Whose.UNSURE for label in names)
    if not sure and any(re.search(r"@|\d", cell) for cell in cells):
        return 0  # a person whose role is "Attendee", or a count of participants
    return SURE * sure + min(SURE - 1, sum(label_of(cell) is not None for cell in cells))


def puts_last_name_first(header: str) -> bool:
    return bool(re.search(r"\b(nom|last|surname)\b.*\b(prenom|first)", plain(header)))
