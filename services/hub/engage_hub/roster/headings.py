"""Guess what a roster's columns hold from their headings, in Spanish or English. Pure."""

from collections.abc import Sequence, Set
from typing import Literal

from engage_tables.tables import heading_key

Role = Literal["id", "name", "last_name", "team", "field", "ignored"]

_LINKS = frozenset({"de", "del", "la", "el", "los", "su", "o", "of", "the", "s"})
_PEOPLE = frozenset(
    {
        *("empleado", "empleada", "colaborador", "colaboradora", "participante", "asistente"),
        *("invitado", "alumno", "estudiante", "trabajador", "funcionario", "persona", "usuario"),
        *("vendedor", "asesor", "jugador", "employee", "staff", "participant", "attendee"),
        *("guest", "student", "pupil", "person", "user", "member", "worker", "player"),
    }
)
_NUMBER = frozenset({"#", "n", "no", "nro", "num", "numero", "number"})

# Where several columns could serve, the meaning that comes first here is taken.
_HEADINGS = {
    "id": "id, id externo, external id, outside id, identificador, identifier, id interno",
    "document": """cedula, cedula ciudadania, cc, ci, documento, documento identidad, doc, dni, rut,
        identificacion, identification, curp, nif, legajo, matricula, nomina, ficha, carne, carnet,
        document, national id, badge, payroll""",
    "code": "codigo, cod, code, clave",
    "full_name": """nombre completo, nombres completos, nombre y apellido, nombre y apellidos,
        nombres y apellidos, apellidos y nombres, apellido y nombre, apellidos y nombre,
        nombre apellido, nombres apellidos, full name, display name, name and surname,
        first and last name""",
    "name": "nombre, name",
    "first_name": """nombres, primer nombre, nombre 1, nombre pila, first name, given name,
        forename, first""",
    "middle_name": "segundo nombre, otros nombres, nombre 2, middle name",
    "last_name": """apellido, apellidos, primer apellido, segundo apellido, apellido paterno,
        apellido materno, ap paterno, ap materno, paterno, materno, apellido 1, apellido 2,
        last name, surname, family name, last""",
    "team": "equipo, nombre equipo, team, team name",
    "group": "grupo, group, squad, mesa, curso, clase, class",
    "region": "region, regional, zona, zone, sede, sucursal, branch",
    "area": "area, departamento, department, dept, depto, division",
    "email": "correo, correo electronico, correo corporativo, email, mail, email address",
}
_MEANINGS = {
    "".join(heading.split()): meaning
    for meaning, headings in _HEADINGS.items()
    for heading in headings.split(",")
}


def meaning_of(key: str) -> str | None:
    """Of a heading as `heading_key` leaves it: "nombre del empleado" is a name."""
    words = [word for word in key.split() if word not in _LINKS]
    about = [word for word in words if word not in _PEOPLE]
    rest = "".join(word for word in about if word not in _NUMBER)
    if rest:
        return _MEANINGS.get(rest)
    if len(about) < len(words):
        return "document" if about else "person"
    return "counter" if about else None


def names_people(meanings: Set[str]) -> bool:
    return not meanings.isdisjoint({"full_name", "name", "first_name", "last_name", "person"})


def guess(headings: Sequence[str]) -> list[Role]:
    meanings = [meaning_of(heading_key(heading)) for heading in headings]
    # A row's number changes when someone is added above it, so it is nobody's ID.
    roles: list[Role] = ["ignored" if meaning == "counter" else "field" for meaning in meanings]

    def take(role: Role, *wanted: str) -> str | None:
        found = next((meaning for meaning in wanted if meaning in meanings), None)
        if found:
            roles[meanings.index(found)] = role
        return found

    take("id", "id", "document", "code")
    take("team", "team", "group", "region", "area")
    named_by = take("name", "full_name", "first_name", "name", "person")
    if named_by != "full_name":
        take("name", "middle_name")
        roles = [
            "last_name" if m == "last_name" else r for m, r in zip(meanings, roles, strict=True)
        ]
    return roles
