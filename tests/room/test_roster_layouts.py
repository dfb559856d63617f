"""Each service's layout, with invented people."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.helpers.rosters import FOUR, filled, workbook
from workshop.commands.group import workshop
from workshop.content.texts import english
from workshop.games.contract import Refusal
from workshop.room.roster import read_names, read_roster

SAMPLES = Path(__file__).parent / "rosters"

# Above the people, a person's row, below them.
LAYOUTS = {
    "teams, French": (
        "1. Résumé\nTitre de la réunion\tAtelier\nParticipants\t4\n\n2. Participants\n"
        "Nom\tPremière participation\tDernier départ\tDurée de la réunion\tE-mail\tRôle",
        "{first} {last} (Externe)\t04/03/26 09:00\t04/03/26 12:00\t3 h\t{mail}\tParticipant",
        "\n3. Activités en réunion\nNom\tHeure d’arrivée\tHeure de départ\tDurée\tE-mail\tRôle\n"
        "Zoë Lefèvre\t09:00\t10:00\t1 h\tp2@example.org\tParticipant",
    ),
    "teams, joins and leaves": (
        "Full Name\tUser Action\tTimestamp",
        "{last}, {first}\tJoined\t3/4/2026, 9:00\n{last}, {first} (Guest)\tLeft\t3/4/2026, 9:30",
        "",
    ),
    "zoom, French": (
        "N° de réunion,Sujet,Nom d’utilisateur,Participants\n123,Atelier,Hôte Exemple,4\n\n"
        "Nom (nom original),Adresse e-mail de l’utilisateur,Durée (minutes),Invité",
        "{first} {last} (iPhone),{mail},20,Oui\n{first} {last},,5,Oui\n{first},{mail},9,Oui",
        "",
    ),
    "zoom webinar": (
        "Attendee Report\nHost Details\nAttended,User Name (Original Name),Email,Join Time\n"
        "Yes,Host Example,host@example.org,09:00\nAttendee Details\nAttended,"
        "User Name (Original Name),First Name,Last Name,Email,Approval Status,Country/Region Name",
        "Yes,{first},{first},{last},{mail},approved,France",
        "No,Al,Al,Gone,al@example.org,cancelled by self,France",
    ),
    "google forms, English": (
        "Timestamp,Username,Company name,What is your full name?,Will you attend?",
        "2026/03/04 1:08,{mail},Acme,{first} {last},Yes\n"
        "2026/03/05 2:00,{mail},Acme,{first} {last},Yes",
        '2026/03/04 1:09,al@example.org,Acme,Al Gone,"No, sorry"',
    ),
    "microsoft forms": (
        "ID;Heure de début;Adresse de messagerie;Nom;Votre prénom;Nom2",
        "{n};04/03/2026 09:00;anonymous;;{first};{last}",
        "",
    ),
    "eventbrite, buyer first": (
        "Order ID,Buyer first name,Buyer last name,Buyer email,Event name,"
        "Attendee first name,Attendee last name,Attendee email,Attendee Status",
        "7,Pat,Payer,pat@example.org,Agile,{first},{last},{mail},Checked In",
        "8,Pat,Payer,pat@example.org,Agile,Al,Gone,al@example.org,Not Attending\n"
        "9,Pat,Payer,pat@example.org,Agile,Info Requested,Info Requested,,Attending\nTOTALS,,,,",
    ),
    "eventbrite, French": (
        "N° de commande,Prénom,Nom de famille,E-mail,Type de billet,Statut du participant",
        "{n},{first},{last},{mail},Gratuit,Partiellement remboursé",
        "9,Al,Parti,al@example.org,Gratuit,Ne participe pas",
    ),
    "meetup": (
        "Name\tUser ID\tTitle\tEvent Host\tRSVP\tGuests\tRSVPed on\tURL of Member Profile",
        "{first} {last}\tuser {n}\t\tNo\tYes\t\tMarch 4, 2026\thttps://example.org/{n}",
        "Al Gone\tuser 8\t\tNo\tNo\t\t\t\nWendy Waits\tuser 9\t\tNo\tWaiting List\t\t\t",
    ),
    "helloasso, payer first": (
        "Statut de la commande;Nom payeur;Prénom payeur;Nom adhérent;Prénom adhérent",
        "Validé;Payeur;Pat;{last};{first}",
        "Remboursé;Payeur;Pat;Parti;Al",
    ),
    "billetweb": (
        "Billet;Nom acheteur;Prénom acheteur;Nom;Prénom;E-mail;Composté;Remboursé;Régime #1314",
        "T{n};Payeur;Pat;{last};{first};{mail};Non;Non;aucun",
        "T9;Payeur;Pat;Parti;Al;al@example.org;Non;Oui;aucun",
    ),
    "name beside surname": ("Name,Surname", "{first},{last}", ""),
    "a database's headers": ("id,lastName,first_name", "{n},{last},{first}", ""),
    "a sign-in sheet": ("Nom de la formation;Agile\n;NOM;PRENOM;04/03", ";{last};{first};", ""),
    "a column of participants": ("Participants\nService;Participant", "R&D;{first} {last}", ""),
    "roles and no header": ("", "{first} {last};Participant", ""),
    "a header in other words": ("Wer;Kontakt", "{first} {last};{mail}", ""),
    "no header": ("", "{n},{first},{last},{mail}", ""),
    "a summary that has a name": (
        "Nom;Atelier de mars\nDate;mars\nLieu;Paris\nSalle;Bleue\nRepas;oui\nPrix;1\n\nNom;Prénom",
        "{last};{first}",
        "",
    ),
    "as many spaces in each row": ("Participant Name,Buyer Name", "{first} {last},Pat Payer", ""),
    "a total": ("Nom;Prénom;Repas", "{last};{first};1", "Total;;4\nExporté le 04/03/2026"),
    "a separator line": ("sep=;\nNom;Prénom", "{last};{first}", ""),
    "a CSV saved as one column": ('"Last name,First name"', '"{last},{first}"', ""),
    "markdown": ("| Name | Team |\n|---|---|", "| {first} {last} | A |", ""),
    "lined up": ("Nom       Prénom", "{last}     {first}", ""),
    "a web page": ("<table><tr><th>Nom<th>Prénom", "<tr><td>{last}<td><b>{first}</b>", "</table>"),
    "numbered": ("Liste des inscrits :", "{n}. {first} {last}", ""),
    "bullets and addresses": ("", "• {first} {last} <{mail}>", ""),
    "last names first": ("", "{last}, {first}", ""),
}


@pytest.mark.parametrize("path", sorted(set(SAMPLES.glob("[a-z]*.*")) - {SAMPLES / "expected.txt"}))
def test_the_command_prints_the_names(path):
    result = CliRunner().invoke(workshop, ["roster", str(path)])
    assert result.output == (SAMPLES / "expected.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("reported/*.csv")), ids=lambda path: path.stem)
def test_a_reported_file_gives_its_expected_names(path):
    expected = path.with_suffix(".expected.txt").read_text(encoding="utf-8")
    assert read_roster(path.read_bytes()).names == expected.splitlines()


@pytest.mark.parametrize(
    "text",
    [
        "Adresse e-mail\na@example.org",
        "Inscrits\nCourriel\na@example.org\nb@example.org",
        "Contact\na@example.org\nb@example.org",
        "Téléphone\n06 00 00 00 01\n06 00 00 00 02",
        "Email;Status\na@example.org;Paid\nb@example.org;Pending",
    ],
)
def test_a_list_that_holds_no_names_says_so(text):
    with pytest.raises(Refusal, match=r"roster\.no_names"):
        read_names(text.encode())


@pytest.mark.parametrize(
    ("header", "yes", "no"),
    [
        ("Status", "Attended", "No-show"),
        ("Présence", "Oui", "Non"),
        ("Will you attend?", "Can't wait!", "Unfortunately I won't be able to"),
        ("Will you attend?", "Yes, but I can't stay for lunch", "I cannot"),
        ("Serez-vous présent ?", "Oui, désolée du retard", "Désolé, je ne pourrai pas"),
    ],
)
def test_whoever_is_not_coming_is_left_out_however_they_say_it(header, yes, no):
    assert read_names(f"Name;{header}\nAna Li;{yes}\nBob Roy;{no}".encode()).names == ["Ana Li"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_its_people(layout):
    assert read_names(filled(*LAYOUTS[layout]).encode()).names == FOUR


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ":", "~", " ", " ; "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_separator_and_line_end(separator, end):
    text = filled("nom;PRÉNOM;Service", "{last};{first};R&D").replace(";", separator)
    assert read_names(text.replace("\n", end).encode()).names == FOUR


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((name, FOUR) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        ("mac_roman", FOUR),
        ("cp1252", ["Émile Ørsted", "João Muñoz", "Seán McÉvoy", "Þóra Weiß"]),
        ("cp850", ["Hélène Lefèvre", "Zoë Garçon"]),
        ("cp1250", ["Łukasz Wałęsa", "Jiří Dvořák"]),
        ("cp1251", ["Иван Петров", "Ольга Иванова"]),
    ],
)
def test_any_encoding(encoding, names):
    assert read_names("\n".join(names).encode(encoding)).names == names


def test_text_saved_through_the_wrong_encoding_is_mended():
    assert read_names("\n".join(FOUR).encode().decode("cp1252").encode()).names == FOUR


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ana, Bob, Cléo", ["Ana", "Bob", "Cléo"]),
        ("Ana Li, Bob Roy, Cléo Paz,\nDan Wu", ["Ana Li", "Bob Roy", "Cléo Paz", "Dan Wu"]),
        ('"Li, Ana" <a@example.org>, Bob Roy <b@example.org>', ["Ana Li", "Bob Roy"]),
        ("Li, Ana <a@example.org>; Roy, Bob <b@example.org>", ["Ana Li", "Bob Roy"]),
        ("LE GALL Anne-Marie\nJP Roy\nANA LI", ["Anne-Marie LE GALL", "JP Roy", "ANA LI"]),
        ("ROY;Bob\nPAZ;Cléo", ["Bob ROY", "Cléo PAZ"]),
        ("Bob Roy, Jr.\nAna Li\n李雷", ["Bob Roy, Jr.", "Ana Li", "李雷"]),
        ("1. Summary\n**Ana Li**\n\x1b[32mBob Roy\x1b[0m", ["Ana Li", "Bob Roy"]),
        ("```text\nAna Li\nBob Roy\n```", ["Ana Li", "Bob Roy"]),
        (
            "Li , Ana\nPaz Ruiz, Cléo\nBob Roy\nDan Wu",
            ["Ana Li", "Cléo Paz Ruiz", "Bob Roy", "Dan Wu"],
        ),
        ("Participant 1\nParticipant 2", ["Participant 1", "Participant 2"]),
        ('Nom;Service\n"Ana Li;A\nBob Roy;B', ["Ana Li", "Bob Roy"]),
        ("Zoe\u0308\u00a0 Roy\u200b", ["Zoë Roy"]),
    ],
)
def test_names_as_people_type_them(typed, names):
    assert read_names(typed.encode()).names == names


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Ana Li\nAna Li", 2),
        ("Nom;Service\nAna Li;Achats\nAna Li;R&D", 2),
        ("Nom;Service\nAna Li;Achats\nAna Li;Achats", 1),
        ("Name,Email,Duration\nAna Li,a@example.org,5\nAna Li,b@example.org,5", 2),
        ("Name,Email,Duration\nAna Li,,5\nana li,a@example.org,9\nAna Li,b@example.org,5", 2),
        ("Name,Email,Wish\nAna Li,a@example.org,play\nAna Li,A@example.org,learn", 1),
        ("Name,Member ID\nAna Li,1\nAna Li,2", 2),
        ("Name,Status\nAna Li,Refunded\nAna Li,Paid", 1),
    ],
)
def test_namesakes_stay_two_when_the_file_tells_them_apart(text, count):
    assert read_names(text.encode()).names == ["Ana Li"] * count


def test_what_is_left_out_comes_with_its_line_and_its_reason():
    text = (
        f"Mars\nName,Status\nAna Li,Paid\n\nBob Roy,Refunded\nAna Li,Paid\n,Paid\n{'x' * 81},Paid"
    )
    assert [(out.line, english.say(out.why)) for out in read_roster(text.encode()).left_out] == [
        (1, "outside the table of participants"),
        (5, "Status: Refunded"),
        (6, "same person as on line 3"),
        (7, "no name"),
        (8, "over 80 characters"),
    ]


@pytest.mark.parametrize(
    ("data", "doubt"),
    [
        (b"Nom payeur;Tarif\nAna Li;5", "buyer"),
        (b"Name;Your name\nAna Li;Ana", "rival"),
        (b"Nom et prenom\nLi Ana", "order"),
        (b"Nom;Prenom\nLi;", "half"),
        (b"Agile Day\n\nAna Li\nBob Roy", "title"),
        (b"Ana;Li\nBob;Roy", "pair"),
        (b"Ana Li;Achats\nBob Roy;Ventes", "no_header"),
        (b"Ana Li\nAna Li", "namesakes"),
        (b"Name;RSVP\nAna Li;Yes\nBob Roy;Another time", "answers"),
        ("Hélène\nZoë".encode("mac_roman"), "encoding"),
    ],
)
def test_an_ambiguous_file_says_why(data, doubt):
    assert [found.key for found in read_roster(data).doubts] == [f"roster.doubt_{doubt}"]


def test_the_coach_can_pick_other_columns():
    roster = read_roster((SAMPLES / "helloasso.csv").read_bytes(), columns=(6, 5))
    assert set(roster.names) == {"Service Payeur"}
    assert (roster.columns[6].title, roster.columns[6].example) == ("Prénom payeur", "Service")


def test_a_workbook_is_read_from_its_sheet_of_people():
    people = filled("Inscrits\n\nN°;Nom;Prénom", "{n};{last};{first}")
    data = workbook({"Notes": "Apporter les cartes", "Inscrits": people})
    roster = read_roster(data)
    assert (roster.names, roster.sheet) == (FOUR, "Inscrits")
    assert roster.doubts[0].key == "roster.doubt_sheets"
    assert read_roster(data, sheet="Notes").names == ["Apporter les cartes"]


def test_a_csv_pasted_into_one_column_of_a_workbook_is_split():
    assert read_names(workbook({"A": filled("Nom,Prénom", "{last},{first}")})).names == FOUR
