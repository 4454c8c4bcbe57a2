"""Rehearsals, and the epoch that rises when an event is cleared."""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE events
            ADD epoch integer NOT NULL DEFAULT 1,
            ADD rehearsal boolean NOT NULL DEFAULT false,
            -- The rehearsal began before anyone had come in, so clearing it loses nothing real.
            ADD only_rehearsed boolean NOT NULL DEFAULT false;

        ALTER TABLE participants ADD epoch integer NOT NULL DEFAULT 1;

        -- Clearing locks the event's row. So a newcomer is either cleared, or of the new epoch.
        CREATE FUNCTION stamp_epoch() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            PERFORM FROM events WHERE id = NEW.event_id FOR KEY SHARE;
            NEW.epoch := coalesce((SELECT epoch FROM events WHERE id = NEW.event_id), 1);
            RETURN NEW;
        END $$;
        CREATE TRIGGER stamp_epoch BEFORE INSERT ON participants
        FOR EACH ROW EXECUTE FUNCTION stamp_epoch();

        CREATE INDEX ON audit (subject_id);
    """)
