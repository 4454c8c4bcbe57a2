"""The sales convention's people and questions, and what its steps share."""

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from playwright.sync_api import Locator, Page, expect

from tests.support import panel
from tests.support.api import Client
from tests.support.client_files import workbook
from tests.support.screens import button, sees

NAME = "Convención de ventas Aurora"


class Seller(NamedTuple):
    id: str
    first_name: str
    last_name: str
    region: str

    @property
    def name(self):
        return f"{self.first_name} {self.last_name}"


_ids = map(str, count(52_001_001))
_SIZES = {"Bogotá": 16, "Amazonía": 3, "Caribe": 2, "Pacífico": 3, "Andina": 3, "Llanos": 3}
_FIRST_NAMES = ("Camila", "Andrés", "Lucía", "Óscar", "Inés")
_LAST_NAMES = ("Gómez", "Núñez", "Castaño", "Mejía", "Ibáñez", "Quintero")
_names = ((first, last) for last in _LAST_NAMES for first in _FIRST_NAMES)

VALENTINA = Seller(next(_ids), "Valentina", "Ríos", "Amazonía")
MARTA = Seller(next(_ids), "Marta", "Peña", "Caribe")
NAMESAKES = [Seller(next(_ids), "Juan", "Rodríguez", "Bogotá") for _ in range(14)]
JUAN = NAMESAKES[8]
OTHERS = [
    Seller(next(_ids), *next(_names), region)
    for region, size in _SIZES.items()
    for _ in range(size)
]
STAFF = [VALENTINA, MARTA, *NAMESAKES, *OTHERS]
"""Bogotá has 30 and Amazonía 4: as 600 to 80."""
FEATURED = (VALENTINA, MARTA, JUAN)

QUESTIONS = [
    ("¿En qué año nació Aurora?", "1998", "2005", "2012", "2020", 1),
    ("¿Cuál es nuestro producto más vendido?", "Té frío", "Café de origen", "Panela", "Cacao", 2),
    ("¿Cuántas regiones de ventas tenemos?", "Cuatro", "Cinco", "Seis", "Ocho", 3),
    ("¿Cuál es la capital de Amazonas?", "Leticia", "Mitú", "Florencia", "Mocoa", 2),
    ("¿Cuál es la meta de este año?", "Ahorrar", "Mudarnos", "Exportar", "Crecer juntos", 4),
]
TRUTHS = ("1998", "Café de origen", "Seis", "Leticia", "Crecer juntos")
"""The fourth is not the one that the client marked."""


def staff_spreadsheet():
    rows = (
        [int(one.id), one.first_name, one.last_name, one.region, f"+57300{one.id[1:]}"]
        for one in STAFF
    )
    headings = ["Cédula", "Nombres", "Apellidos", "Región", "Celular"]
    return workbook([["Fuerza de ventas"], [], headings, *rows])


@dataclass
class Convention:
    desk: Page
    email: str
    anyone: Client
    """The venue's one address."""
    id: str = ""
    qr: str = ""
    """Where the printed QR leads."""
    code: str = ""
    activities: dict[str, str] = field(default_factory=dict)
    personal_codes: dict[str, str] = field(default_factory=dict)
    stage: Page | None = None
    sent_to_stage: list[str] = field(default_factory=list)
    phones: dict[Seller, Page] = field(default_factory=dict)
    crowd: dict[Seller, Client] = field(default_factory=dict)
    sponsor: Client | None = None

    def open_tab(self, name):
        self.desk.get_by_role("link", name=NAME).first.click()
        panel.open_tab(self.desk, name)

    def open_activity(self, title, tab):
        self.open_tab("Actividades")
        panel.card(self.desk, title).get_by_role("link", name="Editar").click()
        panel.open_tab(self.desk, tab)

    def open_ranking(self, view):
        self.open_tab("Ranking")
        self.desk.get_by_role("tab", name=view).click()

    def put_on_stage(self, label):
        self.open_tab("Actividades")
        self.desk.get_by_label("En pantalla").select_option(label=label)

    def find(self, seller) -> Locator:
        """Their row among the participants, whoever shares their name."""
        self.open_tab("Participantes")
        self.desk.get_by_role("main").get_by_label("Buscar", exact=True).fill(seller.id)
        rows = self.desk.locator(".people-row")
        expect(rows).to_contain_text([f"ID {seller.id}"])
        expect(rows).to_have_count(1)
        return rows

    def go_home(self, phone):
        """As someone who is lost does: by scanning the QR again."""
        phone.goto(self.qr)
        sees(phone, "¡Hola, ")

    def come_in(self, phone, seller):
        button(phone, "Tengo un código personal").click()
        phone.get_by_label("Código personal", exact=True).fill(self.personal_codes[seller.id])
        button(phone, "Seguir").click()
        sees(phone, f"¡Hola, {seller.name}!")

    def post_points(self, *awards):
        """As the sponsor's server. Each is an ID, a seller, their points and any other fields."""
        self.sponsor.post(
            f"/ranking/events/{self.id}/points",
            [
                {"id": id_, "game": "Minigolf", "points": points}
                | {"external_id": seller.id, "name": seller.name, **dict(*more)}
                for id_, seller, points, *more in awards
            ],
        )
