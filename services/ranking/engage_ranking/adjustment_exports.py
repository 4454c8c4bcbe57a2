"""The points given or taken by hand, as a table to export."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Column, Figure, Heading, Results
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.exports.downloads import Export
from engage_chassis.runtime.exports.sheets import Sheet
from engage_ranking import people
from engage_ranking.books import Book
from engage_ranking.entries import STAFF

_TITLE = Words("Puntos a mano", "Points by hand")
_COLUMNS = (
    Column("at", Words("Fecha", "Date"), "time"),
    Column("name", Words("Participante", "Participant")),
    Column("participant_id", Words("ID", "ID")),
    Column("team", Words("Equipo", "Team")),
    Column("points", Words("Puntos", "Points"), "number"),
    Column("reason", Words("Motivo", "Reason")),
)
_FIGURES = {"given": Words("Dados", "Given"), "taken": Words("Quitados", "Taken")}
_ROWS = f"""
    SELECT occurred_at AS at, nullif({people.NAME}, '') AS name, participant_id, given.team, points,
           given.reason
    FROM (SELECT * FROM ledger WHERE event_id = :id AND source = '{STAFF}') AS given {people.JOINED}
    ORDER BY occurred_at DESC, award_id"""


def of_event(book: Book, language: Language) -> Export:
    columns = [Heading(key=c.key, title=c.title.say(language), unit=c.unit) for c in _COLUMNS]
    sheet = Sheet(_TITLE.say(language), columns, _ROWS, {"id": book.event.id})

    def summary(tx: Tx) -> Results:
        sums = tx.one(
            f"""SELECT sum(greatest(points, 0)) AS given, sum(greatest(-points, 0)) AS taken
                FROM ({_ROWS}) AS each""",
            **sheet.values,
        )
        figures = [
            Figure(key=key, label=words.say(language), value=getattr(sums, key))
            for key, words in _FIGURES.items()
        ]
        return Results(figures=figures, charts=[])

    return Export(book.event.name, book.event, sheet, summary, book.settings.look.brand)
