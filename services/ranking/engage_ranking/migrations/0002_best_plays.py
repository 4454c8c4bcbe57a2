"""A play's figures in the ledger, and each activity's own board."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE ledger ADD figures jsonb;

        CREATE TABLE best_plays (
            event_id uuid NOT NULL REFERENCES boards ON DELETE CASCADE,
            activity_id uuid NOT NULL,
            participant_id uuid NOT NULL,
            -- The event's board's, when this row last changed.
            version bigint NOT NULL,
            listed boolean NOT NULL,
            total_points bigint NOT NULL,
            total_time_ms bigint,
            reached_at timestamptz NOT NULL,
            updated_at timestamptz NOT NULL,
            figures jsonb,
            PRIMARY KEY (participant_id, activity_id, event_id)
        );
        CREATE INDEX best_plays_in_order ON best_plays
            (event_id, activity_id, total_points DESC, total_time_ms, reached_at, participant_id)
            WHERE listed;
        CREATE INDEX ON best_plays (event_id, activity_id, version);
    """)
