"""Links that let people in, held names, vouching keys, cloned events and the audit log."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("""
        -- The last password that came from the environment. It outlives the member it was for.
        CREATE TABLE configured_password AS
            SELECT configured_hash AS hash FROM members WHERE configured_hash IS NOT NULL;
        ALTER TABLE members DROP configured_hash;

        ALTER TABLE events
            ADD cloned_from uuid,
            ADD approve_names boolean NOT NULL DEFAULT false,
            ADD placeholders integer NOT NULL DEFAULT 0;

        ALTER TABLE keys ADD may_vouch boolean NOT NULL DEFAULT false;

        -- While a name is held, `name` is a placeholder and `name_key` is the held name's.
        ALTER TABLE participants
            ADD held_name text,
            ADD identified boolean NOT NULL DEFAULT false;
        DROP INDEX participants_event_id_name_key_idx;
        CREATE INDEX ON participants (event_id, name_key);
        CREATE UNIQUE INDEX typed_names ON participants (event_id, name_key)
            WHERE status = 'active' AND NOT identified;

        CREATE TABLE secret_links (
            digest text PRIMARY KEY,
            kind text NOT NULL,
            member_id uuid REFERENCES members ON DELETE CASCADE,
            participant_id uuid REFERENCES participants ON DELETE CASCADE,
            issued_by uuid,
            expires_at timestamptz,
            UNIQUE (member_id, kind),
            UNIQUE (participant_id, kind)
        );

        CREATE TABLE audit (
            id uuid PRIMARY KEY,
            arrival bigserial,
            at timestamptz NOT NULL,
            member_id uuid NOT NULL,
            member_email text NOT NULL,
            organisation_id uuid NOT NULL REFERENCES organisations ON DELETE CASCADE,
            event_id uuid,
            event_name text,
            service text NOT NULL,
            action text NOT NULL,
            subject_id uuid,
            subject text NOT NULL,
            changes text[] NOT NULL
        );
        CREATE INDEX ON audit (organisation_id, at, arrival);
        CREATE INDEX ON audit (event_id, at, arrival);
    """)
