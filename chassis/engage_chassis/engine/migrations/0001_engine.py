"""Activities, and each published revision of their settings."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE activities (
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            event_id uuid NOT NULL REFERENCES known_events ON DELETE CASCADE,
            version integer NOT NULL DEFAULT 1,
            settings jsonb NOT NULL,
            revision integer,
            created_at timestamptz NOT NULL DEFAULT now(),
            format integer NOT NULL DEFAULT 1
        );
        CREATE INDEX ON activities (event_id);

        CREATE TABLE revisions (
            activity_id uuid REFERENCES activities ON DELETE CASCADE,
            revision integer,
            settings jsonb NOT NULL,
            published_at timestamptz NOT NULL DEFAULT now(),
            format integer NOT NULL DEFAULT 1,
            PRIMARY KEY (activity_id, revision)
        );
    """)
