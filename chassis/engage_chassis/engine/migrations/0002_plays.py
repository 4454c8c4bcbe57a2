"""Plays, and what an activity needs to be listed, switched off and cloned."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE activities
            ADD active boolean NOT NULL DEFAULT true,
            ADD listing integer NOT NULL DEFAULT 0;

        CREATE TABLE cloned_events (id uuid PRIMARY KEY REFERENCES known_events ON DELETE CASCADE);

        CREATE TABLE plays (
            id uuid PRIMARY KEY,
            activity_id uuid NOT NULL,
            revision integer NOT NULL,
            event_id uuid NOT NULL,
            -- In a preview, the member who is trying it.
            participant_id uuid NOT NULL,
            name text NOT NULL,
            preview boolean NOT NULL,
            version integer NOT NULL,
            format integer NOT NULL,
            state jsonb NOT NULL,
            figures jsonb NOT NULL,
            points bigint NOT NULL,
            started_at bigint NOT NULL,
            deadline bigint,
            ended_at bigint,
            ending text,
            FOREIGN KEY (activity_id, revision) REFERENCES revisions ON DELETE CASCADE
        ) WITH (fillfactor = 70);
        CREATE INDEX ON plays (activity_id, participant_id);
        CREATE INDEX ON plays (deadline) WHERE deadline IS NOT NULL;
        CREATE INDEX ON plays (started_at) WHERE preview;

        -- What reports read: real plays, by people still in the event, under their present names.
        CREATE VIEW counted_plays AS
        SELECT plays.id, activity_id, revision, participant_id,
               coalesce(known.name, plays.name) AS name, state, figures, points, ending,
               to_timestamp(started_at / 1000.0) AS started_at,
               ended_at - started_at AS duration_ms
        FROM plays LEFT JOIN known_participants AS known ON known.id = participant_id
        WHERE NOT preview AND coalesce(known.status, 'active') = 'active';
    """)
