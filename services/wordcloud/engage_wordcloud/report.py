"""A cloud's statistics and exports."""

from functools import partial
from typing import TYPE_CHECKING

from engage_chassis.contract.brand import Brand
from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Column, Figure, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report, Table
from engage_chassis.engine.play_tables import WHO, in_words
from engage_chassis.runtime import internal
from engage_chassis.runtime.db import Tx
from engage_wordcloud import cloud, printed_cloud
from engage_wordcloud.views import Look, Word

if TYPE_CHECKING:
    from engage_chassis.runtime.exports.pdf import Drawing

_FIGURES = {
    "participants": Words("Participantes", "Participants"),
    "entries": Words("Respuestas", "Entries"),
    "average_entries": Words("Respuestas por persona", "Entries per person"),
    "words": Words("Palabras en la nube", "Words in the cloud"),
    "held": Words("Respuestas sin mostrar", "Entries not shown"),
}
_TOP = Words("Las más repetidas", "Most frequent")
_STATUSES = {
    "shown": Words("En la nube", "In the cloud"),
    "pending": Words("Por aprobar", "Awaiting approval"),
    "filtered": Words("Filtrada", "Filtered"),
    "hidden": Words("Oculta", "Hidden"),
}


class CloudResults(Results):
    words: list[Word]
    """All that may be shown, the most frequent first."""
    look: Look
    brand: Brand
    """The activity's, over the event's."""


def results(tx: Tx, activity: Activity, language: Language) -> CloudResults:
    settings = cloud.settings_of(tx, activity)
    shown = cloud.shown(tx, activity.id, settings)
    totals = tx.one(
        """SELECT (SELECT count(DISTINCT participant_id) FROM counted_plays
                   WHERE activity_id = :id AND CAST(figures->'entries' AS integer) > 0) AS people,
                  coalesce(sum(count), 0) AS entries,
                  coalesce(sum(count) FILTER (WHERE status <> 'shown'), 0) AS held
           FROM cloud WHERE activity_id = :id""",
        id=activity.id,
    )
    values = {
        "participants": totals.people,
        "entries": totals.entries,
        "average_entries": round(totals.entries / totals.people, 1) if totals.people else None,
        "words": shown.total_words,
        "held": totals.held,
    }
    bars = [Bar(label=word.text, value=word.count) for word in shown.words[:10]]
    return CloudResults(
        figures=[
            Figure(key=k, label=w.say(language), value=values[k]) for k, w in _FIGURES.items()
        ],
        charts=[Chart(key="top", title=_TOP.say(language), kind="horizontal_bars", bars=bars)],
        words=shown.words,
        look=Look.model_validate(settings),
        brand=settings.brand,
    )


def drawing(activity: Activity, tx: Tx) -> "Drawing | None":
    settings = cloud.settings_of(tx, activity)
    shown = cloud.shown(tx, activity.id, settings, printed_cloud.MOST_WORDS)
    link = settings.silhouette if settings.layout == "shape" else None
    silhouette = internal.read_public(link) if link else None
    return partial(printed_cloud.draw, shown, settings.layout, silhouette) if shown.words else None


ENTRIES = Table(
    name="entries",
    title=Words("Respuestas", "Entries"),
    columns=(
        *WHO,
        Column("typed", Words("Respuesta", "Entry")),
        Column("text", Words("Palabra", "Word")),
        Column("status", Words("Estado", "Status")),
        Column("at", Words("Fecha", "Date"), "time"),
    ),
    sql=f"""SELECT name, CAST(entries.participant_id AS text), typed, head.text, at,
                   {in_words("head.status", _STATUSES.items())} AS status
            FROM entries JOIN counted_plays ON counted_plays.id = play_id
            JOIN words AS own ON own.activity_id = :activity_id AND own.id = word
            JOIN words AS head
                ON head.activity_id = :activity_id AND head.id = coalesce(own.merged_into, own.id)
            WHERE entries.activity_id = :activity_id ORDER BY at, play_id, number""",
)

WORDS = Table(
    name="words",
    title=Words("Palabras", "Words"),
    columns=(
        Column("text", Words("Palabra", "Word")),
        Column("count", Words("Veces", "Count"), "number"),
        Column("share", Words("Porcentaje", "Share"), "percent"),
    ),
    sql="""SELECT text, count, round(100.0 * count / sum(count) OVER (), 1) AS share FROM cloud
           WHERE activity_id = :activity_id AND status = 'shown' ORDER BY count DESC, arrival""",
)

REPORT = Report(
    results,
    tables=(ENTRIES, WORDS),
    ranking=(Column("entries", Words("Respuestas", "Entries"), "number"),),
    drawing=drawing,
)
