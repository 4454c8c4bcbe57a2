"""An organisation's ranking as a table to export, with a summary for its PDF."""

from collections.abc import Sequence

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Figure, Heading, Results, Unit
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.exports.downloads import Export
from engage_chassis.runtime.exports.sheets import Sheet
from engage_ranking.books import Book
from engage_ranking.organisations import RANKED, boards_of

_TITLE = Words("Ranking entre eventos", "Ranking across events")
_CHARTED = 10


def of_events(counted: Sequence[Book], language: Language) -> Export:
    """The latest event lends it its brand and its time zone."""

    def heading(key: str, es: str, en: str, unit: Unit = "number") -> Heading:
        return Heading(key=key, title=Words(es, en).say(language), unit=unit)

    events = {f"event_{n}": book.event for n, book in enumerate(counted)}
    columns = [
        heading("position", "Puesto", "Place"),
        heading("name", "Participante", "Participant", "text"),
        heading("external_id", "ID externo", "Outside ID", "text"),
        heading("total_points", "Puntos", "Points"),
        *(Heading(key=key, title=event.name, unit="number") for key, event in events.items()),
        heading("total_time_ms", "Tiempo", "Time", "duration"),
    ]
    picked = ", ".join(f"CAST(event_points->>:{key} AS bigint) AS {key}" for key in events)
    sheet = Sheet(
        Words("Posiciones", "Standings").say(language),
        columns,
        f"SELECT *, {picked} FROM ({RANKED}) AS ranked ORDER BY position",
        {"boards": boards_of(counted)} | {key: str(event.id) for key, event in events.items()},
    )

    def summary(tx: Tx) -> Results:
        leaders = tx.all(f"{sheet.sql} LIMIT {_CHARTED}", **sheet.values)
        counts = {
            "participants": (Words("Participantes", "Participants"), sheet.count(tx)),
            "events": (Words("Eventos", "Events"), len(events)),
        }
        chart = Chart(
            key="leaders",
            title=Words("Primeros puestos", "The leaders").say(language),
            kind="horizontal_bars",
            bars=[Bar(label=f"{r.position}. {r.name}", value=r.total_points) for r in leaders],
        )
        figures = [Figure(key=k, label=w.say(language), value=n) for k, (w, n) in counts.items()]
        return Results(figures=figures, charts=[chart])

    names = " · ".join(event.name for event in events.values())
    latest = counted[-1].event.model_copy(update={"name": names})
    return Export(_TITLE.say(language), latest, sheet, summary)
