"""The cloud's part in clearing an event, and in erasing or exporting one person."""

from uuid import UUID

from engage_chassis.engine import activities
from engage_chassis.runtime import clock
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import Records
from engage_wordcloud import books, moderation


def clear(tx: Tx, event_id: UUID) -> None:
    for activity_id in activities.ids_in(tx, event_id):
        books.hold(tx, activity_id)
        tx.run("DELETE FROM words WHERE activity_id = :id", id=activity_id)
        moderation.note_reset(tx, activity_id, clock.now_ms())


def erase(tx: Tx, event_id: UUID, participant_id: UUID) -> None:
    """A word that nobody else said goes with them."""
    said = "SELECT DISTINCT activity_id FROM entries WHERE participant_id = :who ORDER BY 1"
    for (activity_id,) in tx.all(said, who=participant_id):
        books.hold(tx, activity_id)
        own = tx.all(
            "DELETE FROM entries WHERE participant_id = :who AND activity_id = :id RETURNING word",
            who=participant_id,
            id=activity_id,
        )
        unsaid = tx.all(
            """DELETE FROM words WHERE activity_id = :id AND id = ANY(:own)
               AND NOT EXISTS (SELECT FROM entries WHERE activity_id = :id AND word = words.id)
               RETURNING id, status""",
            id=activity_id,
            own=[entry.word for entry in own],
        )
        for word in unsaid:
            _pass_on_merges(tx, activity_id, word.id, word.status)
        books.recount(tx, activity_id, [entry.word for entry in own])


def _pass_on_merges(tx: Tx, activity_id: UUID, gone: str, status: str) -> None:
    """The earliest of those merged into a word takes its place, and stays hidden if it was."""
    tx.run(
        """UPDATE words SET merged_into = nullif(heir.id, words.id),
               decided = CASE WHEN words.id = heir.id AND status <> :status THEN :status
                              ELSE decided END
           FROM (SELECT id FROM words WHERE activity_id = :id AND merged_into = :gone
                 ORDER BY arrival LIMIT 1) AS heir
           WHERE activity_id = :id AND merged_into = :gone""",
        id=activity_id,
        gone=gone,
        status=status,
    )


def words_of(tx: Tx, event_id: UUID, participant_id: UUID) -> Records:
    rows = tx.all(
        """SELECT play_id, typed, at FROM entries JOIN activities ON activities.id = activity_id
           WHERE participant_id = :who AND event_id = :event_id ORDER BY at, number""",
        who=participant_id,
        event_id=event_id,
    )
    return {"words": rows}
