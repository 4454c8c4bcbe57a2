"""What the games offer in each event, and what is on its stage."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE listings (
            id uuid PRIMARY KEY,
            event_id uuid NOT NULL REFERENCES events ON DELETE CASCADE,
            version integer NOT NULL,
            game text NOT NULL,
            target text NOT NULL,
            title text NOT NULL,
            subtitle text NOT NULL,
            listed boolean NOT NULL,
            opens_at timestamptz,
            closes_at timestamptz,
            media text[] NOT NULL,
            deleted boolean NOT NULL,
            created_at timestamptz NOT NULL
        );
        CREATE INDEX ON listings (event_id);

        CREATE TABLE stages (
            event_id uuid PRIMARY KEY REFERENCES events ON DELETE CASCADE,
            listing_id uuid REFERENCES listings ON DELETE SET NULL,
            -- Shown when there is no listing.
            screen text NOT NULL DEFAULT 'welcome',
            cue integer NOT NULL DEFAULT 0,
            blank boolean NOT NULL DEFAULT false
        );

        -- The live channel rereads the few who may have been renamed, never the whole crowd.
        CREATE INDEX ON participants (event_id) WHERE version > 1;
    """)
