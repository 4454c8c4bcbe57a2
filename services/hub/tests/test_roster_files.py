"""A roster is read the same however it was saved, and a faulty row is named."""

import csv
import io
from uuid import uuid4

import openpyxl
import pytest

from engage_chassis.contract.refusals import Refused
from engage_hub.roster import headings, namesakes, reading
from engage_hub.roster.people import RosterRow, Stored, recognised

HEADER = ["ID", "Nombre", "Equipo", "Cargo"]
ROWS = [
    ["007", "María Núñez", "Norte", "Jefa, ventas"],
    ["8", "José Peña", "Sur", ""],
    ["9", "José Peña", "Sur", "Analista"],
]
PEOPLE = [(id_, name, team, {"Cargo": job}) for id_, name, team, job in ROWS]


def text(rows, separator=",", encoding="utf-8"):
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows(rows)
    return written.getvalue().encode(encoding)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def people(data, *choices):
    return [(p.external_id, p.name, p.team, p.fields) for p in reading.read(data, *choices).people]


def faults(data):
    return [(each.place.row, each.why.code) for each in reading.read(data).skipped]


@pytest.mark.parametrize(
    "data",
    [
        text([HEADER, *ROWS]),
        text([HEADER, *ROWS], ";", "cp1252"),
        text([HEADER, *ROWS], "\t", "utf-16"),
        text([["Planta de personal"], [], HEADER, ROWS[0], [], *ROWS[1:], ["", "", "", ""]]),
        text([["N.º", *HEADER], *([at, *row] for at, row in enumerate(ROWS, 1))]),
        text([["employee id", "FULL NAME", "Team", "Cargo"], *ROWS]),
        workbook(Notas=[["Léeme"], ["Llena la otra hoja"]], Personal=[HEADER, *ROWS]),
        workbook(Norte=[HEADER, ROWS[0]], Sur=[HEADER, [8, *ROWS[1][1:]], [9.0, *ROWS[2][1:]]]),
    ],
    ids=["plain", "excel", "utf-16", "title", "numbered", "english", "xlsx", "sheet a team"],
)
def test_a_roster_reads_the_same_however_it_was_saved(data):
    assert people(data) == PEOPLE
    assert faults(data) == []


@pytest.mark.parametrize(
    ("header", "roles"),
    [
        ("Cédula|Nombres|Apellidos|Regional|Área", "id name last_name team field"),
        ("No. de empleado|Nombre del colaborador|Nombre del equipo", "id name team"),
        ("#|LastName|FirstName|E-mail", "ignored last_name name field"),
        ("Nombre|Apellido paterno|Apellido materno", "name last_name last_name"),
        ("Primer nombre|Segundo nombre|Primer apellido", "name name last_name"),
        ("Nombres|Apellidos|Nombre completo", "field field name"),
        ("Documento|ID|Participante|Área|Equipo", "field id name field team"),
        ("Nombre del jefe|Nombre|Código postal", "field name field"),
    ],
)
def test_columns_are_told_by_their_headings(header, roles):
    assert headings.guess(header.split("|")) == roles.split()


def test_last_names_follow_first_names_whatever_the_order_of_the_columns():
    assert people(b"Apellido,Nombre\nRuiz,Ana")[0][1] == "Ana Ruiz"


def test_unknown_headings_wait_for_someone_to_say_which_is_the_name():
    data = b"Ref,Quien,Sueldo\n1,Ana,900\n"

    assert reading.read(data).layout.labels == ["Ref", "Quien", "Sueldo"]
    assert people(data) == []
    assert people(data, ["id", "name", "ignored"]) == [("1", "Ana", None, {})]
    with pytest.raises(Refused, match="roster_roles_wrong"):
        reading.read(data, ["id", "name"])


UNHEADED = [
    ["1020", "Ana Ruiz", "Norte", "Vendedor", "ana@x.co"],
    ["1021", "Ruiz, Eva", "Norte", "Analista", "eva@x.co"],
    ["1022", "Luis Peña", "Sur", "Gerente", ""],
    ["1023", "Luis Peña", "Sur", "Auxiliar", "luis@x.co"],
]


@pytest.mark.parametrize("data", [text(UNHEADED), text(UNHEADED, ";"), workbook(Hoja=UNHEADED)])
def test_without_headings_the_first_row_is_a_person_and_columns_are_told_by_content(data):
    assert [person[:3] for person in people(data)] == [tuple(row[:3]) for row in UNHEADED]
    assert reading.read(data).layout.header_row is None
    assert reading.read(data, headed=True).layout.header_row == 1


def test_a_bare_list_of_names_loses_nobody_once_it_is_said_to_have_no_headings():
    data = b"Ana\nLuis\nAna"

    assert [id_ for id_, *_ in people(data, None, None, False)] == ["ana", "luis", "ana #2"]


def test_without_headings_a_row_number_is_no_id_and_an_address_is():
    data = b"1,Ana,Ruiz,ana@x.co\n2,Eva,Sol,eva@x.co"

    assert [person[:2] for person in people(data)] == [
        ("ana@x.co", "Ana Ruiz"),
        ("eva@x.co", "Eva Sol"),
    ]


@pytest.mark.parametrize(
    ("given", "erased", "met"),
    [
        (["Sur 2", "Norte 1"], [], ["ana #2", "ana"]),
        (["Este 2", "Oeste 1"], [], ["ana #2", "ana"]),
        (["Este 9", "Norte 1"], [], ["ana #2", "ana"]),
        (["Este 3", "Sur 2", "Norte 1"], [], ["ana #3", "ana #2", "ana"]),
        (["Sur 2"], [], ["ana #2"]),
        (["Este 9"], [], [None]),
        (["Norte 2", "Sur 1"], [], [None, None]),
        (["Este 3", "Norte 1"], ["ana #3"], [None, "ana"]),
    ],
    ids=["sorted", "moved", "last two", "one more", "one less", "stranger", "crossed", "erased"],
)
def test_a_namesakes_row_meets_whom_it_is_most_like_or_nobody(given, erased, met):
    stored = {
        id_: Stored(uuid4(), id_, "Ana", team, {"Tel": phone})
        for id_, team, phone in [("ana", "Norte", "1"), ("ana #2", "Sur", "2")]
    }
    file = text([["Nombre", "Equipo", "Tel"], *(["Ana", *row.split()] for row in given)])

    ids = namesakes.known_as(reading.read(file).people, stored, {"Tel"}, erased.__contains__)

    assert [None if isinstance(id_, Refused) else id_ for id_ in ids] == met


def test_each_faulty_row_is_named_and_the_rest_are_read():
    lines = [
        "ID,Nombre,Cargo",
        "1,Ana,",
        "2,,Jefe",
        ",Caro,",
        "1.02E+09,Dani,",
        "5,#N/A,",
        "6,Ruiz, Fer,Analista",
        "7,Gabi,",
        "7,Hugo,",
        "1,Ana,",
        f"10,Iván,{'x' * 501}",
        '11,"Juan,',
        "12,Kata,",
    ]
    data = "\n".join(lines).encode()

    assert [name for _, name, _, _ in people(data)] == ["Ana", "Kata"]
    assert faults(data) == [
        (3, "row_lacks"),
        (4, "row_lacks"),
        (5, "row_id_rounded"),
        (6, "row_formula_failed"),
        (7, "row_overflows"),
        (8, "row_id_shared"),
        (9, "row_id_shared"),
        (10, "row_repeated"),
        (11, "row_cell_too_long"),
        (12, "row_open_quote"),
    ]


def test_without_ids_people_go_by_their_own_e_mail_or_else_their_name():
    rows = ["Ana,ANA@x.co", "Luis,", "LUÍS,", "Eva,ventas@x.co", "Sol,ventas@x.co"]
    data = "\n".join(["Nombre,Correo", *rows]).encode()

    assert [id_ for id_, *_ in people(data)] == ["ana@x.co", "luis", "luis #2", "eva", "sol"]


def test_a_long_name_is_cut_between_words_and_kept_whole_as_a_field():
    name = "María de los Ángeles Fernández de la Torre Gutiérrez"

    ((_, shown, _, fields),) = people(f"ID,Nombre\n1,{name}".encode())

    assert (shown, fields) == ("María de los Ángeles Fernández de la", {"Nombre": name})


def test_a_team_has_one_spelling_and_repeated_headings_stay_apart():
    data = b"Nombre,Equipo,Tel,Tel,\nAna,Norte,1,2,3\nEva,NORTE,,,"

    ana, eva = people(data)

    assert eva[2] == "Norte"
    assert ana[3] == {"Tel": "1", "Tel [D]": "2", "[E]": "3"}


@pytest.mark.parametrize("data", [b"ID,Nombre\n", workbook(Hoja=[])])
def test_a_file_without_people_is_refused(data):
    with pytest.raises(Refused, match="roster_empty"):
        reading.read(data)


@pytest.mark.parametrize(
    ("loaded", "given", "met"),
    [
        (["007", "1020304", "ab-1"], ["7", "1.020.304", "AB-1"], ["007", "1020304", "ab-1"]),
        (["007"], ["007", "7"], ["007", "7"]),
        (["007", "07"], ["7"], ["7"]),
        (["12"], ["1.2"], ["1.2"]),
    ],
)
def test_an_id_that_a_spreadsheet_respelled_meets_its_person_unless_in_doubt(loaded, given, met):
    stored = {id_: Stored(uuid4(), id_, "Ana", None, {}) for id_ in loaded}
    rows = [RosterRow(external_id=id_, name="Ana") for id_ in given]

    assert [row.external_id for row in recognised(rows, stored, by_name=False)] == met


def test_without_ids_a_corrected_e_mail_meets_its_person_by_name():
    stored = {"ana@gmial.com": Stored(uuid4(), "ana@gmial.com", "Ana Ruiz", None, {})}
    rows = [RosterRow(external_id="ana@gmail.com", name="ANA RUIZ")]

    assert recognised(rows, stored, by_name=True)[0].external_id == "ana@gmial.com"
    assert recognised(rows, stored, by_name=False) == rows
