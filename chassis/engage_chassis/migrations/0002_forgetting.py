"""What it takes to clear an event and to erase a person."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        -- Both end tokens, so their changes are numbered together with those of `access`.
        -- An event that was never cleared has no row, and is in its first epoch.
        CREATE TABLE epochs (
            event_id uuid PRIMARY KEY,
            epoch integer NOT NULL,
            change bigint NOT NULL UNIQUE DEFAULT nextval('access_change_seq')
        );
        CREATE TABLE erased_participants (
            id uuid PRIMARY KEY,
            event_id uuid NOT NULL,
            change bigint NOT NULL UNIQUE DEFAULT nextval('access_change_seq')
        );

        -- Messages taken out of the outbox, which the stream may still hold.
        CREATE TABLE recalls (message_id uuid PRIMARY KEY, subject text NOT NULL);

        -- A reply is encrypted, so these say whom it is about.
        ALTER TABLE replies ADD event_id uuid, ADD mentions uuid[] NOT NULL DEFAULT '{}';
    """)
