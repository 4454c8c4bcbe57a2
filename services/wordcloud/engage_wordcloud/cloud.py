"""The cloud as screens read it, and the feed that carries it to them."""

from uuid import UUID

from engage_chassis.engine import activities
from engage_chassis.engine.activities import Activity
from engage_chassis.runtime.db import AnyRow, Tx
from engage_chassis.runtime.feeds import Feeds, Frames
from engage_wordcloud.settings import Settings
from engage_wordcloud.views import CloudFrame, Look, LookFrame, Word

_MOST_WORDS = {"stage": 300, "phone": 80}


def settings_of(tx: Tx, activity: Activity) -> Settings:
    """One cloud serves plays of every revision, so it follows the latest published."""
    if activity.revision is None:
        return activities.draft(tx, Settings, activity.id)
    return activities.published(tx, Settings, activity)


def shown(tx: Tx, activity_id: UUID, settings: Settings, limit: int | None = None) -> CloudFrame:
    rows = tx.all(
        """SELECT id, text, count, also, arrival,
                  count(*) OVER () AS words, sum(count) OVER () AS entries
           FROM cloud WHERE activity_id = :id AND status = 'shown'
           ORDER BY count DESC, arrival LIMIT :limit""",
        id=activity_id,
        limit=limit,
    )
    return CloudFrame(
        words=[_word(row, activity_id, settings) for row in rows],
        total_words=rows[0].words if rows else 0,
        total_entries=rows[0].entries if rows else 0,
    )


def said_by(tx: Tx, activity_id: UUID, settings: Settings, participant_id: UUID) -> list[Word]:
    """The shown words that hold this person's entries, however rare."""
    rows = tx.all(
        """SELECT id, text, count, also, arrival FROM cloud
           WHERE activity_id = :id AND status = 'shown' AND id = ANY(ARRAY(
               SELECT coalesce(merged_into, id) FROM entries
               JOIN words ON words.activity_id = :id AND id = word
               WHERE participant_id = :who AND entries.activity_id = :id))
           ORDER BY count DESC, arrival""",
        id=activity_id,
        who=participant_id,
    )
    return [_word(row, activity_id, settings) for row in rows]


def _word(row: AnyRow, activity_id: UUID, settings: Settings) -> Word:
    in_sequence = settings.colours == "sequence"
    colour = row.arrival if in_sequence else (int(row.id, 16) + activity_id.int) % 840
    return Word(id=row.id, text=row.text, count=row.count, also=row.also, colour=colour)


def _frames(tx: Tx, activity_id: UUID) -> Frames:
    settings = activities.published(tx, Settings, activities.find(tx, activity_id))
    reset_at = tx.value("SELECT at FROM resets WHERE activity_id = :id", id=activity_id)
    look = LookFrame(**dict(Look.model_validate(settings)), reset_at=reset_at or 0)
    cloud = shown(tx, activity_id, settings, max(_MOST_WORDS.values()))
    return {
        audience: [look, cloud.model_copy(update={"words": cloud.words[:most]})]
        for audience, most in _MOST_WORDS.items()
    }


feeds = Feeds("cloud", _frames, pace=0.3)
