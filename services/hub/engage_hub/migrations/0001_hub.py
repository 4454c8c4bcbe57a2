"""Organisations and their members; events with their codes, participants and keys."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE organisations (
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            name text NOT NULL,
            created_at timestamptz NOT NULL DEFAULT now()
        );

        CREATE TABLE members (
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            organisation_id uuid NOT NULL REFERENCES organisations ON DELETE CASCADE,
            email text NOT NULL UNIQUE,
            role text NOT NULL,
            event_ids uuid[],
            password_hash text,
            -- The last password that came from the environment.
            configured_hash text,
            generation integer NOT NULL DEFAULT 1,
            created_at timestamptz NOT NULL DEFAULT now()
        );

        CREATE TABLE events (
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            organisation_id uuid REFERENCES organisations,
            version integer NOT NULL DEFAULT 1,
            name text NOT NULL,
            code text,
            timezone text NOT NULL,
            active boolean NOT NULL DEFAULT true,
            blocked_words text[] NOT NULL DEFAULT '{}',
            allowed_words text[] NOT NULL DEFAULT '{}',
            demo boolean NOT NULL DEFAULT false,
            created_at timestamptz NOT NULL DEFAULT now(),
            format integer NOT NULL DEFAULT 1
        );
        CREATE INDEX ON events (organisation_id, created_at);

        CREATE TABLE codes (
            code text PRIMARY KEY,
            event_id uuid NOT NULL REFERENCES events ON DELETE CASCADE,
            kind text NOT NULL,
            target_id uuid NOT NULL,
            game text
        );
        CREATE INDEX ON codes (event_id);

        -- Codes that an address has already used, and so cannot learn by guessing.
        CREATE UNLOGGED TABLE familiar_codes (
            code text REFERENCES codes ON DELETE CASCADE,
            address_digest text,
            PRIMARY KEY (code, address_digest)
        );

        CREATE TABLE participants (
            id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
            event_id uuid NOT NULL REFERENCES events ON DELETE CASCADE,
            version integer NOT NULL DEFAULT 1,
            generation integer NOT NULL DEFAULT 1,
            name text NOT NULL,
            name_key text NOT NULL,
            status text NOT NULL DEFAULT 'active',
            recovery_code text NOT NULL,
            joined_at timestamptz NOT NULL DEFAULT now(),
            format integer NOT NULL DEFAULT 1,
            UNIQUE (event_id, recovery_code)
        );
        CREATE UNIQUE INDEX ON participants (event_id, name_key) WHERE status <> 'removed';

        CREATE TABLE keys (
            id uuid PRIMARY KEY,
            event_id uuid NOT NULL REFERENCES events ON DELETE CASCADE,
            version integer NOT NULL DEFAULT 1,
            name text NOT NULL,
            digest text NOT NULL,
            revoked boolean NOT NULL DEFAULT false,
            created_at timestamptz NOT NULL DEFAULT now()
        );
        CREATE INDEX ON keys (event_id);
    """)
